"""What a tap on a counter offers: each enemy's defense against it, and the reports that fit."""

from emptychair.core.screen import Action, Selection, action
from emptychair.core.words import capital
from emptychair.games.undaunted.app import reports
from emptychair.games.undaunted.app.flow import due
from emptychair.games.undaunted.combat import blast_defense, defense
from emptychair.games.undaunted.options import Options
from emptychair.games.undaunted.targeting import MORTAR_LEAST_RANGE
from emptychair.games.undaunted.units import Unit


def piece_id(unit: Unit) -> str:
    return f"{unit.side.id}/{unit.id}"


def selection(unit: Unit, options: Options) -> Selection:
    table = unit.table
    select = Selection(notes=_defenses(unit), prompt=f"Tags show defense against {unit.name}.")
    if due(table) == "human" and not table.winner:
        if unit.side is table.ai:
            select.prompt, select.moves = f"What did you do to the bot's {unit.name}?", _blows(unit)
        elif unit.suppressed:
            select.prompt = capital(f"{unit.name} is suppressed.")
            select.moves = [action("Ready it", "ready", unit=unit.id)]
        else:
            select.prompt = f"{unit.card.name}: tap a tile or a target. Tags show defense."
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
