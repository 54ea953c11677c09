"""The real table is the truth: each of these makes the app's copy agree with it, and says what changed."""

from typing import Annotated, Literal

from pydantic import Field

from emptychair.core.checking import Count, Positive, Whole
from emptychair.core.errors import Refusal
from emptychair.core.words import listed
from emptychair.games.homm3 import muster, siege
from emptychair.games.homm3.app.camp import reinforced
from emptychair.games.homm3.app.combats import call_up, join, scenario_of
from emptychair.games.homm3.battlefield import HOME, Army, Cell
from emptychair.games.homm3.decks import AiCardId, SpellId
from emptychair.games.homm3.scenario import Recruit, enlist
from emptychair.games.homm3.table import Table
from emptychair.games.homm3.units import Unit

Flag = Literal["acted", "retaliated", "defending", "paralyzed"]
FLAGS: tuple[Flag, ...] = ("acted", "retaliated", "defending", "paralyzed")
Ground = Literal["open", "obstacle", "wall", "gate"]


def change_unit(
    table: Table,
    unit: str,
    damage: Count,
    marks: list[Flag],
    showing: Literal["pack", "few", "gone"],
    next_attack: Whole,
    next_defense: Whole,
    initiative_mod: Whole,
    attack: Count,
    defense: Count,
    health: Positive,
    initiative: Count,
    at: Cell | None = None,
) -> str:
    changed = table.unit(unit)
    if showing == "gone":
        return remove(table, unit)
    changed.attack, changed.defense, changed.health, changed.initiative = attack, defense, health, initiative
    if (showing == "pack") != bool(changed.back):
        flip(table, unit)
    if damage >= changed.health:
        raise Refusal(
            f"{damage} damage reaches the health of {changed.name}.", "Flip or remove the unit instead."
        )
    changed.at, changed.damage = at or changed.at, damage
    changed.next_attack, changed.next_defense, changed.initiative_mod = (
        next_attack,
        next_defense,
        initiative_mod,
    )
    for flag in FLAGS:
        setattr(changed, flag, flag in marks)
    if table.active and table.active.unit == unit and changed.acted:
        table.active = None
    table.check()
    return f"{changed.name} corrected"


def pack_of(table: Table, unit: Unit) -> Unit | None:
    """A Few as it would be on its Pack side, if it has one."""
    if unit.card and (pack := reinforced(f"{unit.card}:{unit.side}")):
        return enlist(pack)
    recruit = table.scenario.fielded.get(unit.id) if table.scenario else None
    return fielded if recruit and (fielded := enlist(recruit)).back else None


def flip(table: Table, unit: str) -> str:
    flipped = table.unit(unit)
    if flipped.back:
        flipped.show(flipped.back)
    elif pack := pack_of(table, flipped):
        flipped.show(pack.face(), pack.back)
    else:
        raise Refusal(f"{flipped.nickname} have no other side.")
    flipped.damage = 0
    return f"{flipped.name} flipped to the {'Pack' if flipped.back else 'Few'} side"


def toggle_paralysis(table: Table, unit: str) -> str:
    changed = table.unit(unit)
    changed.paralyzed = not changed.paralyzed
    return f"{changed.name} {'paralyzed' if changed.paralyzed else 'no longer paralyzed'}"


def clear_defense(table: Table, unit: str) -> str:
    changed = table.unit(unit)
    changed.next_defense = 0
    return f"the defense bonus of {changed.name} spent"


def remove(table: Table, unit: str) -> str:
    removed = table.unit(unit)
    table.remove(removed)
    return f"{removed.name} removed"


def bring_back(table: Table, army: Army, unit: str) -> str:
    scenario = scenario_of(table)
    if not (returned := scenario.fallen.get(army, {}).pop(unit, None)):
        raise Refusal("That unit fell in the move that is still going on.", "Finish the move first.")
    table.defeated.remove(unit)
    returned.id, returned.army, returned.damage = unit, army, min(returned.damage, returned.health - 1)
    taken = {*(other.at for other in table.units()), *table.walls, *table.obstacles}
    if scenario.board and not returned.is_tower and (not returned.at or returned.at in taken):
        returned.at = muster.free_cell(table, returned, army)
    table.army(army)[unit] = returned
    return f"{returned.name} brought back"


def add_units(
    table: Table, army: Army, units: Annotated[list[Recruit], Field(max_length=8)], summoned: bool = False
) -> str:
    scenario = scenario_of(table)
    if not units or len(table.army(army)) + len(units) > 20:
        raise Refusal("Pick a unit to add." if not units else "An army holds 20 units at most.")
    if army == "player" and not summoned:
        call_up(scenario, units)
    added = [join(table, army, recruit) for recruit in units]
    for unit in added:
        if summoned:
            scenario.fielded.pop(unit.id, None)
        if scenario.board and not unit.is_tower and (army == "player" or scenario.stage == "combat"):
            unit.at = muster.free_cell(table, unit, army)
    return f"{listed(unit.name for unit in added)} added"


def change_ground(table: Table, cell: Cell, ground: Ground) -> str:
    standing = [unit for unit in table.units() if unit.at == cell]
    if standing and ground in ("wall", "obstacle"):
        raise Refusal(f"That cell is taken by {standing[0].name}.", "Move the unit first.")
    was_fortified = bool(table.fortifications)
    siege.take_down(table, cell)
    table.obstacles = [other for other in table.obstacles if other != cell]
    if ground == "gate":
        table.gate = cell
    elif ground != "open":
        (table.walls if ground == "wall" else table.obstacles).append(cell)
    for tower in siege.unsupported_towers(table) if was_fortified else []:
        table.remove(tower)
    return f"the ground at {cell} corrected"


def change_combat(
    table: Table,
    round: Positive,
    attacker: Army,
    time_limit: bool,
    pending_attack: Whole = 0,
    ai_deck: list[AiCardId] | None = None,
    spell_deck: list[SpellId] | None = None,
) -> str:
    table.round, table.attacker, table.time_limit = round, attacker, time_limit
    table.pending_attack, table.ai_deck, table.spell_deck = pending_attack, ai_deck, spell_deck
    return "the combat corrected"


def stand(table: Table, unit: str, to: Cell) -> str:
    """Arranges the player's units before the combat. Two of them swap."""
    moved = table.unit(unit, "player")
    if to not in HOME["player"]:
        raise Refusal("Your units start in your own two rows.")
    for other in table.player.values():
        if other.at == to:
            other.at = moved.at
    moved.at = to
    return f"{moved.name} placed on {to}"


def leave_out(table: Table, unit: str) -> str:
    """Before the combat, sends a unit back to the waiting army."""
    scenario, spared = scenario_of(table), table.unit(unit, "player")
    del table.player[unit]
    if unit in scenario.fielded:
        scenario.army.append(scenario.fielded.pop(unit))
    return f"{spared.name} left out"
