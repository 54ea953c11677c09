"""The map: tiles and their markers, the counters, what a selected counter offers, and the latest arrows."""

from collections.abc import Iterator, Sequence
from math import ceil

from emptychair.core import screen
from emptychair.core.screen import Action, Board, Cell, Mark, Piece, Point, Selection, Stroke, action
from emptychair.core.trace import Order
from emptychair.core.words import capital
from emptychair.games.undaunted.app import reports
from emptychair.games.undaunted.app.corrections import WHOSE
from emptychair.games.undaunted.app.flow import due
from emptychair.games.undaunted.combat import blast_defense, defense
from emptychair.games.undaunted.options import Options
from emptychair.games.undaunted.sides import SideId
from emptychair.games.undaunted.table import Table
from emptychair.games.undaunted.targeting import MORTAR_LEAST_RANGE
from emptychair.games.undaunted.units import Unit, units_of

Box = tuple[float, float, float, float]

SIDES: dict[SideId, screen.Side] = {"ai": "bot", "human": "player"}
WIDTH, HEIGHT = 100, 100
# Kept clear of counters, for the tile's name above and its markers below.
HEAD, FOOT = 20, 22
LARGEST_COUNTER = 40


def map_board(table: Table, options: Options, orders: Sequence[Order]) -> Board:
    corners = {tile: (x * WIDTH, y * HEIGHT) for tile, (x, y) in table.tiles.corners().items()}
    units = [*units_of(table, table.human), *units_of(table, table.ai)]
    acted = {
        order.fields.get("actor") for order in orders if order.fields.get("side") != "human" or order.rolls
    }
    pieces = []
    for tile, corner in corners.items():
        here = [unit for unit in units if unit.at == tile]
        for unit, box in zip(here, _spots(corner, len(here)), strict=True):
            pieces.append(_piece(unit, box, _selection(unit, options), acted=unit.id in acted))
    return Board(
        "Map",
        max((x + WIDTH for x, _ in corners.values()), default=WIDTH),
        max((y + HEIGHT for _, y in corners.values()), default=HEIGHT),
        [_cell(table, tile, (*corner, WIDTH, HEIGHT)) for tile, corner in corners.items()],
        pieces,
        [stroke for order in orders if (stroke := _stroke(order, corners))],
    )


def _cell(table: Table, tile: str, box: Box) -> Cell:
    cover = table.cover[tile]
    cell = Cell(tile, box, tile, marks=list(_markers(table, tile)))
    cell.ground = "high" if cover == "hill" else "rough" if cover > 1 else "open"
    cell.tap = action(f"Correct tile {tile}", "change-tile", tile=tile)
    return cell


def _markers(table: Table, tile: str) -> Iterator[Mark]:
    if (cover := table.cover[tile]) == "hill":
        yield Mark("Hill: cover 3, or 1", "hill")
    elif cover:
        yield Mark(f"Cover {cover}", "shield", str(cover))
    if tile in table.objectives:
        yield Mark(f"Objective worth {table.objectives[tile]}", "star", str(table.objectives[tile]))
    if tile == table.radio:
        yield Mark("Radio", "radio")
    for side, who in ((table.human, "you"), (table.ai, "the bot")):
        if tile in side.controlled:
            yield Mark(f"Controlled by {who}", "flag", side=SIDES[side.id])
        if tile in side.scouted:
            yield Mark(f"Scouted by {who}", "scouted", side=SIDES[side.id])
        if tile == side.target:
            yield Mark(capital(f"{WHOSE[side.id]} mortar's target"), "target", side=SIDES[side.id])


def _spots(corner: Point, count: int) -> Iterator[Box]:
    """Counters in centred rows, as large as their number allows."""
    room = HEIGHT - HEAD - FOOT
    size, across = max(
        ((min(LARGEST_COUNTER, (WIDTH - 4) / n, room / ceil(count / n)), n) for n in range(1, count + 1)),
        key=lambda fit: (fit[0], -ceil(count / fit[1]), -fit[1]),
        default=(0, 1),
    )
    top = corner[1] + HEAD + (room - size * ceil(count / across)) / 2
    for number in range(count):
        row, column = divmod(number, across)
        left = corner[0] + (WIDTH - size * min(across, count - row * across)) / 2
        yield left + column * size, top + row * size, size, size


