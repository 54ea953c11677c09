"""Ability codes, such as `pierce:2`: what each means, and whether the app runs it."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from emptychair.core.errors import Refusal, look_up
from emptychair.core.rules import Rule
from emptychair.core.words import capital, listed, signed
from emptychair.files.text import packaged_rows
from emptychair.games.homm3.rules import RULES

_PATTERNS = {"N": r"-?\d{1,2}", "ROLL": "(-1|0|1)", "ROLLS": "(-1|0|1)(/(-1|0|1))*"}

# The abilities that the app runs, as a player reads them.
_CORE = {
    "no-retaliation": "Its attack draws no retaliation.",
    "retaliate-always": "It retaliates against every attack.",
    "no-penalty": "It takes no ranged penalty in its own activation.",
    "no-adjacent-penalty": "It takes no ranged penalty against a neighbour.",
    "shoot-twice": "It shoots a distant target a second time; some cards need a certain roll first.",
    "strike-twice": "It attacks once more after the retaliation.",
    "defense-on-roll": "It has +1 defense when the striker's die shows one of its faces.",
    "regen": "It sheds damage as its activation starts.",
    "drain": "It sheds damage after its attack.",
    "versus": "It has more attack against one kind of unit.",
    "elemental": "Its strikes ignore defense.",
    "pierce": "Its attack ignores some or all of the target's defense.",
    "paralyze-on-roll": "Its attack paralyzes when the die shows its face.",
    "paralyze-after": "After its attack one more die may paralyze the target.",
    "retaliation-paralyzes": "Its retaliation paralyzes; some cards need a roll for it.",
    "best-of-two": "It rolls two attack dice and keeps the higher.",
    "reroll": "It may reroll one face of the attack die; the bot rerolls only −1.",
    "roll-bonus": "It adds to its attack die.",
    "attack-on-roll": "It has +1 attack when its die shows one of its faces.",
    "retaliation-malus": "A retaliation against it has less attack.",
    "retaliation-worst-of-two": "A retaliation against it keeps the lower of two dice.",
    "defense-vs-retaliation": "It has more defense against a retaliation.",
    "damage-cap": "One strike can give it only so much damage.",
    "spell-resist": "It takes less damage from spells.",
    "immune": "Some spells or effects do nothing to it.",
    "no-damage": "Some spells or specialties cannot damage it.",
    "teleport": "Its move may end on any free cell.",
    "root": "An enemy that starts its activation next to it cannot move.",
    "tower": "It stands off the board, where only shots and cards reach it, with no penalty either way.",
}
RULE: dict[str, Rule] = {code: RULES.book(f"ability.{code}", text) for code, text in _CORE.items()}


@dataclass(frozen=True, slots=True)
class Legend:
    # As in "poison:N[:always]".
    pattern: str
    level: str
    meaning: str


LEGEND = {
    re.split(r"[:\[]", row["code"])[0]: Legend(row["code"], row["level"], row["meaning"])
    for row in packaged_rows(__package__, "ability_codes.csv")
}


@cache
def parse(abilities: tuple[str, ...]) -> dict[str, str]:
    """`("pierce:2", "root")` as `{"pierce": "2", "root": ""}`. A code given twice has its values joined."""
    parsed: dict[str, str] = {}
    for code, _, value in (ability.partition(":") for ability in abilities):
        parsed[code] = (
            f"{parsed[code]}/{value}" if code in ("immune", "no-damage") and code in parsed else value
        )
    return parsed


def faces(value: str) -> list[int]:
    """The die faces in `-1/0`."""
    return [int(face) for face in value.split("/")]


def describe(ability: str) -> str:
    code, *values = ability.split(":")
    if code in _CORE:
        return f"{title(ability)}. {_CORE[code]}"
    meaning = LEGEND[code].meaning.replace("`", "")
    for blank, value in zip(re.findall("[A-Z]+", LEGEND[code].pattern), values, strict=False):
        words = listed(map(signed, faces(value)), "or") if blank.startswith("ROLL") else value
        meaning = re.sub(rf"\b{blank}\b", words, meaning)
    return f"{title(ability)}. {meaning}"


def title(ability: str) -> str:
    code, *values = (re.sub(r"(?<=[a-z])-(?=[a-z])", " ", part) for part in ability.split(":"))
    return capital(f"{code}: {', '.join(values)}" if values else code)


def _checked(ability: str) -> str:
    pattern = look_up(LEGEND, ability.partition(":")[0], "ability").pattern
    shape = re.sub(
        "[A-Z]+", lambda blank: _PATTERNS.get(blank[0], "[^:]+"), pattern.replace("[", "(").replace("]", ")?")
    )
    if not re.fullmatch(shape, ability) and ability not in ("drain:all", "pierce:all"):
        raise Refusal(f"'{ability}' should have the form {pattern}.")
    return ability


Ability = Annotated[str, AfterValidator(_checked)]
