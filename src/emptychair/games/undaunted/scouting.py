"""Where a scout goes: to open a rifleman's way, to contest an objective, or straight to a tile."""

from collections.abc import Callable, Container, Sequence

from emptychair.boards.routes import steps_from
from emptychair.core.chains import Chain, keep_if, prefer
from emptychair.core.words import Word
from emptychair.games.undaunted import rules
from emptychair.games.undaunted.movement import BEST_TILE, EQUAL_TILES
from emptychair.games.undaunted.objectives import (
    EQUAL_OBJECTIVES,
    best_objectives,
    objective_of,
    points,
    runs,
)
from emptychair.games.undaunted.units import Play, Unit

SHORT_RUN = 2
CONTESTED_WITHIN = 3

# The tiles that a scout still has to mark on its way, given those marked so far.
Gaps = Callable[[Container[str]], Sequence[str]]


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


@prefer(rules.SCOUTING_NEED, "Nearest to the scout", lambda scout, rifleman: scout.distance(rifleman.at))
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
    objective = objective_of(scout.turn, rifleman)
    if not objective or not _has_work(scout, rifleman, objective):
        return []
    scout.turn.cite(rules.SCOUTING_ROUTE)
    return route(scout, objective, lambda marked: gaps(rifleman, objective, marked))


def gaps(rifleman: Unit, objective: str, marked: Container[str]) -> list[str]:
    """The unmarked tiles whose marking would lengthen the rifleman's run most."""
    tiles = rifleman.table.tiles
    run = runs(tiles, marked, objective)
    reached = steps_from(
        [rifleman.at], lambda tile: (t for t in tiles.closer(tile, objective) if t in marked)
    )
    lengths = {
        gap: steps + 1 + run[gap]
        for tile, steps in reached.items()
        for gap in tiles.closer(tile, objective)
        if gap not in marked
    }
    longest = max(lengths.values(), default=0)
    return [gap for gap, length in lengths.items() if length == longest > run[rifleman.at]]


@keep_if(rules.SCOUT_CONTEST, "Unmarked, with your unit within 3", hard=True)
def open_to_the_enemy(scout: Unit, tile: str) -> bool:
    return tile not in scout.side.marked and scout.foe_distance(tile) <= CONTESTED_WITHIN


CONTESTED = Chain[Unit, str](
    "objective",
    "Objective for {about}",
    rules.SCOUT_CONTEST,
    [
        open_to_the_enemy,
        prefer(rules.SCOUT_CONTEST, "Nearest to your units", Unit.foe_distance)(Unit.foe_distance),
        prefer(rules.SCOUT_CONTEST, "Nearest to the scout", Unit.distance)(Unit.distance),
        prefer(rules.SCOUT_CONTEST, "Most points", points)(lambda scout, tile: -points(scout, tile)),
    ],
    EQUAL_OBJECTIVES,
)


def path_to_contest(scout: Play) -> list[str]:
    pick = CONTESTED.pick(scout.turn, scout, scout.table.objectives, scout)
    return route(scout, pick.winner) if pick else []


@keep_if(rules.SCOUTING_PREFER, "Already marked")
def already_marked(scout: Unit, tile: str) -> bool:
    return tile in scout.side.marked


@prefer(rules.SCOUTING_STOP, "Most points", points)
def richest(scout: Unit, tile: str) -> int:
    return -points(scout, tile)


_TITLE = "Tile for {about}"
STEP = Chain[Unit, str](
    "tile", _TITLE, rules.SCOUTING_PREFER, [already_marked, *BEST_TILE.tests], EQUAL_TILES, minor=True
)
ONWARD = Chain[Unit, str]("onward", _TITLE, rules.SCOUTING_STOP, [richest], EQUAL_TILES, minor=True)


def route(scout: Play, objective: str, gaps: Gaps = lambda _: (), *, onward: bool = True) -> list[str]:
    """The tiles that it enters, picked one at a time. Without `onward` it ends on arrival."""
    tiles, marked, at = scout.table.tiles, scout.side.marked, scout.at
    path: list[str] = []
    for _ in range(scout.card.actions["scout"]):
        goals = gaps(marked) or [objective]
        nearest = min(tiles.distance[at][goal] for goal in goals)
        if nearest:
            toward = (goal for goal in goals if tiles.distance[at][goal] == nearest)
            chain, steps = STEP, [step for goal in toward for step in tiles.closer(at, goal)]
        elif onward:
            scout.turn.cite(rules.SCOUTING_STOP)
            chain, steps = (
                ONWARD,
                [t for t in tiles.neighbours[at] if t in scout.table.objectives and t not in marked],
            )
        else:
            break
        about = Word(scout.id, f"{scout.name}'s {'second' if path else 'first'} step, from {at}")
        if not (pick := chain.pick(scout.turn, scout, dict.fromkeys(steps), about)):
            break
        path.append(at := pick.winner)
        marked.add(at)
    return path
