"""From a pasted list to an army, with each name looked up in our table."""

from collections import Counter

from emptychair.core.checking import load
from emptychair.core.errors import Refusal
from emptychair.core.words import slug
from emptychair.games.legion import catalogue
from emptychair.games.legion.armies import MOST_IN_AN_ARMY, UNKNOWN, Army
from emptychair.games.legion.battle_cards import battle_card_ids
from emptychair.games.legion.catalogue import Entry
from emptychair.games.legion.listings import HEADINGS, Listed, is_a_list, read_listing
from emptychair.games.legion.units import Unit

MOST_CHARACTERS = 50_000
_MOST_UNREAD = 20


def looks_like_a_list(_: str, text: str) -> bool:
    return is_a_list(text[:MOST_CHARACTERS])


def read_list(text: str) -> Army:
    """A name that we do not know becomes a blank unit or a reminder."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A list has {MOST_CHARACTERS:,} characters at most.")
    listing = read_listing(text)
    count = sum(listed.copies for listed in listing.units)
    if not count:
        cure = "Paste Legion HQ's text or Tabletop Simulator export, or lines like 'Stormtroopers (44)'."
        raise Refusal("No unit was found in this list.", cure)
    if count > MOST_IN_AN_ARMY:
        raise Refusal(f"This list has {count} units, and an army has {MOST_IN_AN_ARMY} at most.")
    faction = listing.faction or _likeliest_faction(listing.units)
    joined = _with_counterparts_joined(listing.units)
    units = [_unit(listed, faction) for listed in joined for _ in range(listed.copies)]
    for number, unit in enumerate(units, 1):
        unit.id = f"unit-{number}"
    return Army(
        listing.name.strip()[:80] or f"{faction.title()[:40] or 'Unnamed'} army",
        units,
        min(sum(unit.points for unit in units), 9999) if listing.points is None else listing.points,
        faction,
        battle_card_ids(listing.battle_cards),
        [line[:80] for line in listing.unread[:_MOST_UNREAD]],
    )


def remarks(army: Army) -> list[str]:
    return [
        f"{unit.name} is not in our table: fill in its figures."
        if reminder == UNKNOWN
        else f"{unit.name}: {reminder} is not in our table, so it is only a reminder."
        for unit in army.units
        for reminder in unit.reminders
    ] + [f"This line was left out: “{line}”" for line in army.unread]


def _with_counterparts_joined(units: list[Listed]) -> list[Listed]:
    """A list gives C-3PO a line of his own, but he is a mini in R2-D2's unit."""
    hosts = {
        entry["name"]: unit for unit in units if unit.copies for entry in catalogue.units_named(unit.name)
    }
    kept = []
    for unit in units:
        wanted = (
            catalogue.upgrades_named(unit.name)[0]["for"] if catalogue.is_a_counterpart(unit.name) else []
        )
        if host := next((hosts[name] for name in wanted if name in hosts), None):
            host.upgrades += [unit.name, *unit.upgrades]
            host.points = None if host.points is None or unit.points is None else host.points + unit.points
        else:
            kept.append(unit)
    return kept


def _likeliest_faction(units: list[Listed]) -> str:
    votes = Counter(
        faction
        for unit in units
        for faction in dict.fromkeys(entry["faction"] for entry in catalogue.units_named(unit.name))
    )
    return votes.most_common(1)[0][0] if votes else ""


def _unit(listed: Listed, faction: str) -> Unit:
    rank = listed.rank or HEADINGS.get(slug(listed.name.partition(" (")[2]), "")

    def misfit(entry: Entry) -> tuple[bool, ...]:
        return entry["faction"] != faction, entry["rank"] != rank, "title" in entry

    entry = min(catalogue.units_named(listed.name), key=misfit, default=None)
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
    namesakes = catalogue.upgrades_named(name)
    return min(namesakes, key=lambda e: not unit or unit["name"] not in e.get("for", []), default=None)
