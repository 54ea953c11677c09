"""Sequences played with nobody at the table, to see how often each stack comes up. No Action is resolved."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from emptychair.core.errors import Refusal
from emptychair.core.simulation import Simulation
from emptychair.games.cpu import sequence
from emptychair.games.cpu.distance import USUAL
from emptychair.games.cpu.options import Options, Turn
from emptychair.games.cpu.table import Table

# We do not know how the real game ends.
LAST_SEQUENCE = 10


def prepare(turn: Turn, table: Table) -> None:
    if not table.cpus():
        raise Refusal("There is no CPU to simulate.", "Give a Legend a `behavior`.")
    for cpu in table.cpus():
        cards = cpu.behavior.cards.values()
        if not cards or not all(column.row(cpu.difficulty) for card in cards for column in card.columns):
            raise Refusal(f"{cpu.name} lacks some {cpu.difficulty.title()} rows.", "Enter them first.")
        cpu.behavior = replace(cpu.behavior, partial=False)
    if table.sequence > LAST_SEQUENCE:
        sequence.setup(turn, table)


def advance(turn: Turn, table: Table) -> None:
    due = {
        "ready": sequence.start_sequence,
        "picking": sequence.after_picks,
        "resolving": sequence.end_sequence,
    }
    due[table.stage](turn, table)


def tally(do: str, fields: Mapping[str, Any]) -> str | None:
    return f"{fields['actor'].name}: {' > '.join(fields['cards'])}" if do == "stack" else None


def left_out(table: Table) -> list[str]:
    partial = [cpu for cpu in table.cpus() if cpu.behavior.partial]
    return [
        f"No Action is resolved, so nobody moves or wins. A game stops after Sequence {LAST_SEQUENCE}.",
        f"A distance that the table does not give is taken at random, from {USUAL[0]} to {USUAL[-1]}.",
        "A condition in other words is true half the time.",
        *(f"{cpu.name} draws only the cards that have been entered." for cpu in partial),
    ]


def seat(table: Table) -> None:
    """The app asks for a distance in one tap, which is less work than keeping every space up to date."""
    table.arena = table.last_human = None
    for legend in table.legends.values():
        legend.space = None


SIMULATION = Simulation[Table, Options](
    sides=(),
    prepare=prepare,
    advance=advance,
    winner=lambda table: "draw" if table.sequence > LAST_SEQUENCE else None,
    round=lambda table: table.sequence,
    left_out=left_out,
    tally=tally,
    seat=seat,
)
