import pytest

from emptychair.core.chains import Chain, Tie, keep_if, prefer
from emptychair.core.chance import Streams
from emptychair.core.ladders import Ladder, step
from emptychair.core.options import Options
from emptychair.core.questions import Unanswered
from emptychair.core.rehearsal import Rehearsal
from emptychair.core.rules import Rulebook
from emptychair.positions.script import ScriptedTurn

RULES = Rulebook("toy")
PICK, LEGAL, VOWEL, SHORT, TIE = (RULES.sheet(id, id) for id in ("pick", "legal", "vowel", "short", "tie"))

CHAIN = Chain(
    "word",
    "A word",
    PICK,
    [
        keep_if(LEGAL, "Lower case", hard=True)(lambda _, word: word.islower()),
        keep_if(VOWEL, "Starts with a vowel")(lambda _, word: word[0] in "aeiou"),
        prefer(SHORT, "Shortest", figure=lambda _, word: len(word))(lambda _, word: len(word)),
    ],
    Tie(TIE, "choose-word", "Which?"),
)


def scripted(ties="ask", overruled=(), struck=()):
    turn = ScriptedTurn(Options(ties=ties), Streams(), {}, {})
    turn.objections.overruled.update(overruled)
    turn.objections.struck.update(struck)
    return turn


def test_each_test_keeps_the_best_and_the_trace_says_what_it_dropped():
    turn = scripted()
    pick = CHAIN.pick(turn, None, ["Ox", "be", "apple", "elk"])

    assert (pick.winner, pick.rule) == ("elk", SHORT)
    assert [(line.rule, [(c.id, c.figure) for c in line.dropped]) for line in turn.pending[0].lines] == [
        (LEGAL, [("Ox", "")]),
        (VOWEL, [("be", "")]),
        (SHORT, [("apple", "5")]),
    ]


def test_a_test_that_would_keep_nobody_is_skipped_unless_it_is_hard():
    assert CHAIN.pick(scripted(), None, ["fig", "pear"]).winner == "fig"
    assert CHAIN.pick(scripted(), None, ["Fig"]) is None


def test_a_tie_is_a_question_unless_the_option_settles_it():
    with pytest.raises(Unanswered) as asked:
        CHAIN.pick(scripted(), None, ["owl", "elk", "apple"])

    assert [option.value for option in asked.value.question.options] == ["owl", "elk"]
    assert CHAIN.pick(scripted("first"), None, ["owl", "elk"]).winner == "elk"


def test_an_overrule_may_name_any_legal_candidate():
    assert CHAIN.pick(scripted(overruled={"word//1": "be"}), None, ["be", "elk"]).winner == "be"
    assert CHAIN.pick(scripted(overruled={"word//1": "Ox"}), None, ["Ox", "elk"]).winner == "elk"


def test_striking_out_the_winner_gives_the_next_best():
    assert CHAIN.pick(scripted(struck={"word//1": ["elk"]}), None, ["be", "apple", "elk"]).winner == "apple"


def test_ranking_gives_groups_and_leaves_out_the_illegal():
    assert CHAIN.rank(None, ["be", "Ox", "owl", "apple", "elk"]) == [["owl", "elk"], ["apple"], ["be"]]


LADDER = Ladder(
    "size",
    "Its size",
    [
        step(PICK, "Huge")(lambda n: n > 100 and "huge"),
        step(PICK, "Big")(lambda n: n > 10 and "big"),
        step(PICK, "Some")(lambda n: n > 0 and "some"),
    ],
)


@pytest.mark.parametrize("turn", [scripted(), Rehearsal(Options(), 0, {})], ids=["traced", "untraced"])
def test_a_ladder_does_the_first_step_that_applies(turn):
    assert [LADDER.climb(turn, n) for n in (500, 50, 5, 0)] == ["huge", "big", "some", None]


def test_a_ladder_traces_the_steps_that_it_passed_over():
    turn = scripted()
    LADDER.climb(turn, 50)

    assert [(line.reason, line.outcome) for line in turn.pending[0].lines] == [
        ("Huge", "passed over"),
        ("Big", "taken"),
    ]


def test_a_ladder_can_be_overruled_or_struck_out():
    assert LADDER.climb(scripted(overruled={"size//1": "2"}), 500) == "some"
    assert LADDER.climb(scripted(struck={"size//1": ["0"]}), 500) == "big"
