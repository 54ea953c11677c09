"""The moves that carry a whole game from one activation to the next."""

from emptychair.core.errors import Refusal
from emptychair.games.legion import activation, rounds, rules
from emptychair.games.legion.app.shots import Declared
from emptychair.games.legion.attack import roll_out
from emptychair.games.legion.options import Turn
from emptychair.games.legion.survey import survey_of
from emptychair.games.legion.table import Battle, Table


def battle_of(table: Table) -> Battle:
    if not table.battle:
        raise Refusal("This table is a single position, not a whole game.")
    return table.battle


def begin(turn: Turn, table: Table) -> None:
    battle = battle_of(table)
    rounds.setup(turn, table)
    battle.phase = "command"


def bot_turn(turn: Turn, table: Table) -> None:
    if unit := rounds.pick(turn, table):
        activation.run(turn, table, unit)
    battle_of(table).due = "player"


def player_turn(turn: Turn, table: Table, unit: str) -> None:
    """The player has played it on the table."""
    played = table.living(unit)
    played.activated, played.tokens["ion"] = True, 0
    battle_of(table).due = "bot"
    turn.order("done", rules.ROUND, "{actor} {actor:has/have} activated.", actor=played)


def roll_attack(turn: Turn, table: Table, attack: Declared) -> None:
    survey, unit = survey_of(turn, table), table.living(attack.unit)
    if attack.moved:
        survey.moved.add(unit)
    roll_out(survey, unit, table.living(attack.target, "target"), attack.range, attack.cover)
