"""The real table is the truth: each of these makes the app's copy agree with it, and says what changed.

What they say goes in the log for all to read, so it never names a card.
"""

from emptychair.core.checking import Positive
from emptychair.core.errors import look_up
from emptychair.games.cpu.app.seats import CpuSeat, HumanSeat, free_name, take_seat
from emptychair.games.cpu.decks import Behavior
from emptychair.games.cpu.options import Difficulty
from emptychair.games.cpu.sequence import ULTIMATE_SEQUENCE
from emptychair.games.cpu.table import Cpu, Label, Stack, Stage, Table, Ultimate, check_teams


def toggle_out(table: Table, legend: str) -> str:
    marked = table.legend(legend)
    marked.out = not marked.out
    return f"{marked.name} marked {'out' if marked.out else 'back in'}"


def change_human(table: Table, legend: str, name: str, team: Label, leaves: bool) -> str:
    human = table.legend(legend)
    if leaves:
        return _leave(table, legend)
    human.name, human.team = free_name(table.legends, name, human), team
    check_teams(table.legends)
    return f"{human.name} corrected"


def change_cpu(
    table: Table,
    legend: str,
    deck: Behavior,
    difficulty: Difficulty,
    team: Label,
    ultimate: Ultimate,
    discard: list[str],
    leaves: bool,
) -> str:
    cpu = table.cpu(legend)
    if leaves:
        return _leave(table, legend)
    if cpu.card in discard:
        cpu.card, cpu.stack = None, []
    if deck.name != cpu.behavior.name:
        cpu.name = free_name(table.legends, deck.name or "CPU", cpu)
    cpu.difficulty, cpu.team, cpu.ultimate = difficulty, team, ultimate
    cpu.discard = list(dict.fromkeys(discard))
    cpu.take_behavior(deck)
    check_teams(table.legends)
    return f"{cpu.name} corrected"


def change_stack(table: Table, legend: str, card: str | None, stack: Stack) -> str:
    cpu = table.cpu(legend)
    if card is not None:
        look_up(cpu.behavior.cards, card, "Behavior card")
    # A stack left as it was belongs to the card that it replaces.
    cpu.stack = [] if card is None or (card != cpu.card and stack == cpu.stack) else stack
    cpu.card, cpu.discard = card, [id for id in cpu.discard if id != card]
    cpu.gather_deck()
    return f"The stack of {cpu.name} corrected"


def change_sequence(table: Table, sequence: Positive, stage: Stage) -> str:
    table.sequence, table.stage = sequence, stage
    for cpu in table.cpus():
        _settle_ultimate(table, cpu)
    return f"Now in Sequence {sequence}"


def add_human(table: Table, name: str, team: Label) -> str:
    return f"{take_seat(table.legends, HumanSeat(name, team)).name} joined"


def add_cpu(table: Table, deck: Behavior, difficulty: Difficulty, team: Label) -> str:
    cpu = table.cpu(take_seat(table.legends, CpuSeat(deck, difficulty, team)).id)
    _settle_ultimate(table, cpu)
    return f"{cpu.name} joined"


def _settle_ultimate(table: Table, cpu: Cpu) -> None:
    """Puts an unused Ultimate where it would be by now."""
    started = table.sequence - (table.stage == "ready")
    if cpu.ultimate != "removed":
        cpu.ultimate = "hand" if started >= ULTIMATE_SEQUENCE else "waiting"


def _leave(table: Table, legend: str) -> str:
    gone = table.legends.pop(legend)
    if table.last_human == legend:
        table.last_human = None
    check_teams(table.legends)
    return f"{gone.name} left the game"
