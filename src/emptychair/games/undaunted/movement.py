"""Steps over the map: who may take one, which tile is best, and the orders that they give."""

from collections.abc import Iterable, Sequence

from emptychair.core.chains import Chain, Tie, highest, keep_if
from emptychair.core.rules import Rule
from emptychair.games.undaunted import rules
from emptychair.games.undaunted.combat import HILL
from emptychair.games.undaunted.options import Turn
from emptychair.games.undaunted.units import Play, Unit, units_of

_VERBS = {"move": "{actor} moves", "stalk": "{actor} stalks", "guide": "{actor} moves {unit}"}


def threatened(unit: Unit) -> list[str]:
    """The objectives that an enemy rifleman could take with its next card."""
    table, enemy = unit.table, unit.enemy
    tiles = (foe.at for foe in units_of(table, enemy, "rifleman") if not foe.suppressed)
    return [
        tile for tile in dict.fromkeys(tiles) if tile in table.objectives and tile not in enemy.controlled
    ]


def may_move(turn: Turn, unit: Unit) -> bool:
    if unit.at in unit.table.objectives and unit.at in threatened(unit):
        turn.cite(rules.THREAT_HOLD)
        return False
    return not unit.suppressed


def closer(unit: Unit, goals: Iterable[str], *, stalking: bool = False) -> list[str]:
    """The tiles that it could enter which are closer to any of the goals."""
    tiles = dict.fromkeys(tile for goal in goals for tile in unit.table.tiles.closer(unit.at, goal))
    marked = unit.side.marked
    return [tile for tile in tiles if stalking or tile in marked]


@keep_if(rules.BEST_TILE, "An objective")
def an_objective(unit: Unit, tile: str) -> bool:
    return tile in unit.table.objectives


@highest(rules.BEST_TILE, "Most cover")
def most_cover(unit: Unit, tile: str) -> int:
    cover = unit.table.cover[tile]
    return HILL if cover == "hill" else cover


EQUAL_TILES = Tie(rules.TIE, "choose-tile", "These tiles are equal for {about}. Which one?")
BEST_TILE = Chain[Unit, str](
    "tile", "Tile for {about}", rules.BEST_TILE, [an_objective, most_cover], EQUAL_TILES, minor=True
)


def step_to_best(play: Play, unit: Unit, tiles: Sequence[str], rule: Rule, goal: Unit | str = "") -> bool:
    """The card's own Move or Stalk, or its Guide of another unit. `goal` is what it is heading for."""
    if not (pick := BEST_TILE.pick(play.turn, unit, tiles, unit)):
        return False
    start, to = unit.at, pick.winner
    do = next(action for action in _VERBS if action in play.card.actions)
    text = _VERBS[do] + " from {_from} to {to}" + (", toward {_goal}." if goal not in ("", to) else ".")
    if unit.id == "mortar" and unit.side.target:
        text += " Take its target marker off."
    unit.side.move(unit.id, to)
    play.turn.cite(rules.BASE_MOVE)
    play.turn.order(do, rule, text, actor=play, unit=unit, to=to, tiles=[start, to], _from=start, _goal=goal)
    return True


def scout_along(turn: Turn, scout: Unit, path: Sequence[str], rule: Rule) -> bool:
    if not path:
        return False
    side, start = scout.side, scout.at
    fresh = [tile for tile in dict.fromkeys(path) if tile not in side.marked]
    fog = min(len(fresh), side.fog_left)
    for tile in path:
        side.move(scout.id, tile)
    for _ in range(fog):
        side.take_fog()
    text = "{actor} scouts from {_from} to {to}" + (", by way of {_via}." if path[1:] else ".")
    if fresh:
        text += " Mark {marked} as scouted."
    if fog:
        text += " The bot takes {fog} fog." if side is scout.table.ai else " Take {fog} fog."
    turn.cite(rules.BASE_MOVE)
    turn.order(
        "scout",
        rule,
        text,
        actor=scout,
        side=side.id,
        path=list(path),
        to=path[-1],
        marked=fresh,
        fog=fog,
        tiles=[start, *path],
        _from=start,
        _via=path[0],
    )
    return True
