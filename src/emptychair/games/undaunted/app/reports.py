"""What the player reports of their own turn: only what changed on the map. It is taken on trust."""

from emptychair.boards.routes import steps_from
from emptychair.core.errors import Refusal
from emptychair.core.words import Word
from emptychair.games.undaunted import combat, ladders, rules, victory
from emptychair.games.undaunted.cards import UNITS, Card, UnitId
from emptychair.games.undaunted.movement import scout_along
from emptychair.games.undaunted.options import Options, Turn
from emptychair.games.undaunted.table import Table
from emptychair.games.undaunted.targeting import MORTAR_LEAST_RANGE
from emptychair.games.undaunted.units import Unit, on_the_board

_RESULTS = (Word("hit", "A hit"), Word("suppressed", "Suppressed"))


def _own(table: Table, unit: str) -> Unit:
    table.refuse_if_over()
    return on_the_board(table, table.human, unit)


def destinations(unit: Unit) -> list[str]:
    """Several steps are one report, except a scout's, whose path leaves markers."""
    tiles, marked = unit.table.tiles, unit.side.marked
    if "stalk" in unit.card.actions:
        reached = list(tiles.place)
    elif "scout" in unit.card.actions:
        reached = [tile for tile in tiles.place if unit.distance(tile) <= unit.card.actions["scout"]]
    else:
        reached = list(steps_from([unit.at], lambda tile: (t for t in tiles.neighbours[tile] if t in marked)))
    return [tile for tile in reached if tile != unit.at]


def move(turn: Turn, table: Table, unit: UnitId, to: str) -> None:
    mover, to = _own(table, unit), table.tile(to)
    if to not in destinations(mover):
        raise Refusal(
            f"Your {mover.card.name} cannot get to {to}.", "To put it there anyway, correct the unit."
        )
    if "scout" in mover.card.actions:
        scout_along(turn, mover, [*_way_through(turn, mover, to), to], rules.BASE_MOVE)
        return
    start = mover.at
    table.human.move(unit, to)
    text = "{actor} moves from {_from} to {to}."
    turn.order(
        "move", rules.BASE_MOVE, text, actor=mover, side="human", to=to, tiles=[start, to], _from=start
    )


def _way_through(turn: Turn, scout: Unit, to: str) -> list[str]:
    """The tile between, asked for only where the answer changes the markers."""
    neighbours = scout.table.tiles.neighbours
    between = [tile for tile in neighbours[scout.at] if tile in neighbours[to]]
    direct = scout.distance(to) == 1
    if all(tile in scout.side.marked for tile in between):
        return [] if direct else between[:1]
    ways = [Word("", "Straight there")] * direct + [Word(tile, f"By way of {tile}") for tile in between]
    way = turn.ask("way", "How did {about} get to {_to}?", ways, scout, _to=to) if ways[1:] else ways[0]
    return [way.id] if way.id else []


def shoot(turn: Turn, table: Table, unit: UnitId, target: UnitId) -> None:
    shooter, victim = _own(table, unit), on_the_board(table, table.ai, target)
    text = "What did {about} do to the bot's {_victim}?"
    may_suppress = "suppress" in shooter.card.actions and not victim.suppressed
    if may_suppress and turn.ask("result", text, _RESULTS, shooter, _victim=victim).id == "suppressed":
        suppress(turn, table, target)
    else:
        combat.hit(turn, victim)


def suppress(turn: Turn, table: Table, unit: UnitId) -> None:
    table.refuse_if_over()
    victim = on_the_board(table, table.ai, unit)
    table.ai.suppress(unit)
    turn.order("suppressed", rules.BASE_SUPPRESSED, "The bot's {unit} is suppressed.", unit=victim)


def ready(turn: Turn, table: Table, unit: UnitId) -> None:
    actor = _own(table, unit)
    table.human.suppressed = [other for other in table.human.suppressed if other != unit]
    turn.order("ready", rules.BASE_SUPPRESSED, "{actor} is ready again.", actor=actor)


def may_take(rifleman: Unit) -> bool:
    at = rifleman.at
    return (
        "control" in rifleman.card.actions
        and at in rifleman.table.objectives
        and at not in rifleman.side.controlled
    )


def may_use_radio(rifleman: Unit, options: Options) -> bool:
    on_it = rifleman.at == rifleman.table.radio and rifleman.at in rifleman.side.controlled
    return on_it and "control" in rifleman.card.actions and options.side != "us"


def control(turn: Turn, table: Table, unit: UnitId) -> None:
    actor = _own(table, unit)
    tile = actor.at
    if may_take(actor):
        text = "{actor} takes control of {tile}."
        if tile in table.ai.controlled:
            text += " Turn the bot's marker there to scouted."
        table.give_control(table.human, tile)
        turn.order("control", rules.BASE_CONTROL, text, actor=actor, tile=tile)
    elif may_use_radio(actor, turn.options):
        table.objectives[tile] = table.objectives.get(tile, 0) + 1
        text = "{actor} uses the radio: {tile} is now worth {points}."
        turn.order("radio", rules.BASE_RADIO, text, actor=actor, tile=tile, points=table.objectives[tile])
    else:
        raise Refusal(f"Your {actor.card.name} has nothing to take control of on {tile}.")
    victory.check(turn, table)


def aim(turn: Turn, table: Table, tile: str) -> None:
    mortar, tile = _own(table, "mortar"), table.tile(tile)
    if mortar.distance(tile) < MORTAR_LEAST_RANGE:
        raise Refusal(f"The marker must lie {MORTAR_LEAST_RANGE} or more tiles from the mortar.")
    table.human.target = tile
    turn.order("target", rules.BASE_SUPPORT, "{actor} aims at {tile}.", actor=mortar, tile=tile)


def reserves(table: Table) -> list[Card]:
    player = table.human
    return [
        card
        for id, card in UNITS.items()
        if id not in player.units and player.has(card) and player.spawn_tile(card)
    ]


def spawn(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    if not (cards := reserves(table)):
        raise Refusal("You have no unit left to enter the map.")
    card = turn.ask("spawn", "Which of your units enters the map?", cards) if cards[1:] else cards[0]
    ladders.spawn(turn, Unit(table, table.human, card))


def conceal(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    if not table.ai.fog_left:
        raise Refusal("The bot's supply has no fog left.")
    table.ai.take_fog()
    turn.order(
        "conceal", rules.BASE_SUPPORT, "You conceal: a fog goes from the bot's supply to its discards."
    )


def lose(turn: Turn, table: Table, unit: UnitId) -> None:
    """A counter lost to the player's own Blast."""
    combat.record_casualty(turn, _own(table, unit), "counter")


def give_up_hope(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    table.human.hopeless = True
    turn.order("hopeless", rules.WIN_HOPE, "You can no longer reach your points, and count as pinned.")
    victory.check(turn, table)
