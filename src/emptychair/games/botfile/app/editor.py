"""What the editor asks of Python: live errors, a test run, the flowchart and the print sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from emptychair.core.chance import Source as Chance
from emptychair.core.chance import Streams
from emptychair.core.checking import Count
from emptychair.core.errors import Problem, Refusal
from emptychair.core.game import File
from emptychair.core.options import Options
from emptychair.core.questions import Question, Reader
from emptychair.core.rules import Rule
from emptychair.core.turn import Turn
from emptychair.core.words import listed
from emptychair.games.botfile.app.setup import file_name
from emptychair.games.botfile.paper.flowchart import flowchart
from emptychair.games.botfile.paper.print_sheet import print_sheet
from emptychair.games.botfile.playing import procedures
from emptychair.games.botfile.samples import sample
from emptychair.games.botfile.source import Source
from emptychair.games.botfile.table import Table

T = TypeVar("T")

_TURNS = 5


@dataclass(slots=True)
class Report:
    mistakes: list[Problem]
    warnings: list[Problem]


def check(source: Source) -> Report:
    try:
        return Report([], source.read().warnings)
    except Refusal as refusal:
        return Report(refusal.problems, [])


@dataclass(slots=True)
class Line:
    kind: Literal["heading", "question", "order", "aside", "fault"]
    text: str
    answer: str = ""


@dataclass(slots=True)
class TestRun:
    lines: list[Line] = field(default_factory=list)


def test_run(source: Source, seed: Count) -> TestRun:
    """The set-up, a few turns and each event, with answers at random."""
    table, run, streams = Table(source.read().bot), TestRun(), Streams(seed)
    calls: list[tuple[str, Callable[[Turn[Options], Table], None]]] = [
        *([("Set-up", procedures.setup)] if table.bot.settings or table.bot.setup else []),
        *((f"Turn {number + 1}", procedures.take_turn) for number in range(_TURNS)),
        *((event, partial(procedures.event, name=event)) for event in list(table.bot.events)[:_TURNS]),
    ]
    for heading, procedure in calls:
        run.lines.append(Line("heading", heading))
        try:
            procedure(_Rehearsal(streams, run.lines), table)
        except Refusal as refusal:
            run.lines.append(Line("fault", str(refusal)))
        if table.end or run.lines[-1].kind == "fault":
            break
    return run


class _Rehearsal(Turn[Options]):
    """Answers at random, and writes down both sides of the conversation."""

    def __init__(self, streams: Streams, lines: list[Line]) -> None:
        super().__init__(Options(), streams)
        self._lines = lines

    def order(self, do: str, rule: Rule, text: str, /, **fields: Any) -> None:
        super().order(do, rule, text, **fields)
        self._lines.append(Line("order" if do == "order" else "aside", self.orders[-1].text))

    def _chance(self, source: Chance, pool: Sequence[T], count: int, about: object, purpose: str) -> list[T]:
        return [self._streams.pick(source.id, pool) for _ in range(count)]

    def _answer(self, question: Question, read: Reader[T]) -> T:
        if question.control == "several":
            picked = [option for option in question.options if self.pick("answers", (True, False))]
            answer = {str(option.value): True for option in picked}
        else:
            picked = [self.pick("answers", question.options or question.scale)]
            answer = picked[0].value
        self._lines.append(Line("question", question.text, listed(option.label for option in picked)))
        return read(answer)


def draw(source: Source) -> File:
    bot = source.read().bot
    return File(file_name(bot, ".svg"), flowchart(bot))


def lay_out(source: Source) -> File:
    bot = source.read().bot
    return File(file_name(bot, ".html"), print_sheet(bot))


def example(id: str) -> Source:
    return sample(id)


LOOKUPS: dict[str, Callable[..., object]] = {
    "check": check,
    "test-run": test_run,
    "flowchart": draw,
    "print-sheet": lay_out,
    "example": example,
}
