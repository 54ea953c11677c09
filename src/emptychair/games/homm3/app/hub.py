"""The scenario's hub, between combats, and the choice of which screen shows."""

from collections.abc import Sequence

from emptychair.core.screen import Action, Mark, Panel, Roster, Row, Scene, action
from emptychair.core.trace import Order
from emptychair.games.homm3.app import combat_screen
from emptychair.games.homm3.app.camp import reinforced
from emptychair.games.homm3.app.combats import scenario_of
from emptychair.games.homm3.app.marches import steps_offered
from emptychair.games.homm3.app.shelves import describe_hero, side_name, summary
from emptychair.games.homm3.options import Options
from emptychair.games.homm3.scenario import March, Rival, Scenario, enlist
from emptychair.games.homm3.table import Table

_AIMS = {"hero": "your hero", "site": "the mine or settlement", "town": "your town"}


def screen(table: Table, options: Options, orders: Sequence[Order]) -> Scene:
    scenario = scenario_of(table)
    match scenario.stage:
        case "placing":
            return combat_screen.placing_screen(table, scenario)
        case "combat":
            return combat_screen.combat_screen(table, scenario, options, orders)
    panels: list[Panel] = [_rivals(scenario), _army(scenario)]
    if scenario.march:
        return Scene(
            "The AI's map turn", panels, *_march(scenario.march), [action("End its turn", "call-off")]
        )
    active = {id: rival for id, rival in scenario.rivals.items() if not rival.beaten}
    moves = [action("Fight neutrals", "fight-neutrals")]
    if len(active) == 1:
        moves += _rival_moves(next(iter(active)))
    prompt = "Every AI hero is beaten." if scenario.rivals and not active else "Play your turn on the map."
    return Scene("On the map", panels, prompt, moves, may_end=True)


def _march(march: March) -> tuple[str, list[Action]]:
    if march.attacks:
        return "The AI hero attacks you.", [
            action("Set the combat up", "fight-hero", rival=march.rival, attacker="bot")
        ]
    prompt = f"{march.mp} MP left. What is next on its shortest way to {_AIMS[march.goal]}?"
    return prompt, [action(label, "march", onto=step) for step, label in steps_offered(march).items()]


def _rival_moves(id: str) -> list[Action]:
    return [
        action("Fight the AI hero", "fight-hero", rival=id),
        action("AI's map turn", "begin-march", rival=id),
    ]


def _rivals(scenario: Scenario) -> Roster:
    several = sum(not rival.beaten for rival in scenario.rivals.values()) > 1

    def row(id: str, rival: Rival) -> Row:
        return Row(
            id,
            rival.name,
            side="bot",
            icon="crown",
            note=describe_hero(rival.hero),
            state="out"
            if rival.beaten
            else "active"
            if scenario.march and scenario.march.rival == id
            else "ready",
            marks=[Mark("Beaten", "skull")] if rival.beaten else [],
            tap=action(f"Correct {rival.name}", "change-rival", rival=id),
            buttons=_rival_moves(id) if several and not rival.beaten and not scenario.march else [],
        )

    return Roster(
        "AI heroes",
        [row(*entry) for entry in scenario.rivals.items()],
        [action("Add", "add-rivals", _icon="plus")],
    )


def _army(scenario: Scenario) -> Roster:
    change = action("Change" if scenario.army else "Recruit", "change-army")
    rows = [
        Row(
            f"recruit-{n}",
            unit.title,
            side="player",
            icon=unit.type,
            note=summary(unit.face()),
            tap=change,
            buttons=[action("Reinforce", "reinforce", _icon="flip", place=n)]
            if reinforced(scenario.army[n])
            else [],
        )
        for n, unit in enumerate(map(enlist, scenario.army))
    ]
    return Roster(f"Your army, hero level {scenario.level}", rows, [change])


def checklist(table: Table) -> list[str]:
    scenario = scenario_of(table)
    reserve = [f"In your army: {unit.title}, {side_name(unit.side)}" for unit in map(enlist, scenario.army)]
    rivals = [f"On the map: {rival.name}" for rival in scenario.rivals.values() if not rival.beaten]
    return [*combat_screen.checklist(table), f"Your hero is at level {scenario.level}", *reserve, *rivals]
