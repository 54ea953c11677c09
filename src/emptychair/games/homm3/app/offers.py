"""What a combat's screen offers: the moves under the thumb, and the menu."""

from collections.abc import Sequence

from emptychair.core.screen import Action, action
from emptychair.core.trace import Order
from emptychair.core.words import fill, listed, those_that_apply
from emptychair.games.homm3.app.board import wall_breaking
from emptychair.games.homm3.app.moves import paths_of, state_of, targets_of, walls_of
from emptychair.games.homm3.options import Options
from emptychair.games.homm3.scenario import Scenario
from emptychair.games.homm3.table import Table
from emptychair.games.homm3.units import Unit

# The abilities that can undo a defeat.
SAVES = frozenset({"rebirth", "save-ally"})


def menu(table: Table, scenario: Scenario, due: list[Unit]) -> list[Action]:
    items = [action("Play a card", "play-card")] if table.units() else []
    if (
        scenario.board
        and len(due) == 1
        and due[0].army == "player" == table.defender
        and not due[0].paralyzed
    ):
        items += wall_breaking(table, due[0]).values()
    items.append(action("Add units", "add-units"))
    items += _returns(scenario).values()
    if scenario.board:
        items.append(action("Walls and obstacles", "change-ground"))
    return [*items, action("Round and decks", "change-combat"), action("End the combat now", "end-early")]


def _returns(scenario: Scenario) -> dict[str, Action]:
    return {
        id: action(
            f"Bring back {'your ' * (army == 'player')}{unit.nickname}", "bring-back", army=army, unit=id
        )
        for army, units in scenario.fallen.items()
        for id, unit in units.items()
    }


def revivals(scenario: Scenario, orders: Sequence[Order]) -> list[Action]:
    """When an ability may save a unit that has just fallen, the way back is under the thumb."""
    codes = {str(order.fields["code"]).partition(":")[0] for order in orders if order.do == "manual"}
    if codes.isdisjoint(SAVES):
        return []
    just_fallen = [order.fields["target"] for order in orders if order.do == "defeat"]
    return [bring_back for id, bring_back in _returns(scenario).items() if id in just_fallen]


def dock(table: Table, scenario: Scenario, options: Options, due: list[Unit]) -> tuple[str, list[Action]]:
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
    taps = those_that_apply(offered)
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
