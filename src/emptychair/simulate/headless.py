"""A Turn with nobody at the table: chance comes from the seed, and answers from a policy, in one pass."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

from emptychair.core.chance import Source, Streams
from emptychair.core.checking import Json
from emptychair.core.errors import Refusal
from emptychair.core.questions import Question, Reader
from emptychair.core.rules import Rule
from emptychair.core.simulation import Simulation
from emptychair.core.trace import Decision
from emptychair.core.turn import Turn

T = TypeVar("T")


class HeadlessTurn(Turn[Any]):
    """One serves a whole game. It counts orders, and writes no sentence or trace."""

    traced = False

    def __init__(self, simulation: Simulation[Any, Any], options: Any, seed: int) -> None:
        ties = "random" if options.ties == "ask" else options.ties
        super().__init__(options.model_copy(update={"ties": ties}), Streams(seed))
        self._simulation, self._tally = simulation, simulation.tally
        # Orders by the id of their rule, and by the game's own tally.
        self.fired: Counter[str] = Counter()
        self.tallied: Counter[str] = Counter()

    def order(self, do: str, rule: Rule, text: str, /, **fields: Any) -> None:
        self.fired[rule.id] += 1
        if self._tally and (words := self._tally(do, fields)):
            self.tallied[words] += 1

    def cite(self, rule: Rule) -> None:
        pass

    def explain(self, decision: Decision) -> None:
        pass

    def _chance(self, source: Source, pool: Sequence[T], count: int, about: object, purpose: str) -> list[T]:
        return [self._streams.pick(source.id, pool) for _ in range(count)]

    def _answer(self, question: Question, read: Reader[T]) -> T:
        policy = self._simulation.answers
        return read(policy[question.id] if question.id in policy else self._guess(question))

    def _guess(self, question: Question) -> Json:
        match question.control:
            case "one":
                return self.pick("answers", question.options).value
            case "several":
                return {str(option.value): self.pick("answers", (True, False)) for option in question.options}
            case "number":
                return self.pick("answers", question.scale).value
        raise Refusal(f"A simulation cannot answer this: {question.text}", "Put that fact in the table.")


def play_to_the_end(simulation: Simulation[T, Any], turn: Turn[Any], table: T) -> str | None:
    """The winner of a prepared table, or None if it is unfinished when the rounds run out."""
    last_round = simulation.round(table) + simulation.most_rounds
    while not (winner := simulation.winner(table)) and simulation.round(table) < last_round:
        simulation.advance(turn, table)
    return winner
