"""What the player reports of their own turn: only what changed on the map. It is taken on trust."""

from emptychair.boards.routes import steps_from
from emptychair.core.errors import Refusal
from emptychair.games.undaunted import combat, ladders, rules, victory
from emptychair.games.undaunted.cards import UNITS, Card, UnitId
from emptychair.games.undaunted.movement import scout_along
from emptychair.games.undaunted.options import Options, Turn
from emptychair.games.undaunted.table import Table
from emptychair.games.undaunted.targeting import MORTAR_LEAST_RANGE
from emptychair.games.undaunted.units import Unit, on_the_board


def own(table: Table, unit: str) -> Unit:
    table.refuse_if_over()
    return on_the_board(table, table.human, unit)


def destinations(unit: Unit) -> list[str]:
    """Several steps are one report, except a scout's, whose path leaves markers."""
    tiles, marked = unit.table.tiles, unit.side.marked
    if unit.suppressed:
        return []
    if "stalk" in unit.card.actions:
        reached = list(tiles.place)
    elif "scout" in unit.card.actions:
        reached = [tile for tile in tiles.place if unit.distance(tile) <= unit.card.actions["scout"]]
    else:
        reached = list(steps_from([unit.at], lambda tile: (t for t in tiles.neighbours[tile] if t in marked)))
    return [tile for tile in reached if tile != unit.at]


def paths(unit: Unit, to: str) -> list[list[str]]:
    """The ways to one of its destinations that leave different markers."""
    if "scout" not in unit.card.actions:
        return [[to]]
    neighbours = unit.table.tiles.neighbours
    between = [tile for tile in neighbours[unit.at] if tile in neighbours[to]]
    ways = [[to]] * (unit.distance(to) == 1) + [[tile, to] for tile in between]
    marking = [way for way in ways if way[1:] and way[0] not in unit.side.marked]
    return [way for way in ways if way not in marking][:1] + marking


def move(turn: Turn, mover: Unit, path: list[str]) -> None:
    if "scout" in mover.card.actions:
        scout_along(turn, mover, path, rules.BASE_MOVE)
        return
    start, to = mover.at, path[-1]
    text = "{actor} moves from {_from} to {to}."
    if mover.id == "mortar" and mover.side.target:
        text += " Take its target marker off."
    mover.side.move(mover.id, to)
    turn.order(
        "move", rules.BASE_MOVE, text, actor=mover, side="human", to=to, tiles=[start, to], _from=start
    )


def defenses(unit: Unit) -> list[tuple[Unit, int]]:
    """Each enemy that it could fire at."""
    if "blast" in unit.card.actions:
        return [(foe, combat.blast_defense(foe).total) for foe in unit.foes() if foe.at == unit.side.target]
    return [(foe, combat.defense(unit, foe).total) for foe in unit.foes()]


def suppress(turn: Turn, table: Table, unit: UnitId) -> None:
    table.refuse_if_over()
    victim = on_the_board(table, table.ai, unit)
    table.ai.suppress(unit)
    turn.order("suppressed", rules.BASE_SUPPRESSED, "The bot's {unit} is suppressed.", unit=victim)


def ready(turn: Turn, table: Table, unit: UnitId) -> None:
    actor = own(table, unit)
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


def on_the_spot(unit: Unit, options: Options) -> dict[str, str]:
    """Labels, by procedure, for the reports that name no other unit or tile."""
    offered = [
        (unit.suppressed, "ready", "Ready it"),
        (not unit.suppressed and may_take(unit), "control", f"Control {unit.at}"),
        (not unit.suppressed and may_use_radio(unit, options), "control", "Use the radio"),
        (unit.at == unit.side.target, "lose", "Lost to my Blast"),
    ]
    return {procedure: label for applies, procedure, label in offered if applies}


def control(turn: Turn, table: Table, unit: UnitId) -> None:
    actor = own(table, unit)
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


def aims(unit: Unit) -> list[str]:
    """Where a mortar's marker could be moved to."""
    if "target" not in unit.card.actions or unit.suppressed:
        return []
    far = (tile for tile in unit.table.tiles.place if unit.distance(tile) >= MORTAR_LEAST_RANGE)
    return [tile for tile in far if tile != unit.side.target]


def aim(turn: Turn, mortar: Unit, tile: str) -> None:
    mortar.side.target = tile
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
    combat.record_casualty(turn, own(table, unit), "counter")


def give_up_hope(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    table.human.hopeless = True
    turn.order("hopeless", rules.WIN_HOPE, "You can no longer reach your points, and count as pinned.")
    victory.check(turn, table)
