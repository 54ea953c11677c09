"""The rush to an objective that the player is about to take. It comes before a unit's own steps."""

from emptychair.core.chains import Chain, keep_if
from emptychair.core.ladders import step
from emptychair.games.undaunted import rules
from emptychair.games.undaunted.movement import may_move, scout_along, step_to_best, threatened
from emptychair.games.undaunted.objectives import EQUAL_OBJECTIVES, may_control, most_points
from emptychair.games.undaunted.routes import Route
from emptychair.games.undaunted.units import Play
from emptychair.games.undaunted.victory import control_would_win


@keep_if(rules.THREAT_RUSH, "It can get there", hard=True)
def in_reach(play: Play, tile: str) -> bool:
    actions = play.card.actions
    if "move" in actions and tile not in play.side.marked:
        return False
    return play.distance(tile) <= actions.get("scout", 1)


@keep_if(rules.THREAT_NEEDED, "A rush is needed", hard=True)
def needed(play: Play, tile: str) -> bool:
    return play.turn.options.rush == "always" or not (tile in play.side.units.values() or _can_win(play))


def _can_win(play: Play) -> bool:
    return (
        "control" in play.card.actions
        and may_control(play.turn, play)
        and control_would_win(play.table, play.side, play.at)
    )


THREAT = Chain[Play, str](
    "threat",
    "Threatened objective for {about}",
    rules.THREAT_RUSH,
    [in_reach, needed, most_points(rules.THREAT_RUSH)],
    EQUAL_OBJECTIVES,
)


@step(rules.THREAT_RUSH, "Rush to a threatened objective")
def rush(play: Play) -> bool:
    if not may_move(play.turn, play) or not (pick := THREAT.pick(play.turn, play, threatened(play), play)):
        return False
    if "scout" in play.card.actions:
        return scout_along(play.turn, play, Route(play, pick.winner, onward=False).pick(), rules.THREAT_RUSH)
    return step_to_best(play, play, [pick.winner], rules.THREAT_RUSH)
