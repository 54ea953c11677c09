"""The nine behaviour profiles, a line each, and which of them a creature plays."""

from dataclasses import dataclass

from emptychair.core.rules import Rule
from emptychair.games.dun import rules
from emptychair.games.dun.cards import Cards
from emptychair.games.dun.figures import LARGE, Creature, ProfileId


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    name: str
    disengage: Rule
    # After the heroes that it is engaged with, and the quest's target.
    priority: tuple[Rule, ...]
    push: Rule
    defend: Rule = rules.DEFEND_NONE


_LEADER, _EASIEST = rules.TARGET_LEADER, rules.TARGET_EASIEST
_ARMOR, _NEAREST = rules.TARGET_ARMOR, rules.TARGET_NEAREST
_USUAL = (_EASIEST, _ARMOR, _NEAREST)

MELEE = Profile("Melee", rules.DISENGAGE_NEVER, (_LEADER, *_USUAL), rules.PUSH_FOLLOW)
RANGED = Profile("Ranged", rules.DISENGAGE_RANGED, _USUAL, rules.PUSH_STAY, rules.DEFEND_SHOT)
SORCERER = Profile("Sorcerer", rules.DISENGAGE_CASTER, _USUAL, rules.PUSH_STAY, rules.DEFEND_DISPEL)
BATTLE = Profile("Battle sorcerer", rules.DISENGAGE_CASTER, _USUAL, rules.PUSH_STAY, rules.DEFEND_DISPEL)
ANIMAL = Profile("Animal or vermin", rules.DISENGAGE_NEVER, (_NEAREST, _ARMOR, _EASIEST), rules.PUSH_FOLLOW)
FLYING = Profile("Flying", rules.DISENGAGE_FLYER, _USUAL, rules.PUSH_FLYER)
UNDEAD = Profile("Undead", rules.DISENGAGE_NEVER, (_LEADER, *_USUAL), rules.PUSH_FOLLOW)
BERSERKER = Profile("Berserker", rules.DISENGAGE_NEVER, (_NEAREST, _EASIEST, _ARMOR), rules.PUSH_FOLLOW)
BIG = Profile("Large or huge", rules.DISENGAGE_LARGE, _USUAL, rules.PUSH_FOLLOW)

PROFILES: dict[ProfileId, Profile] = {
    "melee": MELEE,
    "ranged": RANGED,
    "sorcerer": SORCERER,
    "battle-sorcerer": BATTLE,
    "animal": ANIMAL,
    "flying": FLYING,
    "undead": UNDEAD,
    "berserker": BERSERKER,
    "large": BIG,
}
SORCERERS = (SORCERER, BATTLE)


def plays_as(creature: Creature) -> Profile:
    """By what is known so far. A rule calls `profile_of`."""
    if creature.profile != "leader":
        return RANGED if creature.profile == "melee" and creature.range else PROFILES[creature.profile]
    if creature.spells:
        return BATTLE
    return RANGED if creature.range else BIG if creature.size >= LARGE else MELEE


def profile_of(cards: Cards, creature: Creature) -> Profile:
    """Asks for whatever it turns on."""
    if creature.profile == "melee":
        cards.read(creature, "range")
    elif creature.profile == "leader":
        any(cards.read(creature, fact) for fact in ("spells", "range", "size"))
    return plays_as(creature)
