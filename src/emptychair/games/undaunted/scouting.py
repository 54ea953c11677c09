"""What a scout sets out to do: open a rifleman's way, or contest an objective."""

from emptychair.core.chains import Chain, keep_if, lowest, prefer
from emptychair.games.undaunted import rules
from emptychair.games.undaunted.objectives import (
    EQUAL_OBJECTIVES,
    best_objectives,
    most_points,
    objective_of,
    runs,
)
from emptychair.games.undaunted.routes import Route
from emptychair.games.undaunted.units import Play, Unit

SHORT_RUN = 2
CONTESTED_WITHIN = 3


def _run(rifleman: Unit, objective: str) -> int:
    return runs(rifleman.table.tiles, rifleman.side.marked, objective)[rifleman.at]


def _is_nearest(scout: Unit, objective: str) -> bool:
    return all(other.distance(objective) >= scout.distance(objective) for other in scout.friends("scout"))


def _has_work(scout: Unit, rifleman: Unit, objective: str) -> bool:
    run = _run(rifleman, objective)
    return run <= SHORT_RUN and run < rifleman.distance(objective) and _is_nearest(scout, objective)


def _way(_: Unit, rifleman: Unit) -> str:
    ways = (f"{_run(rifleman, t)} of {rifleman.distance(t)} steps to {t}" for t in best_objectives(rifleman))
    return ", or ".join(ways)


# These two keep a rifleman whose objective is a tie if any answer would; only the one served is asked about.
@keep_if(rules.SCOUTING_OTHER, "No other scout is nearer its objective", hard=True)
def left_to_this_scout(scout: Unit, rifleman: Unit) -> bool:
    return any(_is_nearest(scout, tile) for tile in best_objectives(rifleman))


@keep_if(rules.SCOUTING_NEED, "Its marked way is short", hard=True, figure=_way)
def in_need(scout: Unit, rifleman: Unit) -> bool:
    return any(_has_work(scout, rifleman, tile) for tile in best_objectives(rifleman))


@lowest(rules.SCOUTING_NEED, "Nearest to the scout")
def nearest_rifleman(scout: Unit, rifleman: Unit) -> int:
    return scout.distance(rifleman.at)


@prefer(rules.SCOUTING_WHOM, "Its own squad, then A, B, C")
def own_squad_first(scout: Unit, rifleman: Unit) -> tuple[bool, str]:
    return rifleman.card.squad != scout.card.squad, rifleman.card.squad


SERVED = Chain[Unit, Unit](
    "served",
    "Rifleman for {about} to serve",
    rules.SCOUTING_NEED,
    [left_to_this_scout, in_need, nearest_rifleman, own_squad_first],
)


def path_for_a_rifleman(scout: Play) -> list[str]:
    riflemen = scout.friends("rifleman")
    while pick := SERVED.pick(scout.turn, scout, riflemen, scout):
        if path := _serve(scout, pick.winner):
            return path
        riflemen.remove(pick.winner)
    return []


def _serve(scout: Play, rifleman: Unit) -> list[str]:
    def paths(objective: str) -> object:
        return _has_work(scout, rifleman, objective) and Route(scout, objective, rifleman).equals()

    objective = objective_of(scout.turn, rifleman, paths)
    if not objective or not _has_work(scout, rifleman, objective):
        return []
    scout.turn.cite(rules.SCOUTING_ROUTE)
    return Route(scout, objective, rifleman).pick()


@keep_if(rules.SCOUT_CONTEST, "Unmarked, with your unit within 3", hard=True)
def open_to_the_enemy(scout: Unit, tile: str) -> bool:
    return tile not in scout.side.marked and scout.foe_distance(tile) <= CONTESTED_WITHIN


CONTESTED = Chain[Unit, str](
    "objective",
    "Objective for {about}",
    rules.SCOUT_CONTEST,
    [
        open_to_the_enemy,
        lowest(rules.SCOUT_CONTEST, "Nearest to your units")(Unit.foe_distance),
        lowest(rules.SCOUT_CONTEST, "Nearest to the scout")(Unit.distance),
        most_points(rules.SCOUT_CONTEST),
    ],
    EQUAL_OBJECTIVES,
)


def path_to_contest(scout: Play) -> list[str]:
    pick = CONTESTED.pick(scout.turn, scout, scout.table.objectives, scout)
    return Route(scout, pick.winner).pick() if pick else []
