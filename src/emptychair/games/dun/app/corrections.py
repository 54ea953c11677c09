"""The table is the truth: any fact about a figure or the fight can be set right at any time."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Literal, get_args

from pydantic import StrictBool

from emptychair.boards.grid import square_named
from emptychair.core.checking import Count, Json, Name, Positive, Whole
from emptychair.core.game import Shelved
from emptychair.games.dun.app.shelves import read_creature, read_hero
from emptychair.games.dun.cards import id_for
from emptychair.games.dun.figures import Creature, Facing, Fact, Figure
from emptychair.games.dun.table import LISTS, Side, Table

Flag = Literal["knocked_out", "acted", "flying", "berserk"]
_PRINTED = (*get_args(Fact), "damage", "unknown", "profile", "leader", "skills")


def wound(table: Table, figure: str, by: Whole) -> str:
    hurt = table.figure(figure)
    hurt.wounds = max(hurt.wounds + by, 0)
    _settle(table, hurt)
    state = "" if hurt.standing else ", knocked out"
    return f"{hurt.name}: {hurt.wounds} {'wound' if hurt.wounds == 1 else 'wounds'}{state}"


def knock_out(table: Table, figure: str) -> str:
    fallen = table.figure(figure)
    fallen.knocked_out = True
    _settle(table, fallen)
    return f"{fallen.name} knocked out"


def revive(table: Table, figure: str) -> str:
    risen = table.figure(figure)
    risen.knocked_out = False
    if not risen.standing:
        risen.wounds = risen.vitality - 1
    _settle(table, risen)
    return f"{risen.name} is back up"


def _settle(table: Table, figure: Figure) -> None:
    """A figure that no longer fits its square, having got up or grown, waits beside the map."""
    figure.settle()
    if table.map is not None and figure.at and figure.standing:
        base = table.dungeon.base(square_named(figure.at), figure.size)
        others = (theirs for other, theirs in table.bases().items() if other is not figure)
        if not base or any(set(base) & set(theirs) for theirs in others):
            figure.at = None


def remove(table: Table, figure: str) -> str:
    gone = table.figure(figure)
    del (table.heroes if figure in table.heroes else table.creatures)[figure]
    if table.quest_target == figure:
        table.quest_target = None
    for creature in table.creatures.values():
        for name in LISTS:
            if figure in (ids := getattr(creature, name) or []):
                ids.remove(figure)
    return f"{gone.name} removed"


def change_figure(
    table: Table,
    figure: str,
    card: dict[str, Json],
    wounds: Count,
    flags: list[Flag],
    facing: Facing | None = None,
    melee_mod: Whole = 0,
    shot_mod: Whole = 0,
    mana: Count | None = None,
    casts: dict[str, Count] | None = None,
    effects: Sequence[Name] = (),
    engaged: Sequence[str] = (),
    whole_kind: StrictBool = False,
    for_good: StrictBool = False,
    gone: StrictBool = False,
) -> str | Shelved:
    if gone:
        return remove(table, figure)
    changed = table.figure(figure)
    printed = read_creature(card) if isinstance(changed, Creature) else read_hero(card)
    kin = [other for other in table.creatures.values() if whole_kind and other.kind == changed.kind]
    template = table.kinds.get(id_for(changed.kind)) if whole_kind else None
    for each in (changed, *kin, *([template] if template else [])):
        _reprint(table, each, printed)
    changed.name, changed.wounds, changed.facing = printed.name, wounds, facing
    changed.melee_mod, changed.shot_mod = melee_mod, shot_mod
    for flag in get_args(Flag):
        if hasattr(changed, flag):
            setattr(changed, flag, flag in flags)
    if isinstance(changed, Creature):
        changed.mana, changed.effects = mana, list(effects)
        changed.engaged = [table.hero(id).id for id in engaged] or None
        for id, spell in changed.spells.items():
            spell.casts = (casts or {}).get(id, 0)
    for each in (changed, *kin):
        _settle(table, each)
    words = f"{changed.name} corrected"
    if not for_good:
        return words
    printed.name = printed.kind = changed.kind or changed.name
    return Shelved(words, "creatures" if isinstance(changed, Creature) else "heroes", printed)


def _reprint(table: Table, figure: Figure, printed: Figure) -> None:
    """Gives it another card, and leaves what has happened to it."""
    before = deepcopy(figure)
    for fact in _PRINTED:
        if hasattr(printed, fact):
            setattr(figure, fact, deepcopy(getattr(printed, fact)))
    if table.map is not None and "size" in figure.unknown:
        figure.unknown.remove("size")
        figure.size = before.size
    if isinstance(figure, Creature) and isinstance(before, Creature):
        for id in figure.spells.keys() & before.spells.keys():
            figure.spells[id] = replace(figure.spells[id], casts=before.spells[id].casts)
        if not before.spells:
            figure.mana = None


def change_fight(table: Table, round: Positive, stage: Side, quest_target: str | None, reserve: Count) -> str:
    table.round, table.stage, table.quest_target, table.reserve = round, stage, quest_target, reserve
    return "Round and quest corrected"
