"""The taps of a combat: the bot's next activation, and the player's own units."""

from emptychair.core.checking import Whole
from emptychair.core.errors import Refusal
from emptychair.games.homm3 import activation, hand, initiative, rules, siege
from emptychair.games.homm3.attack import check_target, make_attack, targets_from_here
from emptychair.games.homm3.battlefield import Cell
from emptychair.games.homm3.options import Turn
from emptychair.games.homm3.reach import Paths, is_rooted
from emptychair.games.homm3.table import Active, Table
from emptychair.games.homm3.units import Unit


def proceed(turn: Turn, table: Table, first: str | None = None) -> None:
    """The bot's activation, or a paralyzed unit's lost one. `first` settles a tie with the same tap."""
    tied = {unit.id: unit for unit in initiative.due(table)}
    if unit := tied.get(first or ""):
        text = "{actor} {actor:activates/activate}."
        turn.order("activate", rules.INIT_PICK, text, actor=unit, army=unit.army)
    else:
        unit = initiative.next_unit(turn, table)
    if unit and (unit.army == "bot" or unit.paralyzed):
        activation.run(turn, table, unit)
    elif unit:
        take_up(turn, table, unit.id)


def next_round(turn: Turn, table: Table) -> None:
    initiative.new_round(turn, table)


def state_of(table: Table, unit: Unit) -> Active:
    """What a player's unit may still do, whether or not its activation has begun."""
    if table.active and table.active.unit == unit.id:
        return table.active
    return Active(unit.id, unit.speed, may_defend=not unit.defending, may_move=not is_rooted(table, unit))


def paths_of(table: Table, unit: Unit) -> Paths:
    return Paths(table, unit, rooted=not state_of(table, unit).may_move)


def targets_of(table: Table, unit: Unit) -> list[Unit]:
    """The foes that a player's unit can still attack in this activation."""
    if not state_of(table, unit).may_attack:
        return []
    if unit.ranged:
        return targets_from_here(table, unit)
    paths = paths_of(table, unit)
    return [foe for foe in table.foes(unit) if paths.approaches(foe.at)]


def walls_of(table: Table, unit: Unit) -> list[str]:
    """The walls and gate that it can still destroy."""
    return siege.breakable(table, unit, paths_of(table, unit)) if state_of(table, unit).may_attack else []


def take_up(turn: Turn, table: Table, unit: str) -> None:
    """Begins a player's unit's activation, where several are tied for it."""
    own = table.unit(unit, "player")
    if own.paralyzed:
        activation.run(turn, table, own)
    else:
        _acting(turn, table, unit)


def _acting(turn: Turn, table: Table, id: str) -> tuple[Unit, Active]:
    unit = table.unit(id, "player")
    if unit.acted or (table.active and table.active.unit != id):
        raise Refusal(f"It is not the turn of {unit.name}.")
    if not table.active:
        table.active = state_of(table, unit)
        activation.begin(turn, unit)
    return unit, table.active


def move(turn: Turn, table: Table, unit: str, to: Cell) -> None:
    own, active = _acting(turn, table, unit)
    _walk(turn, table, own, active, to)
    if own.ranged:  # Its one step comes after its attack, or in place of it.
        if not active.may_attack:
            activation.finish(table, own, active.initiative)
        active.may_attack = False


def _walk(turn: Turn, table: Table, unit: Unit, active: Active, to: str) -> None:
    paths = paths_of(table, unit)
    if to not in paths.in_one_move():
        raise Refusal(f"{unit.nickname} cannot get to {to}.")
    unit.at, active.may_move = to, False
    turn.order(
        "move", rules.MOVE, "{actor} {actor:moves/move} to {to}.", actor=unit, to=to, path=paths.route(to)
    )


def _step_up(turn: Turn, table: Table, unit: Unit, active: Active, goal: str | None) -> None:
    """Moves next to the goal, if it is not there already."""
    cells = paths_of(table, unit).approaches(goal)
    if not active.may_attack or not cells:
        raise Refusal(f"{unit.nickname} cannot attack that now.")
    if unit.at not in cells:
        text = "From which cell {about:does/do} {about} attack?"
        _walk(
            turn,
            table,
            unit,
            active,
            cells[0] if len(cells) == 1 else turn.ask("attack-from", text, cells, unit),
        )


def strike(turn: Turn, table: Table, unit: str, target: str) -> None:
    own, active = _acting(turn, table, unit)
    foe = table.unit(target, "bot")
    if not own.ranged or not active.may_attack:
        _step_up(turn, table, own, active, foe.at)
    check_target(table, own, foe)
    shot = own.ranged
    make_attack(turn, table, own, foe, rules.STRIKE)
    active.may_attack = active.may_defend = False
    # A few packs stop being ranged when the retaliation flips them.
    may_step = shot and own.ranged and table.stands(own) and paths_of(table, own).in_one_move()
    if table.winner() or not may_step:
        activation.finish(table, own, active.initiative)


def break_wall(turn: Turn, table: Table, unit: str, at: Cell) -> None:
    own, active = _acting(turn, table, unit)
    if at not in siege.breakable(table, own, paths_of(table, own)):
        raise Refusal(f"{own.nickname} cannot destroy anything at {at}.")
    _step_up(turn, table, own, active, at)
    siege.destroy(turn, table, own, at, rules.SIEGE_WALLS)
    activation.finish(table, own, active.initiative)


def defend(turn: Turn, table: Table, unit: str) -> None:
    own, active = _acting(turn, table, unit)
    if not active.may_defend:
        raise Refusal(f"{own.nickname} cannot defend in this activation.")
    activation.defend(turn, own, rules.DEFEND)
    activation.finish(table, own, active.initiative)


def done(turn: Turn, table: Table, unit: str) -> None:
    own, active = _acting(turn, table, unit)
    if not table.has_board:  # Its attack was rolled on the real table.
        own.next_attack = 0
    turn.order("done", rules.INIT_ORDER, "{actor} {actor:is/are} done.", actor=own)
    activation.finish(table, own, active.initiative)


def play_card(
    turn: Turn, table: Table, effect: hand.Effect, unit: str, amount: Whole = 1, source: hand.Source = "other"
) -> None:
    if effect == "reroll":
        raise Refusal("No die is about to be rolled.", "Play a reroll when a strike waits for its roll.")
    hand.resolve(turn, table, hand.Played(effect, unit, amount, source).check(table))
