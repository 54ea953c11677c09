"""Positions written in Python, and the position files under tests/games."""

from functools import cache
from pathlib import Path

from emptychair.core.checking import load
from emptychair.positions.file import decide_all
from emptychair.positions.position import Position, play_out

GAMES = Path(__file__).parents[1] / "games"


def decide(game, procedure, table=(), /, *, options=(), chance=(), answers=(), seed=0, **args):
    """The Outcome of one procedure: its orders, any open question, and the table afterwards."""
    given = {"table": dict(table), "options": dict(options), "chance": dict(chance), "answers": dict(answers)}
    return play_out(load(Position, {"game": game, "decide": procedure, "with": args, "seed": seed, **given}))


def fields(outcome, do):
    """The fields of each order of one kind."""
    return [order.fields for order in outcome.orders if order.do == do]


def case_files(game="*"):
    return sorted(GAMES.glob(f"{game}/cases/*.yaml"))


@cache
def verdicts(path):
    return list(decide_all(path.read_text(encoding="utf-8"), str(path)))
