"""The profiles to read, from the rules that play them."""

from emptychair.core.screen import Card, Column, Note, Panel
from emptychair.games.dun import rules
from emptychair.games.dun.figures import ProfileId
from emptychair.games.dun.profiles import PROFILES, Profile

_ALWAYS = (rules.ATTACK_SUPPORT, rules.ATTACK_SPELL, rules.ATTACK_RANGED, rules.ATTACK_MELEE)
_STEPS = {
    rules.TARGET_LEADER: "Engaged with a Leader",
    rules.TARGET_EASIEST: "Easiest to hit",
    rules.TARGET_ARMOR: "Lowest Armor",
    rules.TARGET_NEAREST: "Nearest",
}
_HABITS = {
    "melee": [rules.PROFILE_WEAPON, rules.PUSH_LONG],
    "ranged": [rules.ACT_SHOOT],
    "sorcerer": [rules.ACT_SORCERER, rules.ACT_NO_MANA],
    "battle-sorcerer": [rules.ACT_BATTLE, rules.ACT_NO_MANA],
    "animal": [rules.ACT_FEAR],
    "flying": [rules.ACT_FLY],
    "berserker": [rules.ACT_RAGE, rules.ATTACK_SWEEP],
    "large": [rules.SETUP_UPGRADES, rules.ATTACK_SWEEP],
}


def behaviours() -> list[Panel]:
    return [
        Note([rule.text for rule in (*_ALWAYS, rules.ACT_ADVANCE)], "Every creature"),
        *(_card(id, profile) for id, profile in PROFILES.items()),
        Note([rules.PROFILE_LEADER.text], "Leader"),
    ]


def _card(id: ProfileId, profile: Profile) -> Card:
    columns = [Column("Target", ["Engaged, or the quest's", *(_STEPS[rule] for rule in profile.priority)])]
    reaction = [] if profile.defend is rules.DEFEND_NONE else [profile.defend]
    told = [*_HABITS.get(id, ()), profile.disengage, *reaction, profile.push]
    return Card(profile.name, columns, " ".join(rule.text for rule in told))
