"""What the player has typed once and keeps: armies, heroes, decks, maps and bot files."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from emptychair.core.checking import Json, dump, load
from emptychair.core.errors import Refusal, look_up
from emptychair.core.forms import Form
from emptychair.core.game import File, Game, Shelf
from emptychair.core.words import slug
from emptychair.games import find_game
from emptychair.play.store import Store, damaged, decode, encode

ITEMS = "item/"


@dataclass(slots=True)
class Item:
    game: str
    shelf: str
    data: Json


@dataclass(slots=True)
class ItemView:
    id: str
    name: str
    note: str
    damaged: bool = False


@dataclass(slots=True)
class ShelfView:
    id: str
    title: str
    singular: str
    exports: list[str]
    items: list[ItemView]


def item_id(name: str) -> str:
    return slug(name) or name.encode().hex()


class Shelves:
    """One game's part of the library. Calling it gives a shelf's items, as a game's forms expect."""

    def __init__(self, store: Store, game: Game[Any, Any]) -> None:
        self._store, self._game = store, game

    def __call__(self, shelf: str) -> list[Any]:
        return [item for _, item in self._scan(shelf) if not isinstance(item, Refusal)]

    def shelf(self, shelf: str) -> Shelf:
        return look_up(self._game.shelves, shelf, "shelf")

    def key(self, shelf: str, id: str) -> str:
        return f"{ITEMS}{self._game.id}/{shelf}/{id}"

    def get(self, shelf: str, id: str) -> Any:
        return self._read(shelf, id, self._store.get(self.key(shelf, id)))

    def put(self, shelf: str, item: Any) -> None:
        self._store.put(self.key(shelf, item_id(item.name)), encode(Item(self._game.id, shelf, dump(item))))

    def keep(self, shelf: str, item: Any) -> None:
        """Stores what was entered during a game, which may know less than the library does by now."""
        merge, id = self.shelf(shelf).merge, item_id(item.name)
        if self._store.get(self.key(shelf, id)) is None:
            return self.put(shelf, item)
        try:
            stored = self.get(shelf, id)
        except Refusal:
            return None  # What cannot be read is left as it is, and the game has its own copy.
        return self.put(shelf, merge(stored, item) if merge else item)

    def views(self) -> list[ShelfView]:
        return [
            ShelfView(id, shelf.title, shelf.singular, list(shelf.exports), list(self._item_views(id)))
            for id, shelf in self._game.shelves.items()
        ]

    def _item_views(self, shelf: str) -> Iterator[ItemView]:
        for id, item in self._scan(shelf):
            if isinstance(item, Refusal):
                yield ItemView(id, id, str(item), damaged=True)
            else:
                yield ItemView(id, item.name, self.shelf(shelf).describe(item))

    def _scan(self, shelf: str) -> Iterator[tuple[str, Any]]:
        prefix = self.key(shelf, "")
        for key, stored in self._store.scan(prefix):
            id = key.removeprefix(prefix)
            try:
                yield id, self._read(shelf, id, stored)
            except Refusal as refusal:
                yield id, refusal

    def _read(self, shelf: str, id: str, stored: bytes | None) -> Any:
        name = f"The {self.shelf(shelf).singular} “{id}”"
        if stored is None:
            raise Refusal(f"{name} is not in the library.")
        data = decode(Item, stored, name).data
        try:
            return load(self.shelf(shelf).item, data)
        except Refusal:
            raise damaged(name) from None


def item_form(store: Store, game: str, shelf: str, item: str | None = None) -> Form:
    shelves = Shelves(store, find_game(game))
    return shelves.shelf(shelf).form(shelves, None if item is None else shelves.get(shelf, item))


def save_item(store: Store, game: str, shelf: str, values: dict[str, Json], item: str | None = None) -> str:
    """`item` is the one being edited, if any. Gives the name that it was saved under."""
    shelves = Shelves(store, find_game(game))
    kind = shelves.shelf(shelf)
    saved: Any = kind.read(values) if kind.read else load(kind.item, values)
    if item_id(saved.name) != item:
        if store.get(shelves.key(shelf, item_id(saved.name))):
            raise Refusal(f"“{saved.name}” is already in your library.", "Give this one another name.")
        if item is not None:
            store.put(shelves.key(shelf, item), None)
    shelves.put(shelf, saved)
    return str(saved.name)


def delete_item(store: Store, game: str, shelf: str, item: str) -> None:
    store.put(Shelves(store, find_game(game)).key(shelf, item), None)


def export_item(store: Store, game: str, shelf: str, item: str, export: str) -> File:
    shelves = Shelves(store, find_game(game))
    return look_up(shelves.shelf(shelf).exports, export, "export")(shelves.get(shelf, item))
