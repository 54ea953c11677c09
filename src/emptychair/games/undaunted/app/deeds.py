"""How a thumb finds its report. Counters are small, so a tile is one target and buttons ask the rest."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from emptychair.core.errors import Refusal
from emptychair.games.undaunted import combat
from emptychair.games.undaunted.app import reports
from emptychair.games.undaunted.app.wording import in_order
from emptychair.games.undaunted.cards import UnitId
from emptychair.games.undaunted.options import Options, Turn
from emptychair.games.undaunted.table import Table
from emptychair.games.undaunted.units import Unit, units_of


@dataclass(slots=True)
class Deed:
    """An answer that carries itself out. If its id is a piece's, a tap on that piece gives it too."""

    id: str
    name: str
    do: Callable[[Turn], None]
    note: str = ""


def piece_id(unit: Unit) -> str:
    return f"{unit.side.id}/{unit.id}"


def _ask(turn: Turn, id: str, text: str, deeds: Sequence[Deed], about: object = "") -> None:
    if not deeds:
        raise Refusal("There is nothing of that kind to report.", "Tap a tile or a counter to correct it.")
    turn.ask(id, text, deeds, about).do(turn)


def _settle(turn: Turn, unit: Unit, tile: str, deeds: Sequence[Deed]) -> None:
    if not deeds:
        raise Refusal(
            f"Your {unit.card.name} cannot get to {tile}.", "To put it there anyway, correct the unit."
        )
    if deeds[1:]:
        _ask(turn, "deed", "What did {about} do?", deeds, unit)
    else:
        deeds[0].do(turn)


# A counter, and then a tile.


def act(turn: Turn, table: Table, unit: UnitId, tile: str) -> None:
    actor, tile = reports.own(table, unit), table.tile(tile)
    _settle(turn, actor, tile, deeds_by_tile(actor)[tile])


def deeds_by_tile(unit: Unit) -> dict[str, list[Deed]]:
    deeds: dict[str, list[Deed]] = defaultdict(list)
    for foe, defense in reports.defenses(unit):
        deeds[foe.at] += _shots(unit, foe, f"Defense {defense}")
    for tile in reports.destinations(unit):
        deeds[tile] += _moves(unit, tile)
    for tile in reports.aims(unit):
        deeds[tile] = [Deed("aim", f"Aim at {tile}", partial(reports.aim, mortar=unit, tile=tile))]
    return deeds


def _shots(unit: Unit, foe: Unit, note: str) -> Iterator[Deed]:
    yield Deed(f"hit/{foe.id}", f"Hit {foe.name}", partial(combat.hit, unit=foe), note)
    if "suppress" in unit.card.actions and not foe.suppressed:
        yield Deed(f"suppress/{foe.id}", f"Suppressed {foe.name}", _suppressing(foe), note)


def _suppressing(foe: Unit) -> Callable[[Turn], None]:
    return partial(reports.suppress, table=foe.table, unit=foe.id)


def _moves(unit: Unit, tile: str) -> list[Deed]:
    return [
        Deed(
            "/".join(["move", *path[:-1]]),
            f"Moved to {tile} by way of {path[0]}" if path[1:] else f"Moved to {tile}",
            partial(reports.move, mover=unit, path=path),
        )
        for path in reports.paths(unit, tile)
    ]


# The same reports with no tap on the map.


def report_move(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    deeds = [_naming(unit, partial(_where_to, unit=unit)) for unit in movers(table)]
    _ask(turn, "mover", "Which of your units moved?", deeds)


def movers(table: Table) -> list[Unit]:
    return [unit for unit in units_of(table, table.human) if reports.destinations(unit)]


def _naming(unit: Unit, do: Callable[[Turn], None]) -> Deed:
    return Deed(piece_id(unit), unit.card.name, do)


def _where_to(turn: Turn, unit: Unit) -> None:
    tiles = in_order(reports.destinations(unit))
    tile = turn.ask("destination", "Where did {about} go?", tiles, unit)
    _settle(turn, unit, tile, _moves(unit, tile))


def report_hit(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    deeds = [_naming(foe, partial(combat.hit, unit=foe)) for foe in units_of(table, table.ai)]
    _ask(turn, "victim", "Which of the bot's units did you hit?", deeds)


def report_more(turn: Turn, table: Table) -> None:
    table.refuse_if_over()
    _ask(turn, "more", "What did you do?", list(rarer_deeds(table, turn.options)))


def rarer_deeds(table: Table, options: Options) -> Iterator[Deed]:
    units = units_of(table, table.human)
    for unit in units:
        for procedure, label in reports.on_the_spot(unit, options).items():
            do = partial(_ON_THE_SPOT[procedure], table=table, unit=unit.id)
            yield Deed(f"{procedure}/{unit.id}", label, do, unit.card.name)
        if reports.aims(unit):
            yield Deed("aim", "Aim the mortar", partial(_aim_where, mortar=unit))
    standing = [foe for foe in units_of(table, table.ai) if not foe.suppressed]
    if standing and any("suppress" in unit.card.actions for unit in units):
        yield Deed("suppress", "Suppress a unit", partial(_suppress_which, foes=standing))


_ON_THE_SPOT = {"control": reports.control, "ready": reports.ready, "lose": reports.lose}


def _aim_where(turn: Turn, mortar: Unit) -> None:
    reports.aim(
        turn, mortar, turn.ask("aim", "Where is its target marker now?", in_order(reports.aims(mortar)))
    )


def _suppress_which(turn: Turn, foes: Sequence[Unit]) -> None:
    deeds = [_naming(foe, _suppressing(foe)) for foe in foes]
    _ask(turn, "victim", "Which of the bot's units did you suppress?", deeds)
