"""The modifiers to an attack, and how easy they make a hero to hit."""

from emptychair.games.dun.acting import Acting
from emptychair.games.dun.cards import Cards
from emptychair.games.dun.figures import LARGE, Figure
from emptychair.games.dun.ground import Shot

# Each with the words that explain it. None is 0.
Modifiers = dict[str, int]


def melee_mods(acting: Acting, foe: Figure) -> Modifiers:
    behind = acting.turn.options.mods.behind * acting.ground.is_behind(foe)
    return _in_force({"from behind": behind, "the target's own": foe.melee_mod})


def shot_mods(acting: Acting, foe: Figure, shot: Shot) -> Modifiers:
    mods, size = acting.turn.options.mods, acting.cards.number(foe, "size")
    return _in_force(
        {
            "from behind": mods.behind * acting.ground.is_behind(foe),
            "moved": mods.moved * (acting.moved or shot.walks),
            "cover": mods.cover * shot.covered,
            "distance": mods.far * (shot.distance // 4),
            "small target": mods.small * (size == 1),
            "large target": mods.large * (size >= LARGE),
            "into a melee": mods.crowd * bool(acting.ground.fighting(foe)),
            "the target's own": foe.shot_mod,
        }
    )


def _in_force(modifiers: Modifiers) -> Modifiers:
    return {why: amount for why, amount in modifiers.items() if amount}


def wins_a_tie(cards: Cards, attacker: Figure, target: Figure, *, behind: bool) -> bool:
    if lead := cards.number(attacker, "agility") - cards.number(target, "agility"):
        return lead > 0
    return bool(cards.read(attacker, "shield")) and (behind or not cards.read(target, "shield"))


def melee_ease(acting: Acting, foe: Figure) -> int:
    """The score without its own Combat, which is the same against everyone and so need not be asked."""
    tie = wins_a_tie(acting.cards, acting.actor, foe, behind=acting.ground.is_behind(foe))
    return sum(melee_mods(acting, foe).values()) - acting.cards.number(foe, "combat") + tie
