"""Distance, sight and cover: from the map if there is one, and otherwise from the player."""

from emptychair.games.legion.options import Turn
from emptychair.games.legion.survey.asked import Asked
from emptychair.games.legion.survey.base import Survey
from emptychair.games.legion.survey.glanced import Glanced
from emptychair.games.legion.survey.measured import Measured
from emptychair.games.legion.table import Table


def survey_of(turn: Turn, table: Table) -> Survey:
    if table.has_map:
        return Measured(turn, table)
    # By the table, and not by who is answering, so that a position saved from the app replays.
    return Glanced(turn, table) if table.battle else Asked(turn, table)
