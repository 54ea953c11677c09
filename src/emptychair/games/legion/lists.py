"""Reading a pasted army list: Tabletop Simulator JSON, Legion HQ text, or plain text."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from pydantic import AliasChoices, BaseModel, Field

from emptychair.core.checking import Count, load
from emptychair.core.errors import Problem, Refusal
from emptychair.core.words import slug
from emptychair.games.legion import catalogue
from emptychair.games.legion.armies import MOST_IN_AN_ARMY, UNKNOWN, Army
from emptychair.games.legion.battle_cards import battle_card_ids
from emptychair.games.legion.catalogue import Entry
from emptychair.games.legion.units import RANKS, Unit

MOST_CHARACTERS = 50_000
_LONGEST_LINE = 1000

_HEADINGS = {f"{rank}{s}": rank for rank in RANKS for s in ("", "s")} | {"heavies": "heavy"}
_COPIES = r"(?:(?P<copies>\d{1,3}) ?[×x] )?"
# - 2× Name (36): Upgrade (18), Upgrade (5) = 118
_HQ_UNIT = re.compile(rf"- {_COPIES}(?P<name>.+?)(?: \(\d+\)(?:: (?P<upgrades>.+))?)? = (?P<all>\d{{1,4}})")
# Name (44 + 22 = 66)
_PLAIN_UNIT = re.compile(rf"{_COPIES}(?P<name>.+?) \((?:\d+ ?\+ ?\d+ ?= ?)?(?P<each>\d{{1,4}})\)")
_BARE_UNIT = re.compile(rf"(?:- )?{_COPIES}(?P<name>.+)")
_TOTAL = re.compile(r"(?:total:? (\d{1,4})\b|(\d{1,4}) ?/ ?\d+).*", re.IGNORECASE)
_CARDS = re.compile(
    r"(commands?|command cards|contingencies|battle deck|objectives?|deployments?|conditions?):.*",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Listed:
    """A unit as a list names it."""

    name: str
    upgrades: list[str] = field(default_factory=list)
    points: int | None = None
    rank: str = ""
    copies: int = 1


@dataclass(slots=True)
class Listing:
    units: list[Listed] = field(default_factory=list)
    name: str = ""
    points: int | None = None
    faction: str = ""
    battle_cards: list[str] = field(default_factory=list)


class _TtsUnit(BaseModel):
    name: str
    upgrades: list[str | None] | None = None


class _TtsDeck(BaseModel):
    objective: list[str] = []
    deployment: list[str] = []
    conditions: list[str] = Field(default=[], validation_alias=AliasChoices("conditions", "condition"))


class _Tts(BaseModel):
    units: list[_TtsUnit]
    listname: str | None = None
    points: Count | None = None
    faction: str = Field("", alias="armyFaction")
    deck: _TtsDeck = Field(_TtsDeck(), alias="battlefieldDeck")


def looks_like_a_list(_: str, text: str) -> bool:
    if text.lstrip().startswith("{"):
        return '"armyFaction"' in text
    lines = _lines(text[:MOST_CHARACTERS])
    if any(line.startswith(("game:", "#")) for line in lines):  # Some other file, which may quote a list.
        return False
    priced = (_HQ_UNIT.fullmatch(line) or _PLAIN_UNIT.fullmatch(line) for line in lines)
    return any(found and _key(found["name"].partition(" (")[0]) in _index("units") for found in priced)


def read_list(text: str) -> Army:
    """A name that we do not know becomes a blank unit or a reminder."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A list has {MOST_CHARACTERS:,} characters at most.")
    text = text.strip("\ufeff \r\n\t")
    listing = _read_json(text) if text.startswith("{") else _read_text(text)
    count = sum(listed.copies for listed in listing.units)
    if not count:
        cure = "Paste Legion HQ's text or Tabletop Simulator export, or lines like 'Stormtroopers (44)'."
        raise Refusal("No unit was found in this list.", cure)
    if count > MOST_IN_AN_ARMY:
        raise Refusal(f"This list has {count} units, and an army has {MOST_IN_AN_ARMY} at most.")
    faction = listing.faction or _likeliest_faction(listing.units)
    units = [_unit(listed, faction) for listed in listing.units for _ in range(listed.copies)]
    for number, unit in enumerate(units, 1):
        unit.id = f"unit-{number}"
    return Army(
        listing.name.strip()[:80] or f"{faction.title() or 'Unnamed'} army",
        units,
        min(sum(unit.points for unit in units), 9999) if listing.points is None else listing.points,
        faction,
        battle_card_ids(listing.battle_cards),
    )


def remarks(army: Army) -> list[str]:
    return [
        f"{unit.name} is not in our table: fill in its figures."
        if reminder == UNKNOWN
        else f"{unit.name}: {reminder} is not in our table, so it is only a reminder."
        for unit in army.units
        for reminder in unit.reminders
    ]


