"""The ways to win. They are checked after a Control and after a rifleman leaves the board."""

from collections.abc import Mapping
from typing import NamedTuple

from emptychair.core.rules import Rule
from emptychair.games.undaunted import rules
from emptychair.games.undaunted.cards import CARDS
from emptychair.games.undaunted.options import Turn
from emptychair.games.undaunted.sides import Player, Side
from emptychair.games.undaunted.table import Table

_HOW = {
    rules.WIN_POINTS: "with {_points} {_points:point/points}",
    rules.WIN_PIN: "by a pin",
    rules.WIN_BOTH_PINNED: "with both sides pinned, at {_points} to {_against}",
    rules.WIN_HOPE: "at {_points} to {_against}, since the other side can no longer reach its goal",
}


class Victory(NamedTuple):
    winner: Side
    rule: Rule


def hopeless(side: Side) -> bool:
    if isinstance(side, Player) and (side.hopeless or not side.automated):
        return side.hopeless
    if not isinstance(side.goal, int) or side.has_rifleman():
        return False
    left = (*side.row, *side.played, *side.deck, *side.discard, *side.supply)
    return all(CARDS[card].type != "rifleman" for card in left)


def pinned(side: Side) -> bool:
    return not side.has_rifleman() or hopeless(side)


def _judge(table: Table, points: Mapping[Side, int]) -> Victory | None:
    sides, enemy = list(points), table.enemy
    for side in sides:
        if isinstance(side.goal, int) and points[side] >= side.goal:
            return Victory(side, rules.WIN_POINTS)
    pinners = [side for side in sides if side.goal == "pin" and pinned(enemy(side))]
    if len(pinners) == 1:
        return Victory(pinners[0], rules.WIN_PIN)
    if all(map(pinned, sides)):
        ahead = max(sides, key=lambda side: (points[side], side.id == table.initiative))
        return Victory(ahead, rules.WIN_BOTH_PINNED)
    for side in sides:
        if hopeless(enemy(side)) and points[side] > points[enemy(side)]:
            return Victory(side, rules.WIN_HOPE)
    return None


def victory(table: Table) -> Victory | None:
    return _judge(table, {side: table.points(side) for side in (table.ai, table.human)})


def control_would_win(table: Table, side: Side, tile: str) -> bool:
    enemy, worth = table.enemy(side), table.objectives[tile]
    lost = worth if tile in enemy.controlled else 0
    won = _judge(table, {side: table.points(side) + worth, enemy: table.points(enemy) - lost})
    return won is not None and won.winner is side


def check(turn: Turn, table: Table) -> None:
    if not (won := victory(table)):
        return
    winner, loser = won.winner, table.enemy(won.winner)
    table.winner = winner.id
    if won.rule is not rules.WIN_POINTS and hopeless(loser):
        turn.cite(rules.WIN_HOPELESS if loser.automated else rules.WIN_HOPE)
    text = f"{'The bot wins' if winner is table.ai else 'You win'} {_HOW[won.rule]}."
    turn.order(
        "game-over",
        won.rule,
        text,
        winner=winner.id,
        _points=table.points(winner),
        _against=table.points(loser),
    )
