"""The steps of the five cards that have a counter. `ladders` puts them in order."""

from collections.abc import Callable

from emptychair.core.ladders import step
from emptychair.core.rules import Rule
from emptychair.games.undaunted import combat, rules, scouting, victory
from emptychair.games.undaunted.cards import FOG
from emptychair.games.undaunted.deck import can_draw, draw_into_row
from emptychair.games.undaunted.movement import closer, may_move, scout_along, step_to_best
from emptychair.games.undaunted.objectives import first_steps, may_control, progress
from emptychair.games.undaunted.sides import put
from emptychair.games.undaunted.targeting import MARKER, target_of, target_within
from emptychair.games.undaunted.units import Play, Unit


def _attack(play: Play, target: Unit | None, rule: Rule) -> bool:
    return target is not None and combat.attack(play, target, rule)


def _steps_toward(play: Play, target: Unit | None) -> list[str]:
    if not target or not may_move(play.turn, play):
        return []
    return closer(play, [target.at], stalking="stalk" in play.card.actions)


def _close_in(play: Play, target: Unit | None, rule: Rule) -> bool:
    return step_to_best(play, play, _steps_toward(play, target), rule, target or "")


def _advance(play: Play, rule: Rule) -> bool:
    if not (objective := progress(play.turn, play, lambda tile: sorted(first_steps(play, tile)))):
        return False
    play.turn.cite(rules.OBJECTIVE_PATH)
    return step_to_best(play, play, first_steps(play, objective), rule, objective)


def _scout(play: Play, path: Callable[[Play], list[str]], rule: Rule) -> bool:
    return may_move(play.turn, play) and scout_along(play.turn, play, path(play), rule)


@step(rules.RIFLEMAN_CONTROL, "Control the objective that it stands on")
def rifleman_control(play: Play) -> bool:
    if not may_control(play.turn, play):
        return False
    text = "{actor} takes control of {tile}."
    if play.at in play.enemy.controlled:
        text += " Turn {_whose} marker there to scouted."
    play.table.give_control(play.side, play.at)
    play.turn.order(
        "control", rules.RIFLEMAN_CONTROL, text, actor=play, tile=play.at, _whose=play.enemy.whose
    )
    victory.check(play.turn, play.table)
    return True


@step(rules.RIFLEMAN_ADVANCE, "Move toward its objective")
def rifleman_advance(play: Play) -> bool:
    return _advance(play, rules.RIFLEMAN_ADVANCE)


@step(rules.RIFLEMAN_DEFEND, "Move toward an objective that you are near")
def rifleman_defend(play: Play) -> bool:
    return _advance(play, rules.RIFLEMAN_DEFEND)


@step(rules.RIFLEMAN_ATTACK, "Attack")
def rifleman_attack(play: Play) -> bool:
    return _attack(play, target_of(play), rules.RIFLEMAN_ATTACK)


@step(rules.RIFLEMAN_ATTACK, "Attack, unless at 9 or more and it can close in")
def rifleman_attack_if_near(play: Play) -> bool:
    can_close_in = _steps_toward(play, target_within(play, 9))
    return not can_close_in and _attack(play, target_of(play), rules.RIFLEMAN_ATTACK)


@step(rules.RIFLEMAN_CLOSE, "Move closer to its target")
def rifleman_close(play: Play) -> bool:
    return _close_in(play, target_of(play), rules.RIFLEMAN_CLOSE)


@step(rules.SCOUT_PATH, "Scout the way for a rifleman")
def scout_path(play: Play) -> bool:
    return _scout(play, scouting.path_for_a_rifleman, rules.SCOUT_PATH)


@step(rules.SCOUT_CONTEST, "Scout an objective that you are near")
def scout_contest(play: Play) -> bool:
    return _scout(play, scouting.path_to_contest, rules.SCOUT_CONTEST)


@step(rules.SCOUT_RECON, "Recon a fog in the row")
def scout_recon(play: Play) -> bool:
    side = play.side
    if FOG not in side.row or not can_draw(side):
        return False
    side.row.remove(FOG)
    put(side.removed, FOG)
    cards = draw_into_row(play.turn, side, 1, "Recon")
    text = "{actor} uses Recon: a fog in the row leaves the game, and {_side} draws {cards}."
    play.turn.order("recon", rules.SCOUT_RECON, text, actor=play, cards=cards, _side=side)
    return True


@step(rules.SCOUT_ATTACK, "Attack at defense 6 or less")
def scout_attack(play: Play) -> bool:
    return _attack(play, target_within(play, high=6), rules.SCOUT_ATTACK)


@step(rules.SCOUT_CONCEAL, "Conceal")
def scout_conceal(play: Play) -> bool:
    if not play.enemy.fog_left:
        return False
    play.enemy.take_fog()
    text = "{actor} conceals: put a fog from {_whose} supply in {_whose} discards."
    play.turn.order("conceal", rules.SCOUT_CONCEAL, text, actor=play, _whose=play.enemy.whose)
    return True


@step(rules.GUNNER_ATTACK, "Attack at defense 7 or less")
def gunner_attack(play: Play) -> bool:
    distant = target_within(play, 8, 9)
    if distant and distant.suppressed and play.turn.options.suppress == "fresh":
        play.turn.cite(rules.GUNNER_FRESH)
        return _attack(play, distant, rules.GUNNER_ATTACK)
    return _attack(play, target_within(play, high=7), rules.GUNNER_ATTACK)


@step(rules.GUNNER_SUPPRESS, "Suppress at defense 8 or 9")
def gunner_suppress(play: Play) -> bool:
    target = target_within(play, 8, 9)
    return target is not None and combat.suppress(play, target, rules.GUNNER_SUPPRESS)


@step(rules.GUNNER_CLOSE, "Move closer at defense 10 or more")
def gunner_close(play: Play) -> bool:
    return _close_in(play, target_within(play, 10), rules.GUNNER_CLOSE)


@step(rules.SNIPER_ATTACK, "Attack at defense 9 or less")
def sniper_attack(play: Play) -> bool:
    return _attack(play, target_within(play, high=9), rules.SNIPER_ATTACK)


@step(rules.SNIPER_CLOSE, "Stalk closer at defense 10 or more")
def sniper_close(play: Play) -> bool:
    return _close_in(play, target_within(play, 10), rules.SNIPER_CLOSE)


@step(rules.MORTAR_BLAST, "Blast your units under the marker")
def mortar_blast(play: Play) -> bool:
    tile = play.side.target
    return (
        tile is not None
        and tile in play.enemy.units.values()
        and combat.blast(play, tile, rules.MORTAR_BLAST)
    )


@step(rules.MORTAR_TARGET, "Aim at your units")
def mortar_target(play: Play) -> bool:
    if not (pick := MARKER.pick(play.turn, play, dict.fromkeys(play.enemy.units.values()), play)):
        return False
    play.side.target = pick.winner
    text = "{actor} aims: put its target marker on {tile}."
    play.turn.order("target", rules.MORTAR_TARGET, text, actor=play, tile=pick.winner)
    return True


@step(rules.FALLBACK, "Attack anyway")
def attack_anyway(play: Play) -> bool:
    return _attack(play, target_of(play), rules.FALLBACK)
