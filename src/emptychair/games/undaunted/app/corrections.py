"""The real table is the truth: each of these makes the app's copy agree with it, and says what changed."""

from typing import Annotated, Literal

from pydantic import Field

from emptychair.core.checking import Count, Positive
from emptychair.core.errors import Refusal
from emptychair.games.undaunted.cards import UNITS, UnitId
from emptychair.games.undaunted.sides import Goal, Hand, Pile, Side, SideId, Spawns
from emptychair.games.undaunted.table import Cover, Table
from emptychair.games.undaunted.units import units_of
from emptychair.games.undaunted.victory import victory

Marker = Literal["none", "scouted", "controlled"]
Stage = Literal["bids", "ai", "human"]
WHOSE = {"ai": "the bot's", "human": "your"}


def marker_on(side: Side, tile: str) -> Marker:
    return "controlled" if tile in side.controlled else "scouted" if tile in side.scouted else "none"


def _judge_again(table: Table) -> None:
    won = victory(table)
    table.winner = won.winner.id if won else None


def change_unit(
    table: Table,
    side: SideId,
    unit: UnitId,
    at: str | None,
    suppressed: bool = False,
    hits: Annotated[Count, Field(le=20)] = 0,
) -> str:
    owner = table.side(side)
    target = owner.target
    if unit in owner.units:
        owner.remove(unit)
    if at:
        owner.place(unit, table.tile(at))
        owner.target = target
        owner.hits += [unit] * hits
        if suppressed:
            owner.suppress(unit)
    _judge_again(table)
    return f"{WHOSE[side]} {UNITS[unit].name} corrected"


def change_tile(
    table: Table,
    tile: str,
    human: Marker,
    ai: Marker,
    points: Count,
    cover: Cover,
    tokens: list[Literal["ai", "human", "radio"]],
) -> str:
    tile = table.tile(tile)
    if human == ai == "controlled":
        raise Refusal(f"Only one side can control {tile}.")
    for side, marker in ((table.human, human), (table.ai, ai)):
        _set_marker(table, side, tile, marker)
        if side.id in tokens or side.target == tile:
            side.target = tile if side.id in tokens else None
    if "radio" in tokens or table.radio == tile:
        table.radio = tile if "radio" in tokens else None
    table.cover[tile] = cover
    table.objectives = {each: worth for each, worth in (table.objectives | {tile: points}).items() if worth}
    _judge_again(table)
    return f"tile {tile} corrected"


def _set_marker(table: Table, side: Side, tile: str, marker: Marker) -> None:
    standing = [unit for unit in units_of(table, side) if unit.at == tile and unit.id != "sniper"]
    if standing and marker == "none":
        cause = f"{tile} counts as scouted while {WHOSE[side.id]} {standing[0].card.name} stands on it."
        raise Refusal(cause, "Move the unit first.")
    side.scouted = [other for other in side.scouted if other != tile] + [tile] * (marker == "scouted")
    side.controlled = [other for other in side.controlled if other != tile] + [tile] * (
        marker == "controlled"
    )


def change_cards(
    table: Table, row: Hand, played: Hand, deck: Pile, discard: Pile, supply: Pile, removed: Pile
) -> str:
    bot = table.ai
    bot.row, bot.played = row, played
    bot.deck, bot.discard, bot.supply, bot.removed = (
        {card: count for card, count in pile.items() if count} for pile in (deck, discard, supply, removed)
    )
    _judge_again(table)
    return "the bot's cards corrected"


def change_round(
    table: Table,
    round: Positive,
    initiative: SideId,
    stage: Stage,
    human_goal: Goal,
    ai_goal: Goal,
    fog: Count,
    hopeless: bool,
) -> str:
    order: list[SideId] = ["ai", "human"] if initiative == "ai" else ["human", "ai"]
    table.round, table.initiative = round, initiative
    table.waiting = [] if stage == "bids" else order[order.index(stage) :]
    table.human.goal, table.ai.goal = human_goal, ai_goal
    table.human.fog, table.human.hopeless = fog, hopeless
    _judge_again(table)
    return "round and goals corrected"


def change_spawns(table: Table, human: Spawns, ai: Spawns) -> str:
    for side, spawns in ((table.human, human), (table.ai, ai)):
        side.spawn = {key: table.tile(tile) for key, tile in spawns.items() if tile}
    return "spawn tiles corrected"
