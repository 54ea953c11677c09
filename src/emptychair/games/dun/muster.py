"""Placing a creature, and the order in which they all act."""

from emptychair.games.dun import chance, rules
from emptychair.games.dun.cards import Cards
from emptychair.games.dun.figures import Creature
from emptychair.games.dun.options import Turn
from emptychair.games.dun.profiles import RANGED, SORCERERS, plays_as, profile_of
from emptychair.games.dun.table import Table


def setup(turn: Turn, table: Table, creature: str) -> None:
    actor = table.creature(creature)
    if buys_upgrades(actor):
        buy_upgrades(turn, table, actor)
    else:
        rule = rules.PROFILE_LEADER if actor.is_leader else rules.SETUP_NONE
        turn.order("wait", rule, "{actor} needs no set-up.", actor=actor)


def buys_upgrades(creature: Creature) -> bool:
    return creature.profile == "large" and not creature.is_leader


def buy_upgrades(turn: Turn, table: Table, actor: Creature) -> None:
    before = table.reserve
    for vp in sorted(turn.rolls(chance.UPGRADE, 3, actor, "upgrades"), reverse=True):
        if vp <= table.reserve:
            table.reserve -= vp
            text = "Give {actor} an upgrade worth {vp} VP. That leaves {_left} in the reserve."
            turn.order("upgrade", rules.SETUP_UPGRADES, text, actor=actor, vp=vp, _left=table.reserve)
    if table.reserve == before:
        turn.order(
            "wait", rules.SETUP_UPGRADES, "The reserve can pay for no upgrade for {actor}.", actor=actor
        )


def _acts_late(creature: Creature) -> bool:
    return plays_as(creature) not in (RANGED, *SORCERERS)


def in_order(creatures: list[Creature]) -> list[Creature]:
    """By what is known so far. Equals stay as they are listed."""
    return sorted(creatures, key=lambda creature: (_acts_late(creature), -creature.vp))


def settle_order(cards: Cards, creatures: list[Creature]) -> list[Creature]:
    """Asks for VP only where different kinds compete for a place."""
    for creature in creatures:
        profile_of(cards, creature)
    for creature in creatures:
        if "vp" in creature.unknown and any(
            other.kind != creature.kind and _acts_late(other) == _acts_late(creature) for other in creatures
        ):
            cards.read(creature, "vp")
    return in_order(creatures)


def order(turn: Turn, table: Table) -> None:
    standing = [creature for creature in table.creatures.values() if table.in_play(creature)]
    for place, creature in enumerate(settle_order(Cards(turn, table), standing), 1):
        turn.order("next", rules.ORDER, "{_place}. {actor}", actor=creature, _place=place)
