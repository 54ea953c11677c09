"""How a figure looks: on the map, in the queue and in a roster."""

from typing import Any

from emptychair.core.screen import Action, Counter, Mark, Roster, Row, Stat, action
from emptychair.core.words import capital, listed, signed, those_that_apply
from emptychair.games.dun.app.examples import OURS
from emptychair.games.dun.app.shelves import profile_name
from emptychair.games.dun.figures import LABELS, Creature, Figure, title
from emptychair.games.dun.table import Table

_STATS = {"combat": "attack", "armor": "shield"}


def looks(figure: Figure, *, due: bool = False) -> dict[str, Any]:
    """The fields that every kind of Thing shares."""
    return {
        "id": figure.id,
        "name": figure.name,
        "side": "bot" if isinstance(figure, Creature) else "player",
        "icon": f"dun-{figure.profile}" if isinstance(figure, Creature) else "dun-hero",
        "colour": figure.colour,
        "state": "out" if not figure.standing else "active" if due else "spent" if figure.acted else "ready",
    }


def correct(figure: Figure) -> Action:
    return action(f"Correct {figure.name}", "change-figure", figure=figure.id)


def wound(figure: Figure) -> Action:
    if "vitality" in figure.unknown:
        return action(f"Wound {figure.name}", "first-wound", figure=figure.id)
    return action(f"Wound {figure.name}", "wound", figure=figure.id, by=1)


def knock_out(figure: Figure) -> Action:
    return action("Knock out", "knock-out", _icon="skull", figure=figure.id)


def marks(table: Table, figure: Figure) -> list[Mark]:
    shown: list[tuple[object, Mark]] = [
        (figure.id == table.quest_target, Mark("The quest's target", "target")),
        (figure.melee_mod, Mark(f"{signed(figure.melee_mod)} to hit in melee", "attack")),
        (figure.shot_mod, Mark(f"{signed(figure.shot_mod)} to shoot", "dun-ranged")),
    ]
    if isinstance(figure, Creature):
        foes = [table.heroes[id] for id in figure.engaged or () if table.map is None]
        fought = [foe.name for foe in foes if foe.standing]
        shown += [
            (fought, Mark(f"Fighting {listed(fought)}", "attack")),
            (figure.flying, Mark("Flying", "dun-flying")),
            (figure.berserk, Mark("Berserk", "dun-berserker")),
            *((True, Mark(title(effect), "dun-sorcerer")) for effect in figure.effects),
        ]
    return those_that_apply(shown) if figure.standing else []


def is_ours(figure: Figure) -> bool:
    return figure.kind.endswith(OURS)


def roster(table: Table, title: str, figures: list[Figure]) -> Roster:
    """It says whose the figures are once if they are all examples, and otherwise on each that is."""
    all_ours = bool(figures) and all(map(is_ours, figures))
    rows = [_row(table, figure, ours=is_ours(figure) and not all_ours) for figure in figures]
    return Roster(f"{title} (our own figures)" if all_ours else title, rows)


def _row(table: Table, figure: Figure, *, ours: bool) -> Row:
    kind = profile_name(figure) if isinstance(figure, Creature) else ""
    note = capital(" · ".join(filter(None, [kind, "our figures" * ours])))
    shown = Row(**looks(figure), note=note, tap=correct(figure))
    if not figure.standing:
        shown.note, shown.buttons = "Knocked out", [action("Get up", "revive", figure=figure.id)]
        return shown
    shown.stats = [
        Stat(LABELS[fact], str(getattr(figure, fact)), icon)
        for fact, icon in _STATS.items()
        if fact not in figure.unknown
    ]
    if isinstance(figure, Creature) and figure.spells and figure.mana is not None:
        shown.stats.append(Stat("Mana", str(figure.mana), "dun-sorcerer"))
    shown.marks = marks(table, figure)
    heal = action(f"Heal {figure.name}", "wound", figure=figure.id, by=-1) if figure.wounds else None
    label = "Wounds" if "vitality" in figure.unknown else f"of {figure.vitality}"
    shown.counters = [Counter(label, figure.wounds, heal, wound(figure), "wound")]
    shown.buttons = [knock_out(figure)]
    return shown
