"""A unit's whole activation by the bot's rules."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from emptychair.core.ladders import Ladder, step
from emptychair.core.rules import Rule
from emptychair.games.homm3 import handover, movement, reminders, rules, siege, wounds
from emptychair.games.homm3.abilities import RULE
from emptychair.games.homm3.ai_cards import play_ai_card
from emptychair.games.homm3.attack import check_target, make_attack
from emptychair.games.homm3.options import Turn
from emptychair.games.homm3.reach import Measured, Reach, is_rooted
from emptychair.games.homm3.table import Last, Table
from emptychair.games.homm3.targeting import Aim, possible_targets, reach_of, take_aim
from emptychair.games.homm3.units import Unit


@dataclass(slots=True)
class Activation:
    turn: Turn
    table: Table
    unit: Unit
    may_defend: bool = True
    rooted: bool = field(init=False)
    # Both wait until they are needed, since an AI card may remove a unit first.
    _reach: Reach | None = None
    _aim: Aim | None = None

    def __post_init__(self) -> None:
        self.rooted = is_rooted(self.table, self.unit)

    @property
    def reach(self) -> Reach:
        self._reach = self._reach or reach_of(self.turn, self.table, self.unit, self.rooted)
        return self._reach

    def aim(self) -> Aim | None:
        """Worked out once, even if a spell asks for it before the attack does."""
        self._aim = self._aim or take_aim(self.table, self.reach)
        return self._aim

    def aim_unless_walled_off(self) -> Aim | None:
        return None if self.walls_to_break() or self.is_shut_off() else self.aim()

    def walls_to_break(self) -> list[str]:
        table, unit, reach = self.table, self.unit, self.reach
        if not (self.turn.options.breach and unit.army == table.attacker and isinstance(reach, Measured)):
            return []
        if reach.in_reach(possible_targets(table, unit)):
            return []
        return siege.breakable(table, unit, reach.paths)

    def is_shut_off(self) -> bool:
        if not self.table.fortifications or self.unit.ranged:
            return False
        return not self.reach.with_a_route(possible_targets(self.table, self.unit))


@step(rules.SIEGE_BOT, "Break in, with nobody in reach")
def breach(acting: Activation) -> bool:
    turn, table, unit, reach = acting.turn, acting.table, acting.unit, acting.reach
    if not isinstance(reach, Measured):
        return False
    pick = siege.BREACH.pick(turn, siege.Assault(table.gate, reach.paths), acting.walls_to_break(), unit)
    if not pick or not movement.close_in(turn, unit, reach.paths, pick.winner):
        return False
    siege.destroy(turn, table, unit, pick.winner, rules.SIEGE_BOT)
    return True


@step(rules.SIEGE_BOT, "Hold, with no route to anyone")
def hold(acting: Activation) -> bool:
    if not acting.is_shut_off():
        return False
    (defend if acting.may_defend else wait)(acting.turn, acting.unit, rules.SIEGE_BOT)
    return True


@step(rules.ACTIVATION, "Attack or advance")
def engage(acting: Activation) -> bool:
    turn, table, unit, reach = acting.turn, acting.table, acting.unit, acting.reach
    if not (aim := acting.aim()):
        return False
    if not isinstance(reach, Measured):
        handover.name_target(table, reach, aim)
        if aim.attacks:
            handover.leave_attack_to_player(turn, table, unit, aim.target)
        return True
    if not aim.attacks:
        return movement.advance(turn, unit, reach.paths, aim.target)
    if not unit.ranged and not movement.close_in(turn, unit, reach.paths, aim.target.at or ""):
        return False
    make_attack(turn, table, unit, aim.target, aim.rule)
    return True


IN_A_SIEGE = Ladder("siege", "What {about} will do in the siege", [breach, hold, engage])


def run(turn: Turn, table: Table, unit: Unit) -> None:
    """The simulator runs the player's units by this too."""
    began, may_defend = unit.speed, not unit.defending
    if begin(turn, unit):
        acting = Activation(turn, table, unit, may_defend)
        if table.enemy == "hero" and unit.army == "bot":
            play_ai_card(turn, table, unit, acting.aim_unless_walled_off)
        if not table.winner():
            acted = IN_A_SIEGE.climb(turn, acting, unit) if table.fortifications else engage.attempt(acting)
            if not acted:
                wait(turn, unit, rules.NO_DEFEND)
    finish(table, unit, began)


def begin(turn: Turn, unit: Unit) -> bool:
    """What comes before a unit of either army acts. False if it loses the activation."""
    if unit.paralyzed:
        unit.paralyzed = False
        text = "{actor} {actor:is/are} paralyzed: skip the activation, and take the token off."
        turn.order("skip", rules.PARALYSIS, text, actor=unit)
        return False
    if unit.defending:
        unit.defending = False
        turn.order("drop-token", rules.ACTIVATION, "Take the Defense token off {actor}.", actor=unit)
    if "regen" in unit.can:
        wounds.heal(turn, unit, int(unit.can["regen"]), RULE["regen"])
    reminders.remind(turn, unit, reminders.AT_ACTIVATION)
    return True


def finish(table: Table, unit: Unit, initiative: int) -> None:
    unit.acted, table.last, table.active = True, Last(unit.army, initiative), None


def defend(turn: Turn, unit: Unit, rule: Rule) -> None:
    unit.defending = True
    turn.order("defend", rule, "{actor} {actor:takes/take} a Defense token.", actor=unit)


def wait(turn: Turn, unit: Unit, rule: Rule) -> None:
    turn.order("wait", rule, "{actor} {actor:does/do} nothing more.", actor=unit)


# The procedures that a position can name.


def activate(turn: Turn, table: Table, unit: str) -> None:
    run(turn, table, table.unit(unit, "bot"))


def target(turn: Turn, table: Table, unit: str) -> None:
    acting = Activation(turn, table, table.unit(unit, "bot"))
    if aim := acting.aim_unless_walled_off():
        handover.name_target(table, acting.reach, aim)


def ai_card(
    turn: Turn, table: Table, unit: str, draws: Annotated[int, Field(strict=True, ge=1, le=99)] = 1
) -> None:
    active = table.unit(unit, "bot")
    for _ in range(draws):
        play_ai_card(turn, table, active, Activation(turn, table, active).aim_unless_walled_off)


def attack(turn: Turn, table: Table, unit: str, target: str) -> None:
    attacker, victim = table.unit(unit), table.unit(target)
    check_target(table, attacker, victim)
    began = attacker.speed
    make_attack(turn, table, attacker, victim, rules.TARGET_TIER if attacker.army == "bot" else rules.STRIKE)
    finish(table, attacker, began)
