"""What a tap on a counter offers: each enemy's defense against it, and the reports that fit."""

from emptychair.core.screen import Action, Selection, action
from emptychair.core.words import capital
from emptychair.games.undaunted.app import reports
from emptychair.games.undaunted.app.deeds import deeds_by_tile, piece_id
from emptychair.games.undaunted.app.flow import due
from emptychair.games.undaunted.options import Options
from emptychair.games.undaunted.units import Unit


def selection(unit: Unit, options: Options) -> Selection:
    table = unit.table
    notes = {piece_id(foe): str(defense) for foe, defense in reports.defenses(unit)}
    select = Selection(notes=notes, prompt=f"Tags show defense against {unit.name}.")
    if due(table) == "human" and not table.winner:
        if unit.side is table.ai:
            select.prompt, select.moves = f"What did you do to the bot's {unit.name}?", _blows(unit)
        else:
            offered = reports.on_the_spot(unit, options)
            select.moves = [action(label, procedure, unit=unit.id) for procedure, label in offered.items()]
            if unit.suppressed:
                select.prompt = capital(f"{unit.name} is suppressed.")
            else:
                hint = "A far tile aims." if reports.aims(unit) else "Tags show defense."
                select.prompt = f"{unit.card.name}: tap a tile or a target. {hint}"
                select.taps = _taps(unit)
    select.moves.append(action("Correct", "change-unit", side=unit.side.id, unit=unit.id))
    return select


def _blows(unit: Unit) -> list[Action]:
    suppress = action("Suppressed it", "suppress", unit=unit.id)
    return [action("Hit it", "hit", _icon="attack", unit=unit.id), *([] if unit.suppressed else [suppress])]


def _taps(unit: Unit) -> dict[str, Action]:
    """By tile or piece id. A counter stands for its tile, which it would otherwise hide from a thumb."""
    taps = {}
    for tile, deeds in deeds_by_tile(unit).items():
        label = f"{unit.card.name} acts on {tile}" if deeds[1:] else f"{unit.card.name}: {deeds[0].name}"
        taps[tile] = action(label, "act", unit=unit.id, tile=tile)
    # Friends beyond one card's move are more likely tapped to select them instead.
    near = [
        tile
        for tile in reports.destinations(unit)
        if unit.distance(tile) <= unit.card.actions.get("scout", 1)
    ]
    covering = [*unit.foes(), *(friend for friend in unit.friends() if friend.at in near)]
    taps |= {piece_id(other): taps[other.at] for other in covering if other.at in taps}
    # A near miss of the unit itself must not report a hit.
    taps.pop(unit.at, None)
    return taps
