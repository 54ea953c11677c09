"""From a bot file's text to a checked bot, or to every mistake in it at once."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any

from emptychair.core.checking import Json, load
from emptychair.core.errors import Place, Problem, Refusal
from emptychair.files.yaml import Document, read_document
from emptychair.games.botfile.format import limits
from emptychair.games.botfile.format.bot import FORMAT, Bot
from emptychair.games.botfile.format.doubts import doubts
from emptychair.games.botfile.format.hints import in_plain_words
from emptychair.games.botfile.format.review import Review, words_in
from emptychair.games.botfile.format.sheets import Beside, Sheets
from emptychair.games.botfile.format.steps import VERBS
from emptychair.games.botfile.format.values import key

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# What a CSV file that could not be read may well have held.
_FROM_SHEETS = ("There is no field", "There is no name")
# Stand in for what is missing or refused, so that the rest can still be reviewed.
_STAND_INS = {"format": FORMAT, "name": "?", "turn": "?"}


@dataclass(frozen=True, slots=True)
class Reading:
    bot: Bot
    # The CSV files that it names.
    sheets: dict[str, str]
    warnings: list[Problem]


def read_bot(text: str, beside: Beside) -> Reading:
    document = _document(text.removeprefix("\ufeff"))
    data, sheets = document.data, Sheets(beside)
    sheets.fill_in(data)

    def located(problems: Iterable[Problem]) -> list[Problem]:
        found = dict.fromkeys(_locate(p, document, sheets) for p in islice(problems, limits.PROBLEMS))
        return sorted(found, key=lambda problem: (problem.file, problem.line or 0))

    if unfit := list(islice(_unfit(data, ()), limits.PROBLEMS)):
        raise Refusal.of(located(unfit))
    problems, review = _examine(data)
    if review:
        problems += [p for p in review.problems if sheets.whole or not p.cause.startswith(_FROM_SHEETS)]
    if problems or sheets.problems or not review:
        raise Refusal.of(located([*sheets.problems, *problems]))
    return Reading(review.bot, sheets.texts, located(chain(_cut_short(text), doubts(review))))


def _document(text: str) -> Document:
    if len(text) > limits.CHARACTERS:
        raise Refusal(f"A bot file may have {limits.CHARACTERS:,} characters.", "Move cards to a CSV file.")
    try:
        document = read_document(text, limits.VALUES)
    except Refusal as refusal:
        raise Refusal.of(in_plain_words(problem, text) for problem in refusal.problems) from None
    if not isinstance(document.data, dict):
        raise Refusal("This is not a bot file.", f"One starts with 'format: {FORMAT}', 'name:' and 'turn:'.")
    if _length(document.data) > limits.EXPANDED:
        raise Refusal(f"A bot file may hold {limits.EXPANDED:,} characters, counting each alias.")
    if type(format := document.data.get("format")) is int and format > FORMAT:
        with document.located():
            raise Refusal("This bot is in a newer format.", "Update Empty Chair to play it.", ("format",))
    return document


def _length(data: Json) -> int:
    if isinstance(data, dict):
        return _length([*data, *data.values()])
    return sum(map(_length, data)) if isinstance(data, list) else len(data) if isinstance(data, str) else 1


def _unfit(data: Json, place: Place) -> Iterator[Problem]:
    """Values that could not even be quoted in a message."""
    if isinstance(data, str) and _UNPRINTABLE.search(data):
        yield Problem("This holds a character that cannot be shown.", "Type it again.", place)
    elif isinstance(data, int | float) and not abs(data) <= limits.NUMBER:
        yield Problem(f"This number is beyond {limits.NUMBER:,}.", "Use a smaller one.", place)
    elif isinstance(data, dict | list):
        for part, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from list(_unfit(part, place)) or _unfit(value, (*place, part))


def _examine(data: dict[str, Json]) -> tuple[list[Problem], Review | None]:
    """The mistakes in its shape, and a review of all that is left without them."""
    try:
        return [], Review(load(Bot, data)).run()
    except Refusal as refusal:
        problems = refusal.problems
    if len(problems) >= limits.PROBLEMS:
        return problems, None
    left, excused, refused = deepcopy(data), set[str](), problems
    for _ in range(4):
        for place in [_as_written(left, problem.place) for problem in refused]:
            if _as_written(left, place) == place:  # Or it went with another mistake in the same part.
                excused |= _leave_out(left, place)
        try:
            bot = load(Bot, _STAND_INS | left)
        except Refusal as refusal:
            refused = refusal.problems
        else:
            return problems, Review(bot, excused).run()
    return problems, None


def _leave_out(data: Json, place: Place) -> set[str]:
    """Takes out the step or declaration that holds a place, and gives the words that were in it."""
    trail = [data]
    for part in place:
        trail.append(trail[-1][part])
    in_a_step = (n for n in range(len(place), 0, -1) if _is_step(trail[n], place[:n]))
    in_a_pile = 3 if len(place) > 2 and place[0] in ("decks", "lists") else 0
    depth = next(in_a_step, 0) or in_a_pile or min(len(place), 2)
    if not depth:
        return set()
    holder, part = trail[depth - 1], place[depth - 1]
    if isinstance(holder, list) or _is_step(trail[depth], place[:depth]):
        holder[part] = "?"
    else:
        del holder[part]
    return words_in([part, trail[depth]])


def _is_step(value: Json, place: Place) -> bool:
    declares = len(place) <= {"decks": 3, "lists": 3, "setup": 0, "turn": 0}.get(str(place[0]), 1)
    return not declares and isinstance(value, dict) and not value.keys().isdisjoint([*VERBS, "then", "else"])


def _as_written(data: Json, place: Place) -> Place:
    """A checked bot's place, in its file: there a lone step needs no list, and names are spelt freely."""
    written: list[str | int] = []
    part: Any
    for part in place:
        if isinstance(data, dict) and isinstance(part, str):
            part = part if part in data else next((name for name in data if key(name) == part), part)
        if (isinstance(data, dict) and part in data) or (
            isinstance(data, list) and isinstance(part, int) and part < len(data)
        ):
            data = data[part]
            written.append(part)
        elif not isinstance(part, int):
            break
    return tuple(written)


def _locate(problem: Problem, document: Document, sheets: Sheets) -> Problem:
    """An author finds a mistake by its line, so the place shrinks to the last word of it."""
    if problem.line:
        return problem
    place = _as_written(document.data, problem.place)
    origins = (sheets.origins[place[:n]] for n in range(len(place) + 1) if place[:n] in sheets.origins)
    file, line = next(origins, ("", document.line(place)))
    missing = problem.cause == "This is missing."
    word = [part for part in (problem.place if missing else place) if isinstance(part, str)][-1:]
    cure = f"Add '{word[0]}:{f' {FORMAT}' if word == ['format'] else ''}'." if missing else problem.cure
    return replace(
        problem,
        cure=cure,
        place=() if f"'{''.join(word)}'" in problem.cause else tuple(word),
        line=line,
        file=file,
    )


def _cut_short(text: str) -> Iterator[Problem]:
    for number, line in enumerate(text.splitlines(), 1):
        if re.match(r"[^#\"']*\w #\d", line):
            yield Problem("YAML drops all that follows this #.", "Put the text in quotes.", line=number)
