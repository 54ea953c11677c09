"""A CPU's doubts: its Plan narrows the options, and humans settle what is left."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from emptychair.core.chains import Chain, Test, sift
from emptychair.core.checking import Id
from emptychair.core.errors import Refusal
from emptychair.core.rules import Rule
from emptychair.core.words import Word
from emptychair.games.cpu import rules
from emptychair.games.cpu.options import Turn
from emptychair.games.cpu.table import Cpu, Label, Legend, Table

UNKNOWN_PLAN = "the Plan on the card backs"
NOBODY = Word("none", "Nobody yet")


@dataclass(slots=True)
class Doubt:
    turn: Turn
    table: Table
    cpu: Cpu
    # A priority was missed, under the reading that this ends the Plan.
    abandoned: bool = False


def priority(number: int, words: str) -> Test[Doubt, Label]:
    @sift(rules.PLAN, words)
    def achieves_it(doubt: Doubt, options: list[Label]) -> list[Label]:
        turn, cpu = doubt.turn, doubt.cpu
        if doubt.abandoned:
            return options
        turn.cite(rules.PLAN_NARROW)
        text = "Which of these are best for {actor}, going by “{priority}”?"
        note = "Pick none if none achieves it."
        best = turn.ask_several(f"plan-{number}", text, options, cpu, actor=cpu, priority=words, _note=note)
        doubt.abandoned = not best and turn.options.missed_priority == "stop"
        return best

    return achieves_it


def humans_decide(doubt: Doubt, options: list[Label]) -> list[Label]:
    turn, cpu = doubt.turn, doubt.cpu
    by = deciders(turn, doubt.table, cpu)
    if by is None:
        by = _last_to_resolve(turn, doubt.table, cpu) if turn.options.ties == "ask" else []
    text = (
        "Still a tie, so {by} {by:decides/decide} for {actor}." if by else "Still a tie: decide for {actor}."
    )
    return [turn.choose("choose", text, options, cpu, actor=cpu, by=by)]


def tie_rule(table: Table, cpu: Cpu) -> Rule:
    return rules.TIE_ALLIES if table.human_allies(cpu) else rules.TIE_LAST


def deciders(turn: Turn, table: Table, cpu: Cpu) -> list[Legend] | None:
    """Who settles a tie, or None if that turns on who last resolved an Action and the table does not say."""
    if allies := table.human_allies(cpu):
        return allies
    turn.cite(rules.TIE_HUMAN)
    if len(humans := table.humans()) < 2:
        return humans
    return None if table.last_human is None else [table.legends[table.last_human]]


def _last_to_resolve(turn: Turn, table: Table, cpu: Cpu) -> list[Legend]:
    answers: list[Legend | Word] = [*table.humans(), NOBODY]
    last = turn.ask("last-resolved", "Which player last resolved an Action?", answers, cpu, actor=cpu)
    return [last] if isinstance(last, Legend) else table.humans()


def consider(turn: Turn, table: Table, cpu: Cpu) -> None:
    team = table.team_of(cpu)
    known = "what {picks} picked" if len(team) > 1 else "its own picks"
    text = "Think as {actor} would, knowing the face-up cards and " + known + "."
    turn.order("consider", rules.PLAN_KNOWLEDGE, text, actor=cpu, picks=team)


def choose(
    turn: Turn, table: Table, legend: Id, options: Annotated[list[Label], Field(min_length=1, max_length=40)]
) -> None:
    cpu = table.cpu(legend)
    if len(set(map(str, options))) < len(options):
        raise Refusal("Two of the options are the same.", "Name each once.", ("with", "options"))
    consider(turn, table, cpu)
    plan = [priority(*entry) for entry in enumerate(cpu.behavior.plan or [UNKNOWN_PLAN], 1)]
    tie = sift(tie_rule(table, cpu), "Still a tie, so the humans decide")(humans_decide)
    chain = Chain("plan", "The Plan of {about}", rules.PLAN, [*plan, tie])
    if pick := chain.pick(turn, Doubt(turn, table, cpu), options, cpu):
        turn.order("choose", pick.rule, "{actor} chooses: {option}.", actor=cpu, option=pick.winner)
    else:
        turn.order("manual", rules.PLAN, "No option is left for {actor}.", actor=cpu)
