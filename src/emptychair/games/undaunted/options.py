"""What is settled before the game: sides, difficulty, and which reading of a doubtful rule to follow."""

from typing import Annotated, Literal

from emptychair.core import options, turn
from emptychair.core.options import Setting

Nation = Literal["us", "german"]


class Options(options.Options):
    # The bot's.
    side: Annotated[Nation, Setting("You play", {"german": "The US", "us": "The Germans"}, fixed=True)] = (
        "german"
    )
    difficulty: Annotated[
        Literal["easy", "normal", "hard"],
        Setting(
            "Difficulty",
            {"easy": "Easy", "normal": "Normal", "hard": "Hard"},
            note="The bot plays 3, 4 or 5 cards a turn.",
        ),
    ] = "normal"
    rush: Annotated[
        Literal["needed", "always"],
        Setting(
            "A unit rushes to an objective that you threaten",
            {"needed": "Unless the bot is there already, or can win", "always": "Always (the sheet's words)"},
            ruling=True,
        ),
    ] = "needed"
    suppress: Annotated[
        Literal["fresh", "always"],
        Setting(
            "At defense 8 or 9, a gunner whose target is suppressed",
            {"fresh": "Attacks it", "always": "Suppresses it again (the sheet's words)"},
            ruling=True,
        ),
    ] = "fresh"
    excess: Annotated[
        Literal["sum", "single"],
        Setting(
            "A priority bolster needs an excess of 2",
            {"sum": "Over all cards together", "single": "In one card"},
            ruling=True,
        ),
    ] = "sum"


Turn = turn.Turn[Options]
