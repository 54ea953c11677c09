"""Walls, the gate and the tower."""

from dataclasses import dataclass

from emptychair.core.chains import Chain, Tie, keep_if, prefer
from emptychair.core.rules import Rule
from emptychair.games.homm3 import rules, wounds
from emptychair.games.homm3.battlefield import MIDDLE, middle_of
from emptychair.games.homm3.options import Turn
from emptychair.games.homm3.reach import Paths, least
from emptychair.games.homm3.table import Table
from emptychair.games.homm3.units import Unit


@dataclass(frozen=True, slots=True)
class Assault:
    gate: str | None
    paths: Paths


@keep_if(rules.SIEGE_BOT, "The gate first")
def gate_first(assault: Assault, cell: str) -> bool:
    return cell == assault.gate


@prefer(rules.SIEGE_BOT, "The closest wall")
def closest_wall(assault: Assault, cell: str) -> int | None:
    return assault.paths.steps_beside(cell)


BREACH = Chain(
    "breach",
    "What {about} will break",
    rules.SIEGE_BOT,
    [gate_first, closest_wall],
    Tie(rules.SIEGE_BOT, "choose-gate", "These walls are equally close to {about}. Which one falls?"),
)


def breakable(table: Table, unit: Unit, paths: Paths) -> list[str]:
    """The walls and gate that it can get next to in this activation."""
    return [] if unit.ranged else [cell for cell in table.fortifications if paths.approaches(cell)]


def destroy(turn: Turn, table: Table, unit: Unit, cell: str, rule: Rule) -> None:
    what = "gate" if cell == table.gate else "wall"
    take_down(table, cell)
    text = "{actor} {actor:destroys/destroy} the {_what} at {at}."
    turn.order("destroy", rule, text, actor=unit, at=cell, cells=[unit.at, cell], _what=what)
    for tower in unsupported_towers(table):
        wounds.defeat(turn, table, tower, rules.SIEGE_TOWER)


def take_down(table: Table, cell: str) -> None:
    table.walls = [wall for wall in table.walls if wall != cell]
    table.gate = None if table.gate == cell else table.gate


def unsupported_towers(table: Table) -> list[Unit]:
    return [] if table.fortifications else [unit for unit in table.units() if unit.is_tower]


def place_bot_gate(turn: Turn, table: Table) -> None:
    walkers = [unit for unit in table.bot.values() if unit.type == "ground" and unit.at]
    fastest = least(walkers, lambda unit: -unit.speed) if walkers else []
    cells = sorted({middle_of(unit.at or "") for unit in fastest}) or MIDDLE
    gate = turn.choose("choose-gate", "Where does the bot's gate stand?", cells)
    fortify(turn, table, gate, rules.SIEGE_GATE)


def fortify(turn: Turn, table: Table, gate: str, rule: Rule) -> None:
    table.gate, table.walls = gate, [cell for cell in MIDDLE if cell != gate]
    turn.order("place-gate", rule, "Put the gate on {to}, with walls along the rest of the row.", to=gate)
