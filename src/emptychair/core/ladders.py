"""Ladders: do the first step that applies. The loop that climbs also writes the trace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from emptychair.core.rules import Rule
from emptychair.core.trace import Candidate, Decision, Line
from emptychair.core.turn import Turn
from emptychair.core.words import fill

C = TypeVar("C")  # What the steps need to know.
T = TypeVar("T")  # What a step gives back.


@dataclass(frozen=True, slots=True)
class Step(Generic[C, T]):
    rule: Rule
    reason: str
    # Does the step and gives something true, or changes nothing and gives None or False.
    attempt: Callable[[C], T | None]
    # What Overrule and Can't call it, if not by its reason.
    name: str = ""


def step(rule: Rule, reason: str) -> Callable[[Callable[[C], T | None]], Step[C, T]]:
    return lambda attempt: Step(rule, reason, attempt)


@dataclass(frozen=True)
class Ladder(Generic[C, T]):
    id: str
    # Heads the trace. `{about}` is the subject.
    title: str
    steps: Sequence[Step[C, T]]

    def climb(self, turn: Turn[Any], context: C, about: object = "") -> T | None:
        """What the first step that applies gave back. An overrule starts the climb at the step it names."""
        if not turn.traced:
            return next((done for step in self.steps if (done := step.attempt(context))), None)

        decision = Decision(turn.key(self.id, about), fill(self.title, {"about": about}))
        rungs = [Candidate(str(place), step.name or step.reason) for place, step in enumerate(self.steps)]
        struck = turn.objections.struck.get(decision.key, [])
        named = turn.objections.overruled.get(decision.key)
        start = next((place for place, rung in enumerate(rungs) if rung.id == named), 0)
        decision.overruled = named is not None
        decision.struck = [rung for rung in rungs if rung.id in struck]
        # Explained first, so that the step's own order carries it, and a step in mid-question shows as taken.
        turn.explain(decision)

        skipped = []
        for place, (rung, step) in enumerate(zip(rungs, self.steps, strict=True)):
            if rung.id in struck or place < start:
                skipped.append(rung)
                continue
            line = Line(step.rule, step.reason, "taken")
            decision.lines.append(line)
            decision.winner, decision.others = rung, skipped + rungs[place + 1 :]
            before = len(turn.pending)
            if done := step.attempt(context):
                return done
            for consulted in turn.pending[before:]:  # It settled nothing, so it is not the order's reason.
                consulted.minor = True
            line.outcome = "passed over"
        decision.winner, decision.others = None, skipped
        return None
