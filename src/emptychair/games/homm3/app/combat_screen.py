"""The screen of a combat, with or without the app's board."""

from collections.abc import Sequence

from emptychair.core.screen import Action, Note, Panel, Queue, Roster, Row, Scene, action
from emptychair.core.trace import Order
from emptychair.core.words import capital, fill, listed, signed
from emptychair.games.homm3 import initiative, rules
from emptychair.games.homm3.app import pieces
from emptychair.games.homm3.app.board import combat_board, placing_board, wall_breaking
from emptychair.games.homm3.app.moves import paths_of, state_of, targets_of, walls_of
from emptychair.games.homm3.battlefield import OTHER, Army
from emptychair.games.homm3.decks import AI_CARDS, SPELLS
from emptychair.games.homm3.options import Options
from emptychair.games.homm3.scenario import Scenario
from emptychair.games.homm3.table import Table
from emptychair.games.homm3.units import Unit


def placing_screen(table: Table, scenario: Scenario) -> Scene:
    return Scene(
        "Placing",
        [placing_board(table), _roster(table, "bot", [], quick=False)]
        if scenario.board
        else [_roster(table, "bot", [], quick=False)],
        "Set your units as they stand on your table: tap one, then its cell.",
        [action("Place the bot's army", "deploy")],
        [
            action("Add units", "add-units"),
            action("Walls and obstacles", "change-ground"),
            action("Call the combat off", "leave"),
        ],
    )


def combat_screen(table: Table, scenario: Scenario, options: Options, orders: Sequence[Order]) -> Scene:
    due = (
        [] if table.winner() else [table.player[table.active.unit]] if table.active else initiative.due(table)
    )
    # In mid-activation a tie has been settled, and only the unit that it fell to is lit.
    begun = [order.fields["actor"] for order in orders if order.do == "activate"]
    lit = [unit for unit in due if unit.id in begun and unit.army == "bot"] or due
    panels: list[Panel] = [combat_board(table, lit, orders)] if scenario.board else []
    if not table.winner():
        queue = [pieces.in_queue(unit, due=unit in lit) for unit in initiative.queue(table)]
        panels.append(Queue("Still to act", queue))
    panels += [_roster(table, army, lit, quick=not scenario.board) for army in ("bot", "player")]
    if notes := _notes(table, scenario):
        panels.append(Note(notes))

    prompt, moves = _dock(table, scenario, options, due)
    return Scene(f"Round {table.round}", panels, prompt, moves, _menu(table, scenario, due))


def _menu(table: Table, scenario: Scenario, due: list[Unit]) -> list[Action]:
    menu = [action("Play a card", "play-card")] if table.units() else []
    if (
        scenario.board
        and len(due) == 1
        and due[0].army == "player" == table.defender
        and not due[0].paralyzed
    ):
        menu += wall_breaking(table, due[0]).values()
    menu.append(action("Add units", "add-units"))
    menu += [
        action(f"Bring back {'your ' * (army == 'player')}{unit.nickname}", "bring-back", army=army, unit=id)
        for army, units in scenario.fallen.items()
        for id, unit in units.items()
    ]
    if scenario.board:
        menu.append(action("Walls and obstacles", "change-ground"))
    return [*menu, action("Round and decks", "change-combat"), action("End the combat now", "end-early")]


def _dock(table: Table, scenario: Scenario, options: Options, due: list[Unit]) -> tuple[str, list[Action]]:
    if winner := table.winner():
        return "You win the combat." if winner == "player" else "The bot wins the combat.", [
            action("Back to the map", "leave")
        ]
    if not due:
        if table.time_limit:
            return "The round is over.", [
                action("Pay 1 MP and fight on", "next-round"),
                action("Retreat", "leave"),
            ]
        return "The round is over.", [action(f"Start round {table.round + 1}", "next-round")]
    unit = due[0]
    if unit.army == "bot" and len(due) > 1 and options.ties == "ask":
        return "The bot's turn. These tie: who goes first?", [
            action(f"Next: {each.name}", "proceed", first=each.id) for each in due
        ]
    if unit.army == "bot" or (len(due) == 1 and unit.paralyzed and not table.active):
        return "", [action(f"Next: {listed((each.name for each in due), 'or')}", "proceed")]
    if not scenario.board:
        return "Your turn: play it on the table.", [
            action(f"Done: {each.name}", "take-up" if each.paralyzed else "done", unit=each.id)
            for each in due
        ]
    if len(due) > 1:
        return "Your turn. Who goes first?", [action(each.nickname, "take-up", unit=each.id) for each in due]
    return _own_activation(table, unit)