def _read_json(text: str) -> Listing:
    try:
        tts = load(_Tts, json.loads(text))
    except json.JSONDecodeError as error:
        cause, cure = f"This is not whole JSON: {error.msg.lower()}.", "Copy the whole export again."
        raise Refusal.of([Problem(cause, cure, line=error.lineno)]) from None
    except RecursionError:
        raise Refusal("This JSON is nested too deeply to be an army list.") from None
    return Listing(
        [Listed(unit.name, [name for name in unit.upgrades or [] if name]) for unit in tts.units],
        tts.listname or "",
        tts.points,
        {"imperial": "empire", "rebels": "rebel"}.get(slug(tts.faction), slug(tts.faction)),
        [*tts.deck.objective, *tts.deck.deployment, *tts.deck.conditions],
    )


def _lines(text: str) -> list[str]:
    lines = (" ".join(line.split()) for line in text.splitlines() if len(line) < _LONGEST_LINE)
    return [re.sub(r"^[-–•*]+ ?", "- ", line) for line in lines if line]


def _read_text(text: str) -> Listing:
    listing, rank, among_cards = Listing(), "", False
    for number, line in enumerate(_lines(text)):
        if total := _TOTAL.fullmatch(line):
            listing.points = int(total[1] or total[2])
        elif slug(line) in _HEADINGS:
            rank, among_cards = _HEADINGS[slug(line)], False
        elif _CARDS.fullmatch(line) or (among_cards and "=" not in line):
            among_cards = True
            listing.battle_cards += line.rpartition(":")[2].split(",")
        elif unit := _listed(line, rank, may_be_an_upgrade=bool(listing.units) and not rank):
            listing.units.append(unit)
        elif line.startswith("- ") and listing.units:
            listing.units[-1].upgrades += _split(line[2:])
        elif number == 0:
            listing.name = line
    return listing


def _listed(line: str, rank: str, *, may_be_an_upgrade: bool) -> Listed | None:
    found = _HQ_UNIT.fullmatch(line)
    if not found and not line.startswith("- "):
        found = _PLAIN_UNIT.fullmatch(line)
    if not found and not (may_be_an_upgrade and line.startswith("- ")):
        bare = _BARE_UNIT.fullmatch(line)
        found = bare if bare and _key(bare["name"]) in _index("units") else None
    if not found:
        return None
    parts = found.groupdict()
    copies = int(parts["copies"] or 1)
    points = int(parts["all"]) // max(copies, 1) if "all" in parts else parts.get("each")
    upgrades = _split(parts.get("upgrades") or "")
    return Listed(parts["name"], upgrades, None if points is None else int(points), rank, copies)


def _split(upgrades: str) -> list[str]:
    priced = re.search(r"\(\d+\)", upgrades)
    names = re.split(r"\(\d+\),?" if priced else ",", upgrades)
    return [name.strip() for name in names if name.strip()]


@cache
def _index(kind: str) -> dict[str, list[Entry]]:
    index: dict[str, list[Entry]] = {}
    for entry in (catalogue.units() if kind == "units" else catalogue.upgrades()).values():
        names = [entry["name"], f"{entry['name']} {entry.get('title', '')}", *entry.get("aliases", [])]
        for name in dict.fromkeys(map(_key, names)):
            index.setdefault(name, []).append(entry)
    return index


def _key(name: str) -> str:
    return slug(name).replace("-", "")


def _likeliest_faction(units: list[Listed]) -> str:
    votes = Counter(
        faction
        for unit in units
        for faction in dict.fromkeys(entry["faction"] for entry in _index("units").get(_key(unit.name), []))
    )
    return votes.most_common(1)[0][0] if votes else ""


def _unit(listed: Listed, faction: str) -> Unit:
    # "Darth Vader (Operative)", or a title that we do not have, in brackets.
    name, _, bracket = listed.name.partition(" (")
    rank = listed.rank or _HEADINGS.get(slug(bracket), "")
    namesakes = _index("units").get(_key(listed.name)) or _index("units").get(_key(name), [])
    entry = min(
        namesakes, key=lambda e: (e["faction"] != faction, e["rank"] != rank, "title" in e), default=None
    )
    blank = {"name": listed.name.strip()[:80] or "Unit", "rank": rank or "corps"}
    found = [(name, _upgrade(name, entry)) for name in listed.upgrades]
    unknown = [name[:80] for name, upgrade in found if not upgrade]
    given = {
        "id": "unit",
        "upgrades": [upgrade["id"] for _, upgrade in found if upgrade],
        "reminders": unknown if entry else [UNKNOWN, *unknown],
        **({"ref": entry["id"]} if entry else blank),
        **({} if listed.points is None else {"points": listed.points}),
    }
    return load(Unit, given)


def _upgrade(name: str, unit: Entry | None) -> Entry | None:
    """Of namesakes, the one made for this unit; of two sides, the first."""
    namesakes = _index("upgrades").get(_key(name), [])
    return min(namesakes, key=lambda e: not unit or unit["name"] not in e.get("for", []), default=None)
