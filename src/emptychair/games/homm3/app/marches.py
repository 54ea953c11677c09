"""An AI hero's map turn with no map in the app: the player moves the figure, and the app counts its MP."""

from typing import Literal

from emptychair.core.errors import Refusal, look_up
from emptychair.core.words import Word
from emptychair.games.homm3 import hero_turn, rules
from emptychair.games.homm3.app.combats import scenario_of
from emptychair.games.homm3.options import Turn
from emptychair.games.homm3.scenario import March
from emptychair.games.homm3.table import Table

Step = Literal["field", "tile", "site", "hidden", "holding", "hero", "stop"]

# What the next step of its shortest route comes to.
STEPS: dict[Step, str] = {
    "field": "An ordinary field",
    "site": "A mine or other site",
    "tile": "A field on another tile",
    "hidden": "A face-down tile",
    "holding": "Your town or settlement",
    "hero": "Your hero",
    "stop": "It has no route",
}


def begin_march(turn: Turn, table: Table, rival: str) -> None:
    scenario = scenario_of(table)
    look_up(scenario.rivals, rival, "AI hero")
    scenario.march = March(rival)
    scenario.march.goal = hero_turn.ask_goal(turn)


def march(turn: Turn, table: Table, onto: Step) -> None:
    scenario = scenario_of(table)
    if not (underway := scenario.march):
        raise Refusal("No AI hero is taking its turn.")
    underway.mp = 0 if onto == "stop" else max(underway.mp - 1, 0)
    if onto == "hero" or (onto == "holding" and hero_turn.is_garrisoned(turn)):
        underway.mp, underway.attacks = 0, True
        hero_turn.start_combat(turn, Word(onto, "your hero's field" if onto == "hero" else "your gates"))
        return
    if onto in ("site", "holding"):
        hero_turn.flag(turn, Word(onto, "the site"))
    elif onto == "hidden":
        hero_turn.discover(turn, Word(onto, "the tile, without moving"))
    elif onto != "stop":
        turn.order("step", rules.MAP_ROUTE, "The AI hero takes a step.", goal=underway.goal)

    if not underway.mp:
        scenario.march = None
        turn.order("end-turn", rules.MAP_ROUTE, "The AI hero's turn is over.")
    elif onto != "field" and underway.goal != "hero":  # Once it hunts the player's hero, it keeps to that.
        underway.goal = hero_turn.ask_goal(turn)


def call_off(table: Table) -> str:
    scenario_of(table).march = None
    return "the AI hero's turn ended"
