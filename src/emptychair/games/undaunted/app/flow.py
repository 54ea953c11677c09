"""The round as the app paces it: one tap for the bid, one for each of the bot's cards, one to end a turn."""

from emptychair.core.errors import Refusal
from emptychair.games.undaunted import rounds, rules
from emptychair.games.undaunted.cards import CARDS, CardId
from emptychair.games.undaunted.options import Turn
from emptychair.games.undaunted.sides import SideId
from emptychair.games.undaunted.table import Table


def due(table: Table) -> SideId | None:
    """Whose turn it is; None before the bids."""
    return table.waiting[0] if table.waiting else None


def _expect(table: Table, side: SideId | None) -> None:
    table.refuse_if_over()
    if due(table) != side:
        raise Refusal("It is not the time for that.", "“Round and goals” can change whose turn it is.")


def bid(turn: Turn, table: Table, card: CardId) -> None:
    _expect(table, None)
    rounds.settle_bids(turn, table, CARDS[card])
    if due(table) == "ai":
        _draw_row(turn, table)


def done(turn: Turn, table: Table) -> None:
    _expect(table, "human")
    rounds.end_turn(table, table.human)
    if due(table) == "ai":
        _draw_row(turn, table)


def proceed(turn: Turn, table: Table) -> None:
    """The bot's next card. After a correction its row may still be undrawn."""
    _expect(table, "ai")
    if not table.ai.played and (not table.ai.row or table.ai.hits):
        _draw_row(turn, table)
    else:
        rounds.play_next(turn, table, table.ai)
        _end_if_played_out(turn, table)


def _draw_row(turn: Turn, table: Table) -> None:
    rounds.begin_turn(turn, table, table.ai)
    _end_if_played_out(turn, table)


def _end_if_played_out(turn: Turn, table: Table) -> None:
    if not table.winner and not rounds.playable(table.ai):
        rounds.end_turn(table, table.ai)
        turn.order("end-turn", rules.BASE_ROUND, "The bot discards its cards and ends its turn.")
