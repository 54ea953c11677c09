"""What the phone shows: each CPU's card with the column in use, the seats, and the next tap."""

from collections.abc import Iterator, Sequence

from emptychair.core.screen import Action, Card, Column, Mark, Note, Panel, Roster, Row, Scene, action
from emptychair.core.trace import Order
from emptychair.core.words import COLOURS, capital, listed
from emptychair.games.cpu import rules
from emptychair.games.cpu.app.forms import ULTIMATES
from emptychair.games.cpu.app.moves import in_play
from emptychair.games.cpu.app.shelf import labels, size
from emptychair.games.cpu.options import Options
from emptychair.games.cpu.review import review_card
from emptychair.games.cpu.stacking import audience, has_yet_to_stack, in_order
from emptychair.games.cpu.table import Cpu, Legend, Table


def screen(table: Table, options: Options, orders: Sequence[Order]) -> Scene:
    panels: list[Panel] = [_card(table, cpu, cpu.card, orders) for cpu in table.cpus() if cpu.card]
    if table.stage == "ready" and table.sequence == 1:
        panels += _setting_up(table, options)
    panels.append(_seats(table))
    if whose := labels(cpu.behavior for cpu in table.cpus()):
        panels.append(Note(whose))
    standing = [legend for legend in table.legends.values() if not legend.out]
    decided = all(legend.sides_with(standing[0]) for legend in standing)
    return Scene(
        f"Sequence {table.sequence}",
        panels,
        _last_standing(standing) if decided else _prompt(table),
        _moves(table),
        list(_more(table)),
        may_end=decided,
    )


def _team(legend: Legend) -> str:
    return f"{capital(str(legend.team))} team"


def _last_standing(standing: list[Legend]) -> str:
    return f"Only the {_team(standing[0])} is still in." if standing else "Every Legend is out."


def _prompt(table: Table) -> str:
    if table.stage == "ready":
        return "Start when the table is set."
    stacked = [cpu for cpu in table.cpus() if cpu.stack]
    if table.stage == "resolving":
        late = [cpu.name for cpu in stacked if not table.human_allies(cpu)]
        return f"Lay the {_stacks(late)}, then resolve the Actions." if late else "Resolve the Actions."
    if any(audience(table, cpu) for cpu in stacked):
        return "Each team lays its CPUs' stacks in secret, then picks its own Actions."
    early = [cpu.name for cpu in stacked]
    return f"Lay the {_stacks(early)}, then pick your own." if early else "Pick and stack your Actions."


def _stacks(names: list[str]) -> str:
    return f"stack of {names[0]}" if len(names) == 1 else "CPUs' stacks"


def _moves(table: Table) -> list[Action]:
    if table.stage == "ready":
        return [action(f"Start Sequence {table.sequence}", "next-sequence")]
    due = [cpu for cpu in table.cpus() if table.stage == "resolving" or table.human_allies(cpu)]
    late = [
        action(f"Stack for {cpu.name}", "catch-up", legend=cpu.id) for cpu in due if has_yet_to_stack(cpu)
    ]
    if table.stage == "picking":
        return [
            *late,
            action("We have stacked" if len(table.humans()) > 1 else "I have stacked", "after-picks"),
        ]
    ties = [action("A tie?", "show-plan")] if in_play(table) else []
    return [*late, action("Next Sequence", "next-sequence"), *ties]


def _more(table: Table) -> Iterator[Action]:
    for cpu in in_play(table):
        yield action(f"Work through a tie for {cpu.name}", "choose", legend=cpu.id)
    for cpu in table.cpus():
        yield action(f"Edit the deck of {cpu.name}", "edit-deck", legend=cpu.id)
    yield action("Correct the Sequence", "change-sequence")
    yield action("Add a CPU", "add-cpu")
    yield action("Add a human", "add-human")


def _setting_up(table: Table, options: Options) -> Iterator[Note]:
    if options.arena_variants:
        yield Note([rules.VARIANTS.text], "Arena Variants")
    lines = [
        "Set each CPU up as you would a human's Legend, but with no Meter.",
        "Keep all its Specials at hand, and its Ultimate aside until Sequence 4.",
    ]
    if on_paper := [cpu.name for cpu in table.cpus() if cpu.behavior.partial]:
        lines.append(f"Shuffle the paper CPU cards of {listed(on_paper)}: you will draw them.")
    yield Note(lines, "Set up")


