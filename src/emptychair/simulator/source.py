"""The table that a position file asks to have played out."""

from collections.abc import Mapping
from pathlib import Path

from emptychair.core.checking import Json
from emptychair.files.yaml import Document
from emptychair.positions.position import Position
from emptychair.simulator.counts import Matchup


def matchup_in(document: Document, folder: Path | None, options: Mapping[str, Json]) -> Matchup:
    """`options` replace the position's own. Its `decide`, `chance`, `answers` and `expect` are not used."""
    position = document.load(Position)
    position.options = position.options | dict(options)
    with document.located():
        return Matchup.of(*position.lay_out(folder))
