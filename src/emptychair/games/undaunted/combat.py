"""Defense, dice and casualties."""

from typing import NamedTuple

from emptychair.core.rules import Rule
from emptychair.core.words import Word, fill
from emptychair.games.undaunted import rules, victory
from emptychair.games.undaunted.chance import D10
from emptychair.games.undaunted.options import Turn
from emptychair.games.undaunted.sides import Player, put, take
from emptychair.games.undaunted.units import Play, Unit

HILL, EXPOSED_HILL = 3, 1

_LOSSES = (Word("card", "I removed a card"), Word("counter", "No card left: the counter goes"))
_SHOTS = {
    "attack": "{actor} attacks {target} on {_at}, defense {defense}: {_result}.",
    "suppress": "{actor} fires to suppress {target} on {_at}, defense {defense}: {_result}.",
    "blast": "{actor} blasts {_own}{target} on {_at}, defense {defense}: {_result}.",
}
_CASUALTIES = {
    ("ai", "row"): "The bot loses a {unit} card from its row.",
    ("ai", "discard"): "The bot loses a {unit} card from its discards.",
    ("ai", "deck"): "The bot loses a {unit} card from its deck, which is then shuffled.",
    ("ai", "counter"): "The bot has no {unit} card to lose: take the counter off {_at}.",
    ("human", "counter"): "Take {unit} off {_at}.",
}


class Defense(NamedTuple):
    base: int
    cover: int
    distance: int

    @property
    def total(self) -> int:
        return self.base + self.cover + self.distance

    def __str__(self) -> str:
        return f"{self.base} + {self.cover} cover + {self.distance} distance = {self.total}"


def defense(attacker: Unit, target: Unit) -> Defense:
    covers = target.table.cover
    cover = covers[target.at]
    if cover == "hill":
        cover = EXPOSED_HILL if covers[attacker.at] == "hill" else HILL
    return Defense(target.card.defense, cover, attacker.distance(target.at))


def blast_defense(target: Unit) -> Defense:
    cover = target.table.cover[target.at]
    return Defense(target.card.defense, EXPOSED_HILL if cover == "hill" else cover, 0)


def attack(play: Play, target: Unit, rule: Rule) -> bool:
    if _fire(play, "attack", target, defense(play, target).total, rule):
        hit(play.turn, target)
    return True


def suppress(play: Play, target: Unit, rule: Rule) -> bool:
    if _fire(play, "suppress", target, defense(play, target).total, rule):
        target.side.suppress(target.id)
    return True


def blast(play: Play, tile: str, rule: Rule) -> bool:
    for target in [unit for unit in (*play.foes(), *play.friends()) if unit.at == tile]:
        if not play.table.winner and _fire(play, "blast", target, blast_defense(target).total, rule):
            (casualty if target.side is play.side else hit)(play.turn, target)
    return True


def _fire(play: Play, action: str, target: Unit, needed: int, rule: Rule) -> bool:
    turn, purpose = play.turn, ""
    if turn.traced:
        purpose = fill("{actor} against {it}, defense {n}", {"actor": play, "it": target, "n": needed})
        turn.cite(rules.BASE_ATTACK)
        if play.table.cover[target.at] == "hill":
            turn.cite(rules.BASE_HILL)
    rolls = turn.rolls(D10, play.card.actions[action], play, purpose)
    landed = max(rolls) >= min(needed, 10)
    turn.order(
        action,
        rule,
        _SHOTS[action],
        actor=play,
        target=target,
        by=play.side.id,
        side=target.side.id,
        defense=needed,
        rolls=rolls,
        hit=landed,
        tiles=[play.at, target.at],
        _at=target.at,
        _own="its own " if target.side is play.side is play.table.ai else "",
        _result="a miss" if not landed else "a hit, so flip its counter" if action == "suppress" else "a hit",
    )
    return landed


def hit(turn: Turn, unit: Unit) -> None:
    """An enemy's hit. It waits while the bot has yet to draw the row that would pay for it."""
    if unit.side.automated and unit.table.initiative != unit.side.id:
        unit.side.hits.append(unit.id)
        text = "The hit on {unit} is noted. It lands once {_side} has drawn its row."
        turn.order("mark-hit", rules.DAMAGE_DEFER, text, unit=unit, _side=unit.side)
    else:
        casualty(turn, unit)


def casualty(turn: Turn, unit: Unit) -> None:
    side = unit.side
    lost = (
        _player_loses(turn, side, unit)
        if isinstance(side, Player) and not side.automated
        else _bot_loses(unit)
    )
    record_casualty(turn, unit, lost)


def record_casualty(turn: Turn, unit: Unit, lost: str) -> None:
    text = _CASUALTIES.get((unit.side.id, lost), "{unit} loses a card.")
    turn.order("casualty", rules.BASE_CASUALTY, text, side=unit.side.id, unit=unit, from_=lost, _at=unit.at)
    if lost == "counter":
        unit.side.remove(unit.id)
        if unit.card.type == "rifleman":
            victory.check(turn, unit.table)


def _bot_loses(unit: Unit) -> str:
    side, card = unit.side, unit.id
    if card in side.row:
        side.row.remove(card)
        put(side.removed, card)
        return "row"
    for name, pile in (("discard", side.discard), ("deck", side.deck)):
        if card in pile:
            take(pile, card)
            put(side.removed, card)
            return name
    return "counter"


def _player_loses(turn: Turn, player: Player, unit: Unit) -> str:
    if unit.id not in player.cards:
        text = "Remove a {_card} card from your hand, or else your discards, or else your deck."
        return str(turn.ask("casualty", text, _LOSSES, unit, unit=unit, _card=unit.card).id)
    if not player.cards[unit.id]:
        return "counter"
    player.cards[unit.id] -= 1
    return "card"
