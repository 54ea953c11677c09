"""The order of play: the bids, then each side's turn."""

from emptychair.core.chains import Chain, prefer
from emptychair.core.errors import Refusal
from emptychair.games.undaunted import combat, rules
from emptychair.games.undaunted.cards import CARDS, FOG, Card, CardId, UnitId
from emptychair.games.undaunted.deck import can_draw, draw, draw_into_row
from emptychair.games.undaunted.ladders import play_card
from emptychair.games.undaunted.options import Turn
from emptychair.games.undaunted.sides import Side, put
from emptychair.games.undaunted.table import Table
from emptychair.games.undaunted.units import on_the_board

ROW = {"easy": 3, "normal": 4, "hard": 5}
_LATE = {"guide": 1, "leader": 2}


@prefer(rules.TURN_ORDER, "Highest initiative; guide and leaders last", lambda _, card: card.initiative)
def highest_initiative(_: None, card: Card) -> tuple[int, int]:
    return _LATE.get(card.type, 0), -card.initiative


@prefer(rules.TURN_SQUADS, "A, then B, then C")
def first_squad(_: None, card: Card) -> str:
    return card.squad


NEXT_CARD = Chain("card", "Next card", rules.TURN_ORDER, [highest_initiative, first_squad], minor=True)


def playable(side: Side) -> list[Card]:
    return [CARDS[id] for id in dict.fromkeys(side.row) if id != FOG]


def bid_top_card(turn: Turn, side: Side) -> Card | None:
    if not can_draw(side):
        return None
    card = draw(turn, side, "its bid")
    put(side.discard, card.id)
    return card


def settle_bids(turn: Turn, table: Table, players: Card | None) -> None:
    card = bid_top_card(turn, table.ai)
    own, theirs = (bid.initiative if bid else 0 for bid in (card, players))
    holder = table.initiative
    if own != theirs:
        table.initiative = "ai" if own > theirs else "human"
    table.waiting = ["ai", "human"] if table.initiative == "ai" else ["human", "ai"]
    text = "The bot bids {card}, {_own} against your {_theirs}." if card else "The bot has no card to bid."
    text += " It {_verb}s the initiative." if table.initiative == "ai" else " You {_verb} the initiative."
    turn.cite(rules.BASE_ROUND)
    turn.order(
        "initiative",
        rules.TURN_INITIATIVE,
        text,
        card=card,
        winner=table.initiative,
        _own=own,
        _theirs=theirs,
        _verb="keep" if table.initiative == holder else "take",
    )


def begin_turn(turn: Turn, table: Table, side: Side) -> None:
    if not side.row:
        # A stand-in for the player gets no handicap.
        size = ROW[turn.options.difficulty if side is table.ai else "normal"]
        cards = draw_into_row(turn, side, size, "its row")
        turn.order("draw", rules.TURN_DRAW, "{_side} draws {cards}.", cards=cards, _side=side)
    while side.hits and not table.winner:
        if (unit := side.hits.pop(0)) in side.units:
            turn.cite(rules.DAMAGE_DEFER)
            combat.casualty(turn, on_the_board(table, side, unit))


def play_next(turn: Turn, table: Table, side: Side) -> bool:
    """Plays the first card of the row, if there is one to play."""
    if not (cards := playable(side)):
        return False
    pick = NEXT_CARD.pick(turn, None, cards) if cards[1:] else None
    play_card(turn, table, side, pick.winner if pick else cards[0])
    return True


def end_turn(table: Table, side: Side) -> None:
    for card in (*side.played, *side.row):
        put(side.discard, card)
    side.row, side.played = [], []
    if side.id in table.waiting:
        table.waiting.remove(side.id)
        table.round += not table.waiting


def take_turn(turn: Turn, table: Table, side: Side) -> None:
    begin_turn(turn, table, side)
    while not table.winner:
        if not play_next(turn, table, side):
            end_turn(table, side)
            return


# What a position file can ask for.


def initiative(turn: Turn, table: Table, bid: CardId) -> None:
    table.refuse_if_over()
    settle_bids(turn, table, CARDS[bid])


def whole_turn(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    take_turn(turn, table, table.ai)


def one_card(turn: Turn, table: Table, card: CardId) -> None:
    table.refuse_if_over()
    if card == FOG:
        raise Refusal("A fog is never played.", "", ("with", "card"))
    play_card(turn, table, table.ai, CARDS[card])


def hit(turn: Turn, table: Table, unit: UnitId) -> None:
    table.refuse_if_over()
    combat.hit(turn, on_the_board(table, table.ai, unit))
