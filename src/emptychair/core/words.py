"""Sentences and names. A thing has an `id` for files and a `name` for players; a plain value is both."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from string import Formatter
from typing import Any, TypeVar

from emptychair.core.checking import Json
from emptychair.core.errors import Place, look_up

T = TypeVar("T")

# Identical pieces are told apart by these, as a word in the name and as a colour on screen.
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "white", "black")


@dataclass(frozen=True, slots=True)
class Word:
    """A thing with nothing else to it, such as an answer."""

    id: Json
    name: str
    note: str = ""


def id_of(thing: Any) -> Json:
    if isinstance(thing, list | tuple) and not hasattr(thing, "id"):
        return [id_of(item) for item in thing]
    return getattr(thing, "id", thing)


def name_of(thing: Any) -> str:
    if isinstance(thing, list | tuple) and not hasattr(thing, "name"):
        return listed(map(name_of, thing))
    return str(getattr(thing, "name", thing))


def label_of(thing: Any) -> str:
    """A name that stands alone, as on a button."""
    return capital(name_of(thing)) if hasattr(thing, "name") else name_of(thing)


def listed(names: Iterable[str], last: str = "and") -> str:
    *others, final = list(names) or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def nickname(colour: str, name: str) -> str:
    """The name of one of several identical pieces, such as Red Boars. With no colour, the bare name."""
    return f"{colour.capitalize()} {name}".strip()


def numeral(number: float) -> str:
    return f"{number:g}".replace("-", "−")


def signed(number: float) -> str:
    return f"+{numeral(number)}" if number > 0 else numeral(number)


def those_that_apply(offered: Iterable[tuple[object, T]]) -> list[T]:
    """Of (condition, thing) pairs, the things whose condition holds."""
    return [thing for applies, thing in offered if applies]


def ordinal(place: int) -> str:
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def slug(name: str) -> str:
    """An id for a name, the same whatever its case, spacing, accents or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(letters))))


def look_up_name(known: Mapping[str, T], name: object, what: str, place: Place = ()) -> T:
    """As `look_up`, but "Dread Knights" finds `dread-knights`."""
    meant = slug(name) if isinstance(name, str) and name not in known else name
    return look_up(known, meant if isinstance(meant, str) and meant in known else name, what, place)


def unused(wanted: str, taken: Container[str]) -> str:
    """`boars`, or else `boars-2`, `boars-3` and so on."""
    return next(id for n in count(1) if (id := wanted if n == 1 else f"{wanted}-{n}") not in taken)


class _Sentence(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "+":
            return signed(value)
        if "/" in format_spec:
            one, several = format_spec.split("/")
            return several if _is_plural(value) else one
        return name_of(value)


def _is_plural(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return len(value) != 1 or _is_plural(value[0])
    return value != 1 if isinstance(value, int | float) else getattr(value, "plural", False)


def fill(template: str, fields: Mapping[str, Any]) -> str:
    """Fills `{actor}` with a name, `{amount:+}` with a sign, and `{actor:moves/move}` by number."""
    return capital(_Sentence().vformat(template, (), fields))


def as_data(fields: Mapping[str, Any]) -> dict[str, Json]:
    """Fields as a file shows them. `_name` is for the sentence alone; `from_` stands for `from`."""
    return {name.rstrip("_"): id_of(value) for name, value in fields.items() if name[0] != "_"}
