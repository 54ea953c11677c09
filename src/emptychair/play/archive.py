"""Games and the library as one file: an exported game, or a backup of everything."""

import json
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any

from pydantic import Base64Bytes, Field

from emptychair.core.checking import adapter, load
from emptychair.core.errors import Refusal
from emptychair.core.game import File
from emptychair.core.words import slug, unused
from emptychair.games import find_game
from emptychair.play.library import ITEMS, Item, Shelves, item_id
from emptychair.play.saves import HEADS, Save, new_id, step_key
from emptychair.play.steps import Head, Step
from emptychair.play.store import FORMAT, Store, damaged, decode, newer

MOST_BYTES = 64_000_000
SUFFIX = ".emptychair.json"


@dataclass(slots=True)
class ArchivedGame:
    """Its records exactly as stored, so that a backup holds even what this version cannot read."""

    id: Annotated[str, Field(pattern=r"^[0-9a-f]{1,32}$")]
    head: Base64Bytes
    steps: list[Base64Bytes]


@dataclass(slots=True)
class Archive:
    emptychair: int
    games: list[ArchivedGame] = field(default_factory=list)
    library: list[Base64Bytes] = field(default_factory=list)


@dataclass(slots=True)
class Imported:
    games: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    # What was here already, and what could not be read.
    present: int = 0
    refused: list[str] = field(default_factory=list)


def export_game(store: Store, save: str) -> File:
    head = Save.open(store, save).head
    return _file(slug(head.name) or "game", Archive(FORMAT, [_archived(store, save)]))


def back_up(store: Store) -> File:
    games = [_archived(store, key.removeprefix(HEADS)) for key, _ in store.scan(HEADS)]
    return _file(f"backup-{date.today()}", Archive(FORMAT, games, [item for _, item in store.scan(ITEMS)]))


def _archived(store: Store, id: str) -> ArchivedGame:
    steps = dict(store.scan(step_key(id, "")))
    return ArchivedGame(
        id, store.get(HEADS + id) or b"", [steps.get(step_key(id, n), b"") for n in range(len(steps))]
    )


def _file(name: str, archive: Archive) -> File:
    return File(name + SUFFIX, adapter(Archive).dump_json(archive, indent=1).decode())


def read_archive(text: str) -> Archive:
    try:
        data = json.loads(text.removeprefix("\ufeff"))
        format = data["emptychair"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Refusal(
            "This is not a whole exported game or backup.", f"Their names end in {SUFFIX}."
        ) from None
    if isinstance(format, int) and format > FORMAT:
        raise newer("This file")
    try:
        return load(Archive, data)
    except Refusal:
        raise damaged("This file") from None


def check_game(store: Store, archived: ArchivedGame) -> Head:
    """Opens every step that Undo or Redo can reach."""
    save = Save(store, archived.id, decode(Head, archived.head, f"The saved game {archived.id}"))
    if not 0 <= save.head.at <= save.head.top < len(archived.steps):
        raise damaged(save.title)
    for number, stored in enumerate(archived.steps[: save.head.top + 1]):
        step = decode(Step, stored, save.title)
        save.typed(save.game.table, step.table)
        save.typed(save.game.options, step.options)
        if step.run and not 0 < step.run.began <= number:
            raise damaged(save.title)
    return save.head


def check_item(store: Store, stored: bytes) -> tuple[Shelves, Item, Any]:
    item = decode(Item, stored, "A library item")
    shelves = Shelves(store, find_game(item.game))
    return shelves, item, load(shelves.shelf(item.shelf).item, item.data)


def restore(store: Store, text: str) -> Imported:
    """Adds what the file holds. Nothing here is overwritten: what differs comes in as a copy."""
    archive, imported = read_archive(text), Imported()
    # Read before anything else, so that a store which fetches on demand does so in one go.
    heads, items = dict(store.scan(HEADS)), dict(store.scan(ITEMS))
    for archived in archive.games:
        try:
            _restore_game(store, archived, heads, imported)
        except Refusal as refusal:
            imported.refused.append(str(refusal))
    for stored in archive.library:
        try:
            _restore_item(store, stored, items, imported)
        except Refusal as refusal:
            imported.refused.append(str(refusal))
    if imported.refused and not (imported.games or imported.items or imported.present):
        raise Refusal(" ".join(imported.refused))
    return imported


def _restore_game(store: Store, archived: ArchivedGame, heads: dict[str, bytes], imported: Imported) -> None:
    if archived.head in heads.values():
        imported.present += 1
        return
    head = check_game(store, archived)
    id = new_id() if HEADS + archived.id in heads else archived.id
    for number, stored in enumerate(archived.steps[: head.top + 1]):
        store.put(step_key(id, number), stored)
    heads[HEADS + id] = archived.head
    store.put(HEADS + id, archived.head)
    imported.games.append(head.name)


def _restore_item(store: Store, stored: bytes, items: dict[str, bytes], imported: Imported) -> None:
    if stored in items.values():
        imported.present += 1
        return
    shelves, item, typed = check_item(store, stored)
    key = unused(shelves.key(item.shelf, item_id(typed.name)), items)
    items[key] = stored
    store.put(key, stored)
    imported.items.append(typed.name)