def _own_activation(table: Table, unit: Unit) -> tuple[str, list[Action]]:
    state = state_of(table, unit)
    may_move = bool(paths_of(table, unit).in_one_move())
    offered = [
        (may_move, "a cell to move"),
        (targets_of(table, unit), "an enemy to attack"),
        (unit.army == table.attacker and walls_of(table, unit), "a wall to destroy"),
    ]
    taps = [words for applies, words in offered if applies]
    if not taps:
        text = (
            "{unit} {unit:has/have} nobody to attack."
            if state.may_attack
            else "{unit} {unit:has/have} moved."
        )
    else:
        text = "{unit}: tap {taps}." if state.may_attack else "{unit} may still take one step."
    moves = [
        action("Pass" if state.may_attack and state.may_move else "Done", "done", unit=unit.id),
        *([action("Defend", "defend", unit=unit.id)] if state.may_defend else []),
        action("Play a card", "play-card"),
    ]
    return fill(text, {"unit": unit, "taps": listed(taps, "or")}), moves


def _roster(table: Table, army: Army, due: list[Unit], *, quick: bool) -> Roster:
    rows = [
        Row(
            **pieces.looks(unit, due=unit in due),
            note=" · ".join(filter(None, [unit.at, unit.type, f"initiative {unit.speed}"])),
            stats=[] if quick else pieces.stats(unit),
            marks=pieces.marks(unit, bonuses=True),
            buttons=_quick_changes(unit) if quick else [],
        )
        for unit in table.army(army).values()
    ]
    on_the_board = all(unit.at or unit.is_tower for unit in table.army(army).values())
    return Roster("Your army" if army == "player" else "The bot's army", rows, folded=on_the_board)


def _quick_changes(unit: Unit) -> list[Action]:
    """Without a board, the damage is on the real table and the app hears only what came of it."""
    offered = [
        (unit.next_defense, action("Bonus spent", "clear-defense", _icon="shield", unit=unit.id)),
        (unit.back, action("Flip", "flip", _icon="flip", unit=unit.id)),
        (
            True,
            action(
                "Wake" if unit.paralyzed else "Paralyze", "toggle-paralysis", _icon="paralysis", unit=unit.id
            ),
        ),
        (True, action("Remove", "remove", _icon="skull", unit=unit.id)),
    ]
    return [button for applies, button in offered if applies]


def _notes(table: Table, scenario: Scenario) -> list[str]:
    cards = len(table.ai_deck or []) + len(table.ai_bottom)
    notes = [
        (table.enemy == "hero", f"AI cards left: {cards}."),
        (table.pending_attack, f"The bot's next attack has {signed(table.pending_attack)}."),
        *(
            (True, f"{SPELLS[delayed.spell].name} waits for round {delayed.round}.")
            for delayed in table.delayed
        ),
        (scenario.siege and not scenario.board, f"{rules.SIEGE_WALLS.text} {rules.SIEGE_BOT.text}"),
    ]
    return [note for applies, note in notes if applies]


def checklist(table: Table) -> list[str]:
    lines = [f"Combat round {table.round}"] if table.units() else []
    for army in OTHER:
        for unit in table.army(army).values():
            facts = [
                unit.at and f"on {unit.at}",
                not unit.back and unit.side.startswith("few") and "few",
                *(mark.label.lower() for mark in pieces.marks(unit, bonuses=True)),
                unit.acted and "has acted",
            ]
            lines.append(f"{capital(unit.name)}: {', '.join(fact for fact in facts if fact)}")
    for what, cells in (
        ("Walls", table.walls),
        ("Gate", [table.gate] if table.gate else []),
        ("Obstacles", table.obstacles),
    ):
        if cells:
            lines.append(f"{what}: {listed(cells)}")
    if cards := sorted([*(table.ai_deck or []), *table.ai_bottom]):
        lines.append(f"In the AI deck: {listed(AI_CARDS[card].name for card in cards)}")
    return lines
