"""What is settled before the game, and which reading of a doubtful rule to follow."""

from typing import Annotated, Literal

from pydantic import StrictBool

from emptychair.core import options, turn
from emptychair.core.options import Setting

Difficulty = Literal["easy", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "hard")


class Options(options.Options):
    arena_variants: Annotated[
        StrictBool,
        Setting("We play with Arena Variants", note="The rules advise against using CPUs with them."),
    ] = False
    # For a position's CPUs that name none. The app asks seat by seat.
    difficulty: Difficulty = "easy"
    missing_ultimate: Annotated[
        Literal["skip-column", "skip-card"],
        Setting(
            "When a column lists an Ultimate that the CPU does not hold",
            {
                "skip-column": "Pass over that column (our ruling)",
                "skip-card": "Use it, one Action short (as the rules read)",
            },
            ruling=True,
        ),
    ] = "skip-column"
    missed_priority: Annotated[
        Literal["skip", "stop"],
        Setting(
            "When no option achieves a priority of the Plan",
            {
                "skip": "Go on to the next priority (our ruling)",
                "stop": "The Plan ends and the humans decide (as the rules read)",
            },
            ruling=True,
        ),
    ] = "skip"


Turn = turn.Turn[Options]
