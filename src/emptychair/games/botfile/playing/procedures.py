"""What the player can set going: the set-up, the bot's turn, an event, and for tests a routine alone."""

from contextlib import suppress
from typing import Any

from emptychair.core.errors import Place, Refusal, look_up
from emptychair.core.rules import Rule
from emptychair.core.turn import Turn
from emptychair.games.botfile import rules
from emptychair.games.botfile.format import limits, prose
from emptychair.games.botfile.format.formulas import Fault
from emptychair.games.botfile.format.steps import Steps
from emptychair.games.botfile.format.values import key, spaced
from emptychair.games.botfile.playing import flow
from emptychair.games.botfile.playing.run import Run
from emptychair.games.botfile.table import Table

# Not among the rules, since no sound bot ever meets it.
FAULT = Rule("botfile.fault", "A mistake in the bot file ends the turn where it is found.", "our ruling")


def setup(turn: Turn[Any], table: Table) -> None:
    run = Run(turn, table)
    for name, choices in table.bot.settings.items():
        table.set_value(name, run.ask_one(name, run.about(f"Choose the {spaced(name)}."), choices))
    lay_out(turn, table)


def lay_out(turn: Turn[Any], table: Table) -> None:
    table.begun = True
    _carry_out(Run(turn, table), table.bot.setup, ("setup",))


def take_turn(turn: Turn[Any], table: Table) -> None:
    table.turn = min(table.turn + 1, limits.TURNS)
    _act(Run(turn, table), table.bot.turn, ("turn",))


def event(turn: Turn[Any], table: Table, name: str) -> None:
    titles = {key(title) or title: title for title in table.bot.events}
    title = look_up(titles, key(name) or name, "event", ("with", "name"))
    _act(Run(turn, table), table.bot.events[title], ("events", title))


def routine(turn: Turn[Any], table: Table, name: str) -> None:
    section = look_up(table.bot.routines, key(name), "routine", ("with", "name"))
    _act(Run(turn, table), section, ("routines", key(name)))


def _act(run: Run, section: Steps, place: Place) -> None:
    _carry_out(run, section, place)
    if not run.told:
        run.turn.order("nothing", rules.NOTHING, "Nothing happens.")


def _carry_out(run: Run, section: Steps, place: Place) -> None:
    try:
        with suppress(flow.TurnStops, flow.LoopStops):
            flow.routine(run, section, place)
    except Fault as fault:
        _fault(run, fault, run.place or place)


def _fault(run: Run, fault: Fault, place: Place) -> None:
    text = f"The bot file has a mistake under “{prose.title(run.bot, place)}” (step {prose.step_id(place)})."
    if not run.turn.attended:
        raise Refusal(f"{text} {fault}") from None
    # At the table, a refusal would leave the game stuck at this turn.
    run.turn.order("fault", FAULT, "{_words}", _words=f"{text} {fault} Finish the turn as you think best.")
    run.told += 1
