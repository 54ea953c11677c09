"""Refusing bad input with its place, its cause and its cure."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")
Place = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    cause: str
    cure: str = ""
    place: Place = ()
    line: int | None = None
    file: str = ""

    def __str__(self) -> str:
        source = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else ""]))
        field = ".".join(map(str, self.place))
        return ": ".join(filter(None, [source, field, f"{self.cause} {self.cure}".strip()]))


class Refusal(ValueError):
    """Input that we cannot use. It is shown to the user as it is, never as a traceback."""

    def __init__(self, cause: str, cure: str = "", place: Place = ()) -> None:
        super().__init__(cause, cure, place)
        self.problems = [Problem(cause, cure, place)]

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "Refusal":
        refusal = cls("")
        refusal.problems = list(problems)
        return refusal

    def under(self, *place: str | int) -> "Refusal":
        """The same problems, as seen from the document that holds the refused part."""
        return Refusal.of(replace(problem, place=(*place, *problem.place)) for problem in self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: object, known: Iterable[object]) -> str:
    """The cure for a word that is not among the known ones."""
    names = list(dict.fromkeys(map(str, known)))
    if close := get_close_matches(str(word).lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Use one of: {', '.join(names)}." if 0 < len(names) <= 12 else ""


def look_up(known: Mapping[str, T], word: object, what: str, place: Place = ()) -> T:
    if isinstance(word, str) and word in known:
        return known[word]
    raise Refusal(f"There is no {what} '{word}'.", suggest(word, known), place)
