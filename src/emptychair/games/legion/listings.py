"""What a pasted army list says, in its own names: Tabletop Simulator JSON, Legion HQ text, or plain text."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AliasChoices, BaseModel, Field

from emptychair.core.checking import load
from emptychair.core.errors import Problem, Refusal
from emptychair.core.words import slug
from emptychair.games.legion import catalogue
from emptychair.games.legion.units import RANKS

HEADINGS = {f"{rank}{s}": rank for rank in RANKS for s in ("", "s")} | {"heavies": "heavy"}

_LONGEST_LINE = 1000
_NUMBER = r"(?:\d,\d{3}|\d{1,4})"
_PTS = "(?: ?(?:pts|points))?"
_COPIES = r"(?:(?P<copies>\d{1,3}) ?[×xX] )?"
_TIMES = r"(?: ?[×xX] ?(?P<times>\d\d?)\b)?"
# - 2× Name (36): Upgrade (18), Upgrade (5) = 118
_HQ_UNIT = re.compile(
    rf"{_COPIES}(?P<name>.+?)(?: ?\(\d+\)(?:: ?(?P<upgrades>.+?))?)?(?: ?= ?(?P<all>\d{{1,4}}){_PTS})?"
)
# Name (44 + 22 = 66)
_PLAIN_UNIT = re.compile(
    rf"{_COPIES}(?P<name>.+?) ?\((?:\d+ ?\+ ?\d+ ?= ?)?(?P<each>\d{{1,4}}){_PTS}\){_TIMES}"
)
# A player's own note after a unit's sum.
_NOTE = re.compile(rf"(= ?\d+{_PTS}\)?{_TIMES})[^=]*$")
# Name, or Name (Upgrade, Upgrade)
_BARE_UNIT = re.compile(rf"{_COPIES}(?P<name>.+?)(?: \((?P<upgrades>.+)\))?")
_TOTAL = re.compile(
    rf"(?:(?:total points|total|points) ?[:=]? ?({_NUMBER})\b|({_NUMBER}) ?(?:/ ?\d|points|pts)).*",
    re.IGNORECASE,
)
_CARDS = re.compile(
    r"(commands?|command cards|contingencies|battle deck|objectives?|deployments?|conditions?)(:.*)?",
    re.IGNORECASE,
)
# An upgrade that Loadout may swap in is not equipped.
_LOADOUT = re.compile(r"(?<=\d\)) ?/.*?\(\d+\)|^Loadout:.*")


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
    unread: list[str] = field(default_factory=list)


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
    points: Annotated[int, Field(ge=0, le=9999)] | None = None
    faction: str | None = Field(None, alias="armyFaction")
    deck: _TtsDeck | None = Field(None, alias="battlefieldDeck")


def is_a_list(text: str) -> bool:
    text = _unwrapped(text)
    if text.startswith("{"):
        return '"armyFaction"' in text
    if re.search(r"^\s*game:", text, re.MULTILINE):  # A position or a bot file, which may quote a list.
        return False
    return any(
        unit.points is not None and catalogue.units_named(unit.name) for unit in _read_text(text).units
    )


def read_listing(text: str) -> Listing:
    text = _unwrapped(text)
    return _read_json(text) if text.startswith("{") else _read_text(text)


def _unwrapped(text: str) -> str:
    """Lists are passed around in chat, between fences."""
    return re.sub(r"\A```(?:\w*\s*\n)?|```\Z", "", text.strip("\ufeff \r\n\t")).strip()


def _read_json(text: str) -> Listing:
    try:
        tts = load(_Tts, json.loads(text))
    except json.JSONDecodeError as error:
        cause, cure = f"This is not whole JSON: {error.msg.lower()}.", "Copy the whole export again."
        raise Refusal.of([Problem(cause, cure, line=error.lineno)]) from None
    except RecursionError:
        raise Refusal("This JSON is nested too deeply to be an army list.") from None
    faction, deck = slug(tts.faction or ""), tts.deck or _TtsDeck()
    return Listing(
        [Listed(unit.name, [name for name in unit.upgrades or [] if name]) for unit in tts.units],
        tts.listname or "",
        tts.points,
        {"imperial": "empire", "rebels": "rebel", "separatists": "separatist"}.get(faction, faction),
        [*deck.objective, *deck.deployment, *deck.conditions],
    )


def _lines(text: str) -> list[tuple[bool, str]]:
    """Each line that says something, and whether it had a bullet."""
    plain = unicodedata.normalize("NFKC", text).replace("**", "")
    lines = (" ".join(line[:_LONGEST_LINE].split()) for line in plain.splitlines())
    return [(line[0] in "-–—•*", line.lstrip("-–—•* ")) for line in lines if slug(line)]


def _read_text(text: str) -> Listing:
    listing, rank, among_cards = Listing(), "", False
    lines = _lines(text)
    # Legion HQ's title stands above the total, and may well be a unit's name.
    if len(lines) > 2 and _TOTAL.fullmatch(lines[1][1]) and not _PLAIN_UNIT.fullmatch(lines[0][1]):
        listing.name = lines.pop(0)[1]
    for number, (bullet, line) in enumerate(lines):
        unit = _listed(line, bullet=bullet)
        if total := _TOTAL.fullmatch(line):
            listing.points = int((total[1] or total[2]).replace(",", ""))
        elif (heading := slug(line)) in HEADINGS or heading == "counterparts":
            rank, among_cards = HEADINGS.get(heading, ""), False
        elif _CARDS.fullmatch(line) or (among_cards and not _is_surely_a_unit(unit, line)):
            among_cards = True
            listing.battle_cards += line.rpartition(":")[2].split(",")
        elif unit:
            unit.rank, among_cards = rank, False
            listing.units.append(unit)
        elif listing.units and (bullet or _are_upgrades(line)):
            listing.units[-1].upgrades += _split(line)
        elif number == 0 and not listing.name:
            listing.name = line
        else:
            listing.unread.append(line)
    return listing


def _is_surely_a_unit(unit: Listed | None, line: str) -> bool:
    """A command card is written like a unit: `Ambush (1)`."""
    return unit is not None and ("=" in line or bool(catalogue.units_named(unit.name)))


def _are_upgrades(line: str) -> bool:
    first, *_ = _split(line) or [""]
    return bool(catalogue.upgrades_named(first)) and not catalogue.is_a_counterpart(first)


def _listed(line: str, *, bullet: bool) -> Listed | None:
    """A name that we don't know is a unit only where the line's shape says so."""
    line = _NOTE.sub(r"\1", line)
    # Name + Upgrade + Upgrade
    first, *added = line.split(" + ")
    if added and not re.search("[(=]", line) and (unit := _listed(first, bullet=bullet)):
        unit.upgrades += added
        return unit
    found = _HQ_UNIT.fullmatch(line)
    if not (found and (found["all"] or found["upgrades"])):
        priced = _PLAIN_UNIT.fullmatch(line)
        if not (found := priced or _BARE_UNIT.fullmatch(line)):
            return None
        known = catalogue.units_named(found["name"]) or catalogue.is_a_counterpart(found["name"])
        if not known and (bullet or not priced or _are_upgrades(line)):
            return None
    parts = found.groupdict()
    copies = int(parts["copies"] or parts.get("times") or 1)
    points = int(parts["all"]) // max(copies, 1) if parts.get("all") else parts.get("each")
    name, upgrades = parts["name"], parts.get("upgrades") or ""
    if slug(upgrades) in HEADINGS or (upgrades and catalogue.units_named(f"{name} {upgrades}")):
        name, upgrades = f"{name} ({upgrades})", ""  # The brackets hold a rank or a title.
    return Listed(name, _split(upgrades), None if points is None else int(points), copies=copies)


def _split(upgrades: str) -> list[str]:
    upgrades = _LOADOUT.sub("", upgrades)
    price = rf"\(\d+{_PTS}\)"
    names = re.split(rf"{price}[,;]?" if re.search(price, upgrades) else "[,;]", upgrades)
    return [name.strip() for name in names if slug(name)]
