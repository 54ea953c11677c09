"""Rolling an attack or a cast, for either side."""

from dataclasses import dataclass

from pydantic import StrictBool

from emptychair.core.checking import Whole
from emptychair.core.errors import Refusal, look_up
from emptychair.core.rules import Rule
from emptychair.games.dun import chance, hitting, rules
from emptychair.games.dun.cards import Cards
from emptychair.games.dun.figures import MOST_CASTS, AttackKind, Creature, Figure, Spell
from emptychair.games.dun.options import Turn
from emptychair.games.dun.table import Declared, Table


def resolve(
    turn: Turn,
    table: Table,
    attacker: str,
    target: str,
    kind: AttackKind,
    spell: str | None = None,
    mod: Whole = 0,
    behind: StrictBool = False,
) -> None:
    if spell is not None and kind != "spell":
        raise Refusal(
            f"A {kind} attack casts no spell.", "Leave it out, or use 'kind: spell'.", ("with", "spell")
        )
    roll(turn, table, Declared(attacker, target, kind, spell, mod, behind))


def roll(turn: Turn, table: Table, declared: Declared) -> bool:
    """Whether the attacker won the roll, even if a shield then took the blow."""
    attacker, target = table.figure(declared.attacker, "attacker"), table.figure(declared.target, "target")
    table.require(attacker)
    table.require(target)
    if attacker is target and declared.kind != "spell":
        raise Refusal(f"{attacker.name} cannot attack itself.", "", ("with", "target"))
    blow = Blow(turn, Cards(turn, table), attacker, target, declared)
    return {"melee": blow.melee, "ranged": blow.shot, "spell": blow.cast}[declared.kind]()


@dataclass(slots=True)
class Blow:
    turn: Turn
    cards: Cards
    attacker: Figure
    target: Figure
    declared: Declared

    def melee(self) -> bool:
        cards, attacker, target = self.cards, self.attacker, self.target
        lead = cards.number(attacker, "combat") + self.declared.mod - cards.number(target, "combat")
        dice = self.turn.rolls(chance.ATTACK, 2, attacker, attacker.name)
        parry = self.turn.rolls(chance.DEFENSE, 2, target, target.name)
        lead += sum(dice) - sum(parry)
        dropped = " {target} drops a weapon." if parry == [1, 1] else ""
        if dice == [1, 1]:
            return self._tell(rules.HIT_MELEE, "miss", "{actor} misses, and drops a weapon." + dropped)
        if lead < 0 or not (lead or hitting.wins_a_tie(cards, attacker, target, behind=self.declared.behind)):
            return self._tell(rules.HIT_MELEE, "miss", "{actor} misses {target}." + dropped)
        return self._land(rules.HIT_MELEE, dice, "strength" if attacker.damage is None else "damage", dropped)

    def shot(self) -> bool:
        passed, dice = self._test("shooting")
        if not passed:
            return self._tell(rules.HIT_SHOT, "miss", "{actor}'s shot misses {target}.")
        return self._land(rules.HIT_SHOT, dice, "shot_damage")

    def cast(self) -> bool:
        caster, spell = spell_of(self.cards, self.attacker, self.declared.spell)
        self.turn.cite(rules.SPELL_TEST)
        if not self._test("intelligence")[0]:
            return self._tell(rules.SPELL, "miss", "{actor}'s spell fails, and costs no mana.")
        pay_for(self.cards, caster, spell)
        if not (spell.offensive and spell.damage):
            on = "" if self.target is caster else " on {target}"
            return self._tell(rules.SPELL, "hit", "{actor}'s spell works" + on + ". Apply its text.")
        shielded = spell.kind == "projectile" and bool(self._shield())
        return self._wound(rules.SPELL, spell.damage - shielded)

    def _test(self, attribute: str) -> tuple[bool, list[int]]:
        score = self.cards.number(self.attacker, attribute) + self.declared.mod
        dice = self.turn.rolls(chance.ATTACK, 2, self.attacker, self.attacker.name)
        self.turn.cite(rules.TEST)
        return chance.passes(dice, score), dice

    def _shield(self) -> int | None:
        if self.declared.behind or not self.cards.read(self.target, "shield"):
            return None
        self.turn.cite(rules.BLOCK)
        return self.target.shield

    def _land(self, rule: Rule, dice: list[int], damage: str, aside: str = "") -> bool:
        if dice != [6, 6] and (shield := self._shield()):
            needed = shield + (6 in dice)
            if needed <= 6 and self.turn.roll(chance.BLOCK, self.target, self.target.name) >= needed:
                return self._tell(rules.BLOCK, "blocked", "{target}'s shield blocks {actor}'s hit." + aside)
        return self._wound(rule, self.cards.number(self.attacker, damage), aside)

    def _wound(self, rule: Rule, count: int, aside: str = "") -> bool:
        needed = min(self.cards.number(self.target, "armor"), 6)
        dice = self.turn.rolls(chance.DAMAGE, count, self.target, f"wounds to {self.target.name}")
        wounds = sum(face >= needed for face in dice)
        wound(self.cards, self.target, wounds)
        self.turn.cite(rules.DAMAGE)
        text = hit_text(self.target) if wounds else "{actor} hits {target}, but does not wound."
        return self._tell(rule, "hit", text + aside, wounds)

    def _tell(self, rule: Rule, outcome: str, text: str, wounds: int = 0) -> bool:
        self.turn.order(
            "result", rule, text, actor=self.attacker, target=self.target, outcome=outcome, wounds=wounds
        )
        return outcome != "miss"


def hit_text(target: Figure) -> str:
    text = "{actor} hits {target} for {wounds} {wounds:wound/wounds}."
    return text if target.standing else text + " {target} is knocked out."


def wound(cards: Cards, figure: Figure, wounds: int) -> None:
    if wounds:
        figure.wounds = min(figure.wounds + wounds, cards.number(figure, "vitality"))
        figure.settle()


def spell_of(cards: Cards, caster: Figure, id: str | None) -> tuple[Creature, Spell]:
    """A spell that it can pay for and has casts left of."""
    place = ("with", "spell")
    if not isinstance(caster, Creature):
        raise Refusal(f"{caster.name} is a hero, and a hero's spell is rolled at the table.", "", place)
    if id is None:
        raise Refusal("This is missing.", "Name the spell.", place)
    spell = look_up(caster.spells, id, "spell", place)
    if spell.casts >= MOST_CASTS:
        raise Refusal(f"{caster.name} has used all {MOST_CASTS} casts of {spell.name}.", "", place)
    if spell.cost > cards.mana(caster):
        raise Refusal(f"{caster.name} has too little mana for {spell.name}.", "", place)
    return caster, spell


def pay_for(cards: Cards, caster: Creature, spell: Spell) -> None:
    caster.mana = cards.mana(caster) - spell.cost
    spell.casts += 1


def mark_effect(table: Table, declared: Declared) -> None:
    """Notes a lasting spell that has worked, so that the same creature does not get it twice."""
    caster, target = table.figure(declared.attacker), table.figure(declared.target)
    if isinstance(caster, Creature) and isinstance(target, Creature) and declared.spell:
        lasting = caster.spells[declared.spell].kind in ("protecting", "enhancing")
        if lasting and declared.spell not in target.effects:
            target.effects.append(declared.spell)
