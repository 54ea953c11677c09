"""Games and the library as one file: an exported game, or a backup of everything."""

import json
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count
from typing import Annotated, Any

from pydantic import Base64Encoder, EncodedBytes, Field

from emptychair.core.checking import adapter, load
from emptychair.core.errors import Refusal
from emptychair.core.game import File
from emptychair.core.words import slug
from emptychair.games import find_game
from emptychair.play.library import ITEMS, Item, Shelves, item_id
from emptychair.play.saves import HEADS, STEPS, Save, is_watched, new_id, step_key
from emptychair.play.steps import Head, Step
from emptychair.play.store import FORMAT, Store, damaged, decode, encode, newer

MOST_BYTES = 256_000_000
SUFFIX = ".emptychair.json"
# Leaves room for the number of a copy.
MOST_OF_A_NAME = 70


class _Forgiving(Base64Encoder):
    """A garbled record is one damaged record, and not a damaged file."""

    @classmethod
    def decode(cls, data: bytes) -> bytes:
        try:
            return super().decode(data)
        except ValueError:
            return b""


Record = Annotated[bytes, EncodedBytes(_Forgiving)]


@dataclass(slots=True)
class ArchivedGame:
    """Its records exactly as stored, so that a backup holds even what this version cannot read."""

    id: Annotated[str, Field(pattern=r"^[0-9a-f]{1,32}$")]
    head: Record
    steps: list[Record]


@dataclass(slots=True)
class Archive:
    emptychair: int
    games: list[ArchivedGame] = field(default_factory=list)
    library: list[Record] = field(default_factory=list)


@dataclass(slots=True)
class Imported:
    games: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    # What was here already, and what could not be read.
    present: int = 0
    refused: list[str] = field(default_factory=list)


def export_game(store: Store, save: str) -> File:
    head, steps = Save.open(store, save).head, dict(store.scan(step_key(save, "")))
    stored = encode(replace(head, watched=False)) if head.watched else store.get(HEADS + save)
    return _file(slug(head.name) or "game", Archive(FORMAT, [_archived(save, stored or b"", steps)]))


def back_up(store: Store) -> File:
    heads, steps, items = store.scan(HEADS), dict(store.scan(STEPS)), store.scan(ITEMS)
    games = [_archived(key.removeprefix(HEADS), head, steps) for key, head in heads if not is_watched(head)]
    return _file(f"backup-{date.today()}", Archive(FORMAT, games, [item for _, item in items]))


def _archived(id: str, head: bytes, steps: dict[str, bytes]) -> ArchivedGame:
    try:
        # Steps past the top were undone and played over.
        length = min(decode(Head, head, id).top, len(steps)) + 1
    except Refusal:
        length = next(number for number in count() if step_key(id, number) not in steps)
    return ArchivedGame(id, head, [steps.get(step_key(id, number), b"") for number in range(length)])


def _file(name: str, archive: Archive) -> File:
    text = adapter(Archive).dump_json(archive, indent=1).decode()
    if len(json.dumps({"op": "restore", "text": text})) > MOST_BYTES:
        raise Refusal(
            f"The file would pass {MOST_BYTES // 10**6} MB, and could not be read back.",
            "Export some games one by one, delete them, and back up the rest.",
        )
    return File(name + SUFFIX, text)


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


def check_game(store: Store, archived: ArchivedGame, *, whole: bool = True) -> Head:
    """Opens every step that Undo or Redo can reach, or else only the present one."""
    save = Save(store, archived.id, decode(Head, archived.head, f"The saved game {archived.id}"))
    if not 0 <= save.head.at <= save.head.top < len(archived.steps):
        raise damaged(save.title)
    for number in range(save.head.top + 1) if whole else [save.head.at]:
        step = decode(Step, archived.steps[number], save.title)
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
    familiar = any(archived.head in heads.values() for archived in archive.games)
    steps = dict(store.scan(STEPS)) if familiar else {}
    for archived in archive.games:
        try:
            _restore_game(store, archived, heads, steps, imported)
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


def _is_here(archived: ArchivedGame, heads: dict[str, bytes], steps: dict[str, bytes]) -> bool:
    """Step for step, since the one that is here may be damaged."""
    ids = [key.removeprefix(HEADS) for key, head in heads.items() if head == archived.head]
    return any(_archived(id, archived.head, steps).steps == archived.steps for id in ids)


def _restore_game(
    store: Store, archived: ArchivedGame, heads: dict[str, bytes], steps: dict[str, bytes], imported: Imported
) -> None:
    if _is_here(archived, heads, steps):
        imported.present += 1
        return
    head = check_game(store, archived, whole=False)
    try:
        check_game(store, archived)
    except Refusal:
        imported.refused.append(f"Part of “{head.name}” cannot be read, so Undo or Redo will stop there.")
    id = new_id() if HEADS + archived.id in heads else archived.id
    for number, stored in enumerate(archived.steps[: head.top + 1]):
        steps[step_key(id, number)] = stored
        store.put(step_key(id, number), stored)
    heads[HEADS + id] = archived.head
    store.put(HEADS + id, archived.head)
    imported.games.append(head.name)


def _restore_item(store: Store, stored: bytes, items: dict[str, bytes], imported: Imported) -> None:
    """A copy takes a number, since games and forms tell items apart by name."""
    shelves, item, typed = check_item(store, stored)
    name, numbers = typed.name, count(2)
    while (key := shelves.key(item.shelf, item_id(name))) in items:
        if items[key] == stored:
            imported.present += 1
            return
        name = f"{typed.name[:MOST_OF_A_NAME]} ({next(numbers)})"
        stored = encode(replace(item, data=item.data | {"name": name}))
    items[key] = stored
    store.put(key, stored)
    imported.items.append(name)
