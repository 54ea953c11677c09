"""A deck as people type it: a name line, a line for each column, and a blank line between cards.

plan: Hit an opponent > Avoid being hit

Dodge and Roll
0: Back > Defensive Pivot > Ride the Barrel
else: Defensive Pivot > Back > Shot / Shot > Back > Shot
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from emptychair.core.checking import Json, dump, load
from emptychair.core.errors import Refusal
from emptychair.games.cpu.conditions import written_out
from emptychair.games.cpu.decks import Behavior, Card, Column, Row

Line = tuple[int, str]

MOST_LINES = 5000
_THEN = re.compile(r"[-=–—]{0,3}>|[→›»]")
_HEADER = re.compile(r"(plan|specials|ultimate) ?:(.*)", re.IGNORECASE)
_UNSEEN = re.compile("[\x00-\x1f\x7f\u200b\ufeff]")
_EXAMPLE = "For example, 1-2: Step > Jab > Guard."


def read_cards(text: str, deck: Behavior, *, hard_first: bool = False) -> Behavior:
    """The deck with all that the text adds to it. `hard_first` swaps the two rows of each column."""
    lines = list(_lines(text))
    given: set[str] = set()
    while lines and (not lines[0][1] or _HEADER.match(lines[0][1])):
        number, line = lines.pop(0)
        with _on_line(number):
            deck = _with_header(deck, line, given)
    for filled, block in groupby(lines, key=lambda line: bool(line[1])):
        if filled:
            deck = _with_card(deck, *block, hard_first=hard_first)
    return deck


def read_row(text: str) -> list[str]:
    if "/" in text or len(text.strip().splitlines()) > 1:
        raise Refusal("This should be one row of Actions.", "For example, Step > Jab > Guard.")
    row: list[str] = load(Row, _actions(text))
    return row


def _lines(text: str) -> Iterator[Line]:
    for number, typed in enumerate(unicodedata.normalize("NFC", text).splitlines(), 1):
        line = " ".join(typed.split())
        with _on_line(number):
            if number > MOST_LINES:
                raise Refusal(f"The text is longer than {MOST_LINES:,} lines.")
            if _UNSEEN.search(line):
                raise Refusal("This line holds a character that cannot be seen.", "Type it again.")
        if not line.startswith("# "):
            yield number, line


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal.of(replace(problem, line=number, place=()) for problem in refusal.problems) from None


def _steps(text: str) -> list[str]:
    steps = [" ".join(step.split()) for step in _THEN.split(text)] if text.strip() else []
    if "" in steps:
        raise Refusal(f"Something is missing beside a '>' in '{text.strip()[:80]}'.")
    return steps


def _actions(row: str) -> list[str]:
    """Commas part them where no arrow does."""
    return _steps(row if _THEN.search(row) else row.replace(",", ">"))


def _with_header(deck: Behavior, line: str, given: set[str]) -> Behavior:
    if not (header := _HEADER.match(line)):
        return deck
    name, rest = header[1].lower(), header[2].strip()
    if name in given:
        raise Refusal(f"'{name}:' is given twice.", "Put it all on one line.")
    if name != "plan" and _THEN.search(rest):
        raise Refusal(f"'{name}:' takes names here, not a row.", "A column goes under its card's name.")
    given.add(name)
    value: Json = rest
    if name == "plan":
        value = _steps(rest)
    elif name == "specials":
        value = [special for special in re.split("[,;]", rest) if special.strip()]
    return load(Behavior, dump(deck) | {name: value}) if value else deck


def _with_card(deck: Behavior, first: Line, *rest: Line, hard_first: bool) -> Behavior:
    number, name = first
    with _on_line(number):
        if _HEADER.match(name):
            raise _too_late(name)
        if ":" in name and _THEN.search(name):
            raise Refusal("This column has no card.", "Put the card's name above it, with no blank line.")
        if not rest:
            raise Refusal(f"'{name[:80]}' has no columns.", f"Put them right under it. {_EXAMPLE}")
    columns = []
    for place, line in rest:
        with _on_line(place):
            columns.append(dump(_column(line, hard_first=hard_first)))
    with _on_line(number):
        return deck.with_card(load(Card, {"name": name.rstrip(": "), "columns": columns}))


def _column(line: str, *, hard_first: bool) -> Column:
    heading, colon, rows = line.partition(":")
    if heading.strip().lower() in ("plan", "specials"):  # Within a card, `ultimate:` is a condition.
        raise _too_late(line)
    if not colon:
        cure = f"{_EXAMPLE} If it names the next card, put a blank line above it."
        raise Refusal(f"'{line[:80]}' has no ':' after a condition.", cure)
    conditions = [written_out(part) for part in heading.split("&")]
    if "" in conditions:
        raise Refusal("A condition is missing before the ':'.", _EXAMPLE)
    easy, _, hard = rows.partition("/")
    if "/" in hard:
        raise Refusal("A column has two rows at most.", "Write the Easy row, one '/', and the Hard row.")
    if not rows.strip():
        raise Refusal(
            f"'{line[:80]}' lists no Actions.", f"{_EXAMPLE} A lone '/' leaves both rows for later."
        )
    if hard_first:
        easy, hard = hard, easy
    return load(Column, {"if": conditions, "easy": _actions(easy) or None, "hard": _actions(hard) or None})


def _too_late(line: str) -> Refusal:
    return Refusal(f"'{line.partition(':')[0]}:' comes too late.", "Move it above the first card.")
