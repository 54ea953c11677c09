"""Whose activation is next, and the turn of the round."""

from emptychair.core.chains import Chain, Tie, highest, prefer
from emptychair.core.words import Word
from emptychair.games.homm3 import rules
from emptychair.games.homm3.battlefield import Army
from emptychair.games.homm3.options import Turn
from emptychair.games.homm3.table import Last, Table
from emptychair.games.homm3.units import Unit


@highest(rules.INIT_ORDER, "Highest initiative")
def fastest_first(_: tuple[Table, Last | None], unit: Unit) -> int:
    return unit.speed


@prefer(rules.INIT_TIE, "The attacker first, then turn about")
def armies_alternate(state: tuple[Table, Last | None], unit: Unit) -> bool:
    table, last = state
    attacker_just_went = last is not None and (last.army, last.initiative) == (table.attacker, unit.speed)
    return unit.army != (table.defender if attacker_just_went else table.attacker)


INITIATIVE = Chain(
    "initiative",
    "Next to activate",
    rules.INIT_ORDER,
    [fastest_first, armies_alternate],
    Tie(rules.INIT_PICK, "choose-next", "These have the same initiative. Which goes first?"),
    minor=True,
)

EXTEND = (Word("continue", "Pay 1 MP and fight on"), Word("retreat", "Retreat"))


def waiting(table: Table) -> list[Unit]:
    return [unit for unit in table.units() if not unit.acted]


def due(table: Table) -> list[Unit]:
    """The unit that is next, or several of one army that are tied."""
    return INITIATIVE.best((table, table.last), waiting(table))


def queue(table: Table) -> list[Unit]:
    """Those yet to act, in the order that they will if nothing changes."""
    left, last = waiting(table), table.last
    order: list[Unit] = []
    while left:
        active = [unit for unit in left if table.active and unit.id == table.active.unit]
        unit = (active or INITIATIVE.best((table, last), left))[0]
        left.remove(unit)
        order.append(unit)
        last = Last(unit.army, unit.speed)
    return order


def next_unit(turn: Turn, table: Table) -> Unit | None:
    """Names the unit due, after starting a new round if need be. None if the combat ends instead."""
    if winner := table.winner():
        end_combat(turn, winner)
        return None
    if not waiting(table):
        if table.time_limit and turn.ask("extend", "The round is over. Fight on?", EXTEND).id == "retreat":
            end_combat(turn, None)
            return None
        new_round(turn, table)
    return pick_next(turn, table)


def pick_next(turn: Turn, table: Table) -> Unit | None:
    pick = INITIATIVE.pick(turn, (table, table.last), waiting(table))
    if pick:
        unit = pick.winner
        turn.order("activate", pick.rule, "{actor} {actor:activates/activate}.", actor=unit, army=unit.army)
    return pick.winner if pick else None


def new_round(turn: Turn, table: Table) -> None:
    table.round, table.last = table.round + 1, None
    for unit in table.units():
        unit.acted = unit.retaliated = False
    turn.order("new-round", rules.ROUND, "Round {round} begins.", round=table.round)


def end_combat(turn: Turn, winner: Army | None) -> None:
    text = {"player": "You win the combat.", "bot": "The bot wins the combat.", None: "You retreat."}[winner]
    turn.order("end-combat", rules.ROUND, text, winner=winner or "none")
