"""The built-in units and upgrades: first edition, as they stood in mid-2021."""

import json
import re
from collections.abc import Iterable
from functools import cache

from emptychair.core.checking import Json
from emptychair.core.errors import look_up
from emptychair.core.words import slug
from emptychair.files.text import packaged_text

Entry = dict[str, Json]

_FIGURES = (
    *("rank", "type", "points", "minis", "wounds", "courage"),
    *("speed", "defense", "surge", "base", "keywords", "weapons"),
)


@cache
def _entries() -> dict[str, dict[str, Entry]]:
    lists = json.loads(packaged_text("emptychair.games.legion", "units.json"))
    return {kind: {entry["id"]: entry for entry in entries} for kind, entries in lists.items()}


def units() -> dict[str, Entry]:
    return _entries()["units"]


def upgrades() -> dict[str, Entry]:
    return _entries()["upgrades"]


def units_named(name: str) -> list[Entry]:
    """What follows in brackets may be a rank, or a title that we do not have."""
    index = _index("units")
    return index.get(_key(name)) or index.get(_key(re.sub(r"\([^()]*\)$", "", name)), [])


def upgrades_named(name: str) -> list[Entry]:
    return _index("upgrades").get(_key(name), [])


def is_a_counterpart(name: str) -> bool:
    return any(entry["slot"] == "counterpart" for entry in upgrades_named(name))


@cache
def _index(kind: str) -> dict[str, list[Entry]]:
    index: dict[str, list[Entry]] = {}
    for entry in _entries()[kind].values():
        names = [entry["name"], f"{entry['name']} {entry.get('title', '')}", *entry.get("aliases", [])]
        for name in dict.fromkeys(map(_key, names)):
            index.setdefault(name, []).append(entry)
    return index


def _key(name: str) -> str:
    return slug(name).replace("-", "")


def figures(ref: Json) -> Entry:
    """A unit's fields as its card gives them."""
    entry = look_up(units(), ref, "unit", ("ref",))
    name = f"{entry['name']} Strike Team" if entry.get("title") == "Strike Team" else entry["name"]
    return {"name": name} | {field: entry[field] for field in _FIGURES if field in entry}


def equipped(unit: Entry, ids: Iterable[Json]) -> Entry:
    """A unit's fields with these upgrades added."""
    added = [look_up(upgrades(), id, "upgrade", ("upgrades",)) for id in ids]
    return unit | {
        "points": unit.get("points", 0) + sum(each["points"] for each in added),
        "minis": unit.get("minis", 1) + sum(each.get("adds_minis", 0) for each in added),
        "keywords": [word for each in (unit, *added) for word in each.get("keywords", [])],
        "free": [action for each in (unit, *added) for action in each.get("free", [])],
        "weapons": [*unit.get("weapons", []), *(each["weapon"] for each in added if "weapon" in each)],
    }