def piece_id(unit: Unit) -> str:
    return f"{unit.side.id}/{unit.id}"


def marks(unit: Unit) -> list[Mark]:
    hits = unit.side.hits.count(unit.id)
    noted = Mark(f"Hits noted: {hits}", "hit", str(hits) if hits > 1 else "")
    return [Mark("Suppressed", "suppressed")] * unit.suppressed + [noted] * bool(hits)


def _piece(unit: Unit, box: Box, select: Selection, *, acted: bool) -> Piece:
    return Piece(
        piece_id(unit),
        capital(f"{WHOSE[unit.side.id]} {unit.card.name}"),
        box,
        "disc",
        unit.card.squad.upper(),
        select,
        side=SIDES[unit.side.id],
        icon=unit.card.type,
        state="spent" if unit.suppressed else "active" if acted and unit.side.id == "ai" else "ready",
        marks=marks(unit),
    )


def _selection(unit: Unit, options: Options) -> Selection:
    table = unit.table
    select = Selection(notes=_defenses(unit), prompt=f"The numbers are defenses against {unit.name}.")
    if due(table) == "human" and not table.winner:
        if unit.side is table.ai:
            select.prompt, select.moves = f"What did you do to the bot's {unit.name}?", _blows(unit)
        elif unit.suppressed:
            select.prompt = capital(f"{unit.name} is suppressed.")
            select.moves = [action("Ready it", "ready", unit=unit.id)]
        else:
            select.prompt = f"{unit.card.name}: tap where it went, or the unit that it hit."
            select.taps, select.moves = _taps(unit), _deeds(unit, options)
        if unit.side is table.human and unit.at == table.human.target:
            select.moves.append(action("Lost to my Blast", "lose", unit=unit.id))
    select.moves.append(action("Correct", "change-unit", side=unit.side.id, unit=unit.id))
    return select


def _defenses(unit: Unit) -> dict[str, str]:
    if "blast" in unit.card.actions:
        return {
            piece_id(foe): str(blast_defense(foe).total) for foe in unit.foes() if foe.at == unit.side.target
        }
    return {piece_id(foe): str(defense(unit, foe).total) for foe in unit.foes()}


def _blows(unit: Unit) -> list[Action]:
    suppress = action("Suppressed it", "suppress", unit=unit.id)
    return [action("Hit it", "hit", _icon="attack", unit=unit.id), *([] if unit.suppressed else [suppress])]


def _taps(unit: Unit) -> dict[str, Action]:
    """By tile or piece id."""
    taps = {
        tile: action(f"Move to {tile}", "move", unit=unit.id, to=tile) for tile in reports.destinations(unit)
    }
    foes = unit.foes()
    if "target" in unit.card.actions:
        far = (tile for tile in unit.table.tiles.place if unit.distance(tile) >= MORTAR_LEAST_RANGE)
        taps |= {tile: action(f"Aim at {tile}", "aim", _icon="target", tile=tile) for tile in far}
        foes = [foe for foe in foes if foe.at == unit.side.target]
    return taps | {
        piece_id(foe): action(
            f"Hit the bot's {foe.name}", "shoot", _icon="attack", unit=unit.id, target=foe.id
        )
        for foe in foes
    }


def _deeds(unit: Unit, options: Options) -> list[Action]:
    offered = [
        (reports.may_take(unit), action(f"Control {unit.at}", "control", _icon="flag", unit=unit.id)),
        (
            reports.may_use_radio(unit, options),
            action("Use the radio", "control", _icon="radio", unit=unit.id),
        ),
    ]
    return [deed for applies, deed in offered if applies]


def _stroke(order: Order, corners: dict[str, Point]) -> Stroke | None:
    tiles = order.fields.get("tiles", [])
    if len(set(tiles)) < 2:
        return None
    points = [(corners[tile][0] + WIDTH / 2, corners[tile][1] + HEIGHT / 2) for tile in tiles]
    if order.rolls:
        return Stroke(points, "attack")
    return Stroke(points, "move", "player" if order.fields.get("side") == "human" else "bot")
