"""A Turn whose answers come from the player, one tap at a time."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from emptychair.core.chance import Die, Source, Streams
from emptychair.core.checking import Json
from emptychair.core.errors import Refusal
from emptychair.core.forms import Form, Option, option
from emptychair.core.questions import Question, Reader, Unanswered, read_faces, read_one
from emptychair.core.turn import Turn
from emptychair.core.words import fill, id_of
from emptychair.play.steps import Run

T = TypeVar("T")


class RecordedTurn(Turn[Any]):
    attended = True

    def __init__(
        self, options: Any, streams: Streams, run: Run, real: Sequence[str], fresh: str = ""
    ) -> None:
        """`fresh` is the key of the answer just given. If unfit it is refused; any other is asked again."""
        super().__init__(options, streams, run.objections)
        self._run, self._real, self._fresh = run, real, fresh
        self.heard_fresh = False
        # What it used, in order, as a position file would give it.
        self.answers: dict[str, list[Json]] = {}
        self.chance: dict[str, list[Json]] = {}
        # Real dice that were given at a pause, for the roll after it.
        self._in_hand: list[Any] = []

    def is_real(self, source: Source) -> bool:
        return (source.family or source.id) in self._real

    def pause(
        self, text: str, die: Die[Any], count: int, form: Form, read: Reader[T], about: object = ""
    ) -> T | None:
        # With real dice the pause is the question for their faces, so that a roll stays one tap.
        wants_faces = self.is_real(die)
        question = Question("roll", fill("{text}", {"text": text}), options=[Option(True, "Roll")], form=form)
        if wants_faces:
            question.control, question.options, question.count = "dice", _faces(die), count
        question.key, question.audience = self.key("roll", about), self.audience

        def read_either(answer: Json) -> T | None:
            if isinstance(answer, dict):
                return read(answer)
            if wants_faces:
                self._in_hand = read_faces(die.faces, count, answer)
            return None

        return self._recorded(question, read_either)

    def _answer(self, question: Question, read: Reader[T]) -> T:
        answer = self._recorded(question, read)
        self.answers.setdefault(question.id, []).append(self._run.answers[question.key])
        return answer

    def _recorded(self, question: Question, read: Reader[T]) -> T:
        if question.key in self._run.answers:
            self.heard_fresh |= question.key == self._fresh
            try:
                return read(self._run.answers[question.key])
            except Refusal:
                if question.key == self._fresh:
                    raise
                del self._run.answers[question.key]
        raise Unanswered(question)

    def _chance(self, source: Source, pool: Sequence[T], count: int, about: object, purpose: str) -> list[T]:
        draws = self._run.draws
        by_id = {str(id_of(thing)): thing for thing in pool}
        keys = [self.key(source.id, about) for _ in range(count)]
        for key in keys[: len(self._in_hand)]:
            draws[key] = self._in_hand.pop(0)
        if missing := [key for key in keys if key not in draws or str(draws[key]) not in by_id]:
            if self.is_real(source):
                new = self._ask_for(source, list(by_id.values()), missing, purpose)
            else:
                new = [self._streams.pick(source.id, pool) for _ in missing]
            draws.update(zip(missing, map(id_of, new), strict=True))
        self.chance.setdefault(source.id, []).extend(draws[key] for key in keys)
        return [by_id[str(draws[key])] for key in keys]

    def _ask_for(self, source: Source, pool: list[T], keys: list[str], purpose: str) -> list[T]:
        question = Question(source.id, "", key=keys[0], audience=self.audience)
        purpose = purpose and f", for {purpose}"
        if isinstance(source, Die):
            times = f"{len(keys)} × " if len(keys) > 1 else "one "
            question.text = f"Roll {times}{source.name}{purpose}."
            question.control, question.options, question.count = "dice", _faces(source), len(keys)
            return self._recorded(question, partial(read_faces, pool, len(keys)))
        question.text = f"Draw from the {source.name}{purpose}. Which is it?"
        question.options = sorted(map(option, pool), key=lambda offered: offered.label)
        return [self._recorded(question, partial(read_one, pool))]


def _faces(die: Die[Any]) -> list[Option]:
    return [Option(face, die.label(face)) for face in dict.fromkeys(die.faces)]
