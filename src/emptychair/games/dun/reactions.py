"""What a creature does in the heroes' turn: defensive shots and dispelling."""

from typing import Literal

from emptychair.games.dun import attacks, rules
from emptychair.games.dun.acting import Acting
from emptychair.games.dun.activation import find_engaged
from emptychair.games.dun.figures import Creature, Figure
from emptychair.games.dun.options import Turn
from emptychair.games.dun.table import Declared, Table


def defend(turn: Turn, table: Table, creature: str, hero: str, against: Literal["approach", "spell"]) -> None:
    actor, foe = table.creature(creature), table.hero(hero)
    table.require(foe)
    (meet_a_charge if against == "approach" else meet_a_spell)(turn, table, actor, foe)


def meet_a_spell(turn: Turn, table: Table, actor: Creature, caster: Figure) -> None:
    acting = Acting.begin(turn, table, actor)
    if acting.profile.defend is rules.DEFEND_DISPEL:
        text = "{actor} tries to dispel {target}'s spell. Roll for it."
        acting.say("dispel", rules.DEFEND_DISPEL, text, target=caster)
    else:
        acting.say("wait", rules.DEFEND_NONE, "{actor} does not dispel.")


def meet_a_charge(turn: Turn, table: Table, actor: Creature, hero: Figure) -> Declared | None:
    acting = Acting.begin(turn, table, actor)
    if acting.profile.defend is not rules.DEFEND_SHOT or not (range := acting.own("range")):
        acting.say("wait", rules.DEFEND_NONE, "{actor} has no defensive shot.")
        return None
    find_engaged(acting)
    if acting.engaged:
        acting.say("wait", rules.DEFEND_SHOT, "{actor} is engaged, so it cannot shoot.")
    elif not acting.ground.covers(hero, range):
        acting.say("wait", rules.DEFEND_SHOT, "{actor} has no shot at {_hero}.", _hero=hero)
    else:
        attacks.fire(acting, hero, acting.ground.shot(hero, range, 0), rules.DEFEND_SHOT)
    return acting.declared
