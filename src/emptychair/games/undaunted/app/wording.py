"""The table in words, for the screen, the forms and the checklist."""

from collections import Counter
from collections.abc import Iterable, Mapping

from emptychair.core.words import capital, fill, listed
from emptychair.games.undaunted.cards import CARDS
from emptychair.games.undaunted.sides import Goal, Side, SpawnKey
from emptychair.games.undaunted.table import Table
from emptychair.games.undaunted.units import Unit, units_of

PILES = {"deck": "Deck", "discard": "Discards", "supply": "Supply", "removed": "Out of the game"}
SPAWNS: dict[SpawnKey, str] = {
    "all": "Any unit",
    "a": "Squad A",
    "b": "Squad B",
    "c": "Squad C",
    "sniper": "Sniper",
    "mortar": "Mortar",
}


def in_order(tiles: Iterable[str]) -> list[str]:
    """2B before 10A."""
    return sorted(tiles, key=lambda tile: (len(tile), tile))


def goal_text(goal: Goal) -> str:
    if isinstance(goal, int):
        return fill("{goal} {goal:point/points}", {"goal": goal})
    return "a pin" if goal == "pin" else "objectives"


def cards_text(cards: Mapping[str, int] | Iterable[str]) -> str:
    counts = Counter(cards)
    return ", ".join(f"{counts[id]} × {card.name}" for id, card in CARDS.items() if counts[id]) or "none"


def _unit_text(unit: Unit) -> str:
    hits = unit.side.hits.count(unit.id)
    states = ["suppressed"] * unit.suppressed + [fill("{n} {n:hit/hits} noted", {"n": hits})] * bool(hits)
    return f"{unit.card.name} ({', '.join(states)})" if states else unit.card.name


def _side_lines(table: Table, side: Side, whose: str) -> list[str]:
    units = units_of(table, side)
    tiles = dict.fromkeys(unit.at for unit in units)
    facts = {
        **{f"counters on {at}": [_unit_text(unit) for unit in units if unit.at == at] for at in tiles},
        "scouted markers": side.scouted,
        "control markers": side.controlled,
        "mortar's target": [side.target] if side.target else [],
        "spawn markers": [f"{SPAWNS[key]} on {tile}" for key, tile in side.spawn.items()],
        "goal": [goal_text(side.goal)],
    }
    return [f"{whose} {what}: {listed(names)}" for what, names in facts.items() if names]


def checklist(table: Table) -> list[str]:
    bot, lines = table.ai, table.rows or table.columns
    way = "Row {} from the top" if table.rows else "Column {} from the left"
    return [
        *(
            f"{way.format(number)}: {listed(word for word in line.split() if word != '.')}"
            for number, line in enumerate(lines, 1)
        ),
        f"Objective points: {listed(f'{points} on {tile}' for tile, points in table.objectives.items())}",
        *([f"Radio: {table.radio}"] if table.radio else []),
        *_side_lines(table, table.human, "Your"),
        f"Fog in your supply: {table.human.fog}",
        *_side_lines(table, bot, "The bot's"),
        *(
            f"The bot's cards, {name.lower()}: {cards_text(cards)}"
            for id, name in {"row": "Row", "played": "Played", **PILES}.items()
            if (cards := getattr(bot, id))
        ),
        capital(f"{'the bot has' if table.initiative == 'ai' else 'you have'} the initiative"),
    ]
