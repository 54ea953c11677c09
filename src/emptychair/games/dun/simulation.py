"""A fight on a map, played out with the heroes as melee or ranged creatures."""

from dataclasses import fields

from emptychair.core.errors import Refusal
from emptychair.core.simulation import Simulation
from emptychair.core.words import those_that_apply
from emptychair.games.dun import activation, muster, pushing, reactions, resolving
from emptychair.games.dun.figures import Creature, Figure
from emptychair.games.dun.options import Options, Turn
from emptychair.games.dun.profiles import RANGED, plays_as
from emptychair.games.dun.table import Declared, Side, Table

SIDES: tuple[Side, Side] = ("heroes", "creatures")


def prepare(_: Turn, table: Table) -> None:
    if table.map is None:
        raise Refusal("A simulation needs a map.", "Draw one, and give each figure its square.", ("map",))
    if winner(table):
        raise Refusal("A fight needs a hero and a creature standing on the map.")
    for id, hero in table.heroes.items():
        table.heroes[id] = Creature(**{field.name: getattr(hero, field.name) for field in fields(Figure)})
    table.declared = None


def advance(turn: Turn, table: Table) -> None:
    side = table.heroes if table.stage == "heroes" else table.creatures
    waiting = [f for f in side.values() if isinstance(f, Creature) and table.in_play(f) and not f.acted]
    if waiting:
        _take_a_turn(turn, table, muster.in_order(waiting)[0])
        return
    for figure in side.values():
        figure.acted = False
    table.round += table.stage == "creatures"
    table.stage = "creatures" if table.stage == "heroes" else "heroes"


def _take_a_turn(turn: Turn, table: Table, actor: Creature) -> None:
    # Turning is free, so from its first turn on a figure keeps its back guarded.
    actor.acted, actor.facing, start = True, None, actor.at
    if not (declared := activation.run(turn, table, actor)):
        return
    target = table.figure(declared.target)
    charged = declared.kind == "melee" and actor.at != start
    if charged and isinstance(target, Creature) and plays_as(target) is RANGED:
        # The defensive shot is taken at where the charge began.
        end, actor.at = actor.at, start
        shot = reactions.meet_a_charge(turn, table, target, actor)
        actor.at = end
        if shot:
            carry_out(turn, table, shot)
    if actor.standing:
        carry_out(turn, table, declared)


def carry_out(turn: Turn, table: Table, declared: Declared) -> None:
    """The roll, and what follows from winning it."""
    if not resolving.roll(turn, table, declared):
        return
    resolving.mark_effect(table, declared)
    attacker, target = table.figure(declared.attacker), table.figure(declared.target)
    if declared.kind == "melee" and isinstance(attacker, Creature) and target.standing:
        pushing.press_on(turn, table, attacker, target)


def standing(table: Table) -> dict[str, int]:
    return {side: sum(map(table.in_play, getattr(table, side).values())) for side in SIDES}


def winner(table: Table) -> str | None:
    left = standing(table)
    return None if all(left.values()) else max(left, key=left.__getitem__)


def left_out(table: Table) -> list[str]:
    creatures = table.creatures.values()
    notes = [
        (True, "The heroes fight as melee or ranged creatures would, with no skills, spells or items."),
        (True, "The modifiers and the damage roll are our stand-ins for the rule book's."),
        (any(c.skills or c.profile == "berserker" for c in creatures), "Skills have no effect."),
        (any(c.spells for c in creatures), "A spell does nothing but its damage, and no mana is recovered."),
        (any(map(muster.buys_upgrades, creatures)), "Large creatures get no further upgrades."),
        ("+" in (table.map or ""), "Nobody opens a door."),
    ]
    return those_that_apply(notes)


def seat(table: Table) -> None:
    table.in_app = True


SIMULATION = Simulation[Table, Options](
    sides=SIDES,
    prepare=prepare,
    advance=advance,
    winner=winner,
    round=lambda table: table.round,
    standing=standing,
    left_out=left_out,
    has_odds=lambda table: table.map is not None and not winner(table),
    seat=seat,
)
