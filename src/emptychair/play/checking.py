"""Tells what kind of file a text is, and reads it as that."""

from dataclasses import dataclass

from emptychair.core.checking import Json, dump
from emptychair.games import catalogue, find_game
from emptychair.play.archive import SUFFIX, check_game, check_item, read_archive
from emptychair.play.memory import MemoryStore
from emptychair.positions.file import check_positions


@dataclass(slots=True)
class Checked:
    kind: str
    understood: Json


def check_file(name: str, text: str) -> Checked:
    if name.endswith(SUFFIX) or '"emptychair"' in text[:40]:
        archive, store = read_archive(text), MemoryStore()
        games = [dump(check_game(store, game)) for game in archive.games]
        library = [dump(check_item(store, stored)[1]) for stored in archive.library]
        return Checked("an exported game or backup", {"games": games, "library": library})
    for game in catalogue():
        for format in find_game(game).formats:
            if format.claims(name, text):
                return Checked(format.name, dump(format.read(text)))
    return Checked("a position file", check_positions(text))
