"""The table that a position file asks to have played out."""

from collections.abc import Mapping
from pathlib import Path

from emptychair.core.checking import Json
from emptychair.core.errors import Refusal
from emptychair.files.yaml import Document
from emptychair.positions.position import Position
from emptychair.simulator.counts import Matchup


def matchup_in(document: Document, folder: Path | None, options: Mapping[str, Json]) -> Matchup:
    """`options` replace the position's own. Its `decide`, `chance`, `answers` and `expect` are not used."""
    if isinstance(document.data, dict) and "game" not in document.data:
        cure = "To simulate a bot file, write a position whose one line is `game: NAME.bot.yaml`."
        raise Refusal("This is not a position, since it names no `game`.", cure)
    position = document.load(Position)
    position.options = position.options | dict(options)
    with document.located():
        return Matchup.of(*position.lay_out(folder))
