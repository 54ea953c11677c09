"""Drawing from a deck that the app knows by its counts alone, so that every draw is from a fresh shuffle."""

from emptychair.games.undaunted.cards import CARDS, Card
from emptychair.games.undaunted.chance import DECKS
from emptychair.games.undaunted.options import Turn
from emptychair.games.undaunted.sides import Side, take


def can_draw(side: Side) -> bool:
    return bool(side.deck or side.discard)


def draw(turn: Turn, side: Side, purpose: str) -> Card:
    if not side.deck:
        side.deck, side.discard = side.discard, {}
        purpose += " (first shuffle its discards into a new deck)"
    cards = [card for id, card in CARDS.items() for _ in range(side.deck.get(id, 0))]
    card = turn.draw(DECKS[side.id], cards, purpose=purpose)
    take(side.deck, card.id)
    return card


def draw_into_row(turn: Turn, side: Side, count: int, purpose: str) -> list[Card]:
    """As many as there are, up to `count`."""
    drawn: list[Card] = []
    while len(drawn) < count and can_draw(side):
        drawn.append(
            draw(turn, side, f"{purpose}, card {len(drawn) + 1} of {count}" if count > 1 else purpose)
        )
        side.row.append(drawn[-1].id)
    return drawn
