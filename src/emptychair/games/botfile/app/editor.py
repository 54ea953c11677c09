"""What the editor asks of Python: live errors, a test run, the flowchart and the print sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from emptychair.core.checking import Count, Json
from emptychair.core.errors import Problem, Refusal
from emptychair.core.game import File
from emptychair.core.options import Options
from emptychair.core.questions import Question
from emptychair.core.rehearsal import Unattended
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
    lines: list[Line]


def test_run(source: Source, seed: Count) -> TestRun:
    """The set-up, a few turns and each event, with answers at random."""
    table, turn = Table(source.read().bot), _Narrated(seed)
    calls: list[tuple[str, Callable[[Turn[Options], Table], None]]] = [
        *([("Set-up", procedures.setup)] if table.bot.settings or table.bot.setup else []),
        *((f"Turn {number + 1}", procedures.take_turn) for number in range(_TURNS)),
        *((event, partial(procedures.event, name=event)) for event in list(table.bot.events)[:_TURNS]),
    ]
    for heading, procedure in calls:
        turn.lines.append(Line("heading", heading))
        try:
            procedure(turn, table)
        except Refusal as refusal:
            turn.lines.append(Line("fault", str(refusal)))
        if table.end or turn.lines[-1].kind == "fault":
            break
    return TestRun(turn.lines)


class _Narrated(Unattended):
    """Answers at random, and writes down both sides of the conversation."""

    def __init__(self, seed: int) -> None:
        super().__init__(Options(), seed, {})
        self.lines: list[Line] = []

    def order(self, do: str, rule: Rule, text: str, /, **fields: Any) -> None:
        super().order(do, rule, text, **fields)
        self.lines.append(Line("order" if do == "order" else "aside", self.orders[-1].text))

    def _guess(self, question: Question) -> Json:
        answer = super()._guess(question)
        given = [id for id in answer if answer[id]] if isinstance(answer, dict) else [str(answer)]
        picked = (
            option.label for option in (*question.options, *question.scale) if str(option.value) in given
        )
        self.lines.append(Line("question", question.text, listed(picked)))
        return answer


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
