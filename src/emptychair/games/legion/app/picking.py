"""Picking units from our table, by taps."""

from dataclasses import dataclass, field
from functools import cache

from emptychair.core.checking import load
from emptychair.core.forms import Choice, Field, Number, Option, Rows
from emptychair.games.legion import catalogue
from emptychair.games.legion.app.figures import upgrade_picks, words
from emptychair.games.legion.units import Some, Unit, Words


@dataclass(slots=True)
class Picked:
    """A unit from our table."""

    ref: str | None = None
    upgrades: Words = field(default_factory=list)
    copies: Some = 1


def recruits(picked: list[Picked]) -> list[Unit]:
    return [
        load(Unit, {"id": "unit", "ref": each.ref, "upgrades": each.upgrades})
        for each in picked
        if each.ref
        for _ in range(each.copies)
    ]


def picking_rows() -> Rows:
    fields: list[Field] = [
        Choice("ref", "Unit", _unit_options()),
        upgrade_picks("upgrades", "Upgrades"),
        Number("copies", "How many", 1, 1, 12),
    ]
    return Rows("picked", "Unit from our table", fields, note="First edition, as of mid-2021.")


@cache
def _unit_options() -> list[Option]:
    return [
        Option(
            unit["id"],
            unit["name"],
            " · ".join(filter(None, [unit.get("title"), words(unit["faction"]), f"{unit['points']} points"])),
            facets={"Faction": words(unit["faction"]), "Rank": words(unit["rank"])},
        )
        for unit in catalogue.units().values()
    ]