def _card(table: Table, cpu: Cpu, card: str, orders: Sequence[Order]) -> Card:
    deck = cpu.behavior
    rows = [column.row(cpu.difficulty) for column in deck.cards[card].columns]
    used = _column_used(cpu, rows, orders)
    columns = [
        Column(column.heading, row or ["Not entered"], number == used)
        for number, (column, row) in enumerate(zip(deck.cards[card].columns, rows, strict=True), 1)
    ]
    as_printed = used is not None and rows[used - 1] == cpu.stack
    stacked = [f"Stacked: {in_order(cpu.stack)}."] if cpu.stack and not as_printed else []
    return Card(
        f"{cpu.name}: {deck.titled(card).name}",
        columns,
        " ".join([*stacked, *review_card(deck, card)]),
        audience(table, cpu),
        # Here and not on its seat, so that a secret stack is corrected from behind the hand-over.
        action("Correct", "change-stack", legend=cpu.id),
    )


def _column_used(cpu: Cpu, rows: list[list[str]], orders: Sequence[Order]) -> int | None:
    """The one that lists its stack, bar a missing Ultimate. Where two do, the latest order may say which."""
    exact = [number for number, row in enumerate(rows, 1) if row and row == cpu.stack]
    short = [
        number
        for number, row in enumerate(rows, 1)
        if cpu.stack and [name for name in row if not cpu.behavior.is_ultimate(name)] == cpu.stack
    ]
    matching = exact + short
    said = [o.fields["column"] for o in orders if o.do == "stack" and o.fields["actor"] == cpu.id]
    return next((number for number in [*said, *matching] if number in matching), None)


def _seats(table: Table) -> Roster:
    return Roster("Legends", [_seat(table, legend) for legend in table.legends.values()])


def _seat(table: Table, legend: Legend) -> Row:
    name, team = capital(legend.name), _team(legend)
    row = Row(
        legend.id,
        name,
        # No `side`: its red and blue would be taken for teams.
        icon="person",
        colour=str(legend.team) if legend.team in COLOURS else "",
        note=team,
        state="out" if legend.out else "ready",
        marks=[Mark("Out", "skull")] if legend.out else [],
        tap=action(f"Correct {name}", "change-human", legend=legend.id),
        buttons=[action("Back in" if legend.out else "Mark out", "toggle-out", legend=legend.id)],
    )
    if isinstance(legend, Cpu):
        row.icon = "cpu"
        row.note = f"{team} · {legend.difficulty.title()} · {size(legend.behavior)}"
        row.tap = action(f"Correct {name}", "change-cpu", legend=legend.id)
        if legend.ultimate != "waiting":
            row.marks.append(Mark(f"Ultimate {ULTIMATES[legend.ultimate].lower()}", "star"))
        row.marks += [Mark(f"{legend.behavior.titled(id).name} sits out", "card") for id in legend.discard]
        if legend.behavior.partial and legend.behavior.cards:
            row.buttons[:0] = [
                action("That is the whole deck", "whole-deck", legend=legend.id),
                action("Edit deck", "edit-deck", legend=legend.id),
            ]
    return row


def checklist(table: Table) -> list[str]:
    lines = [f"It is Sequence {table.sequence}. {_prompt(table)}"]
    for legend in table.legends.values():
        facts = [_team(legend), *(["out"] if legend.out else [])]
        if isinstance(legend, Cpu):
            facts += _cpu_facts(table, legend)
        lines.append(f"{capital(legend.name)}: {'; '.join(facts)}.")
    return lines


def _cpu_facts(table: Table, cpu: Cpu) -> Iterator[str]:
    yield f"{cpu.difficulty.title()}, with no Meter and all its Specials"
    yield f"Ultimate {ULTIMATES[cpu.ultimate].lower()}"
    if cpu.discard:
        yield f"{listed(cpu.behavior.titled(card).name for card in cpu.discard)} discarded"
    if cpu.stack:
        secret = audience(table, cpu)
        yield f"a stack that only {secret} may see" if secret else f"stacked {in_order(cpu.stack)}"
