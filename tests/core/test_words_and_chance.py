from collections import Counter

from emptychair.core.chance import Streams
from emptychair.core.words import Word, as_data, fill, slug


def test_a_sentence_agrees_with_its_numbers_and_names():
    template = "{who} {who:takes/take} {n} {n:step/steps} at {bonus:+}."

    assert fill(template, {"who": Word("ox", "the ox"), "n": 1, "bonus": 2}) == "The ox takes 1 step at +2."
    assert fill(template, {"who": ["a", "b", "c"], "n": 3, "bonus": -1}) == "A, b and c take 3 steps at −1."


def test_a_name_is_never_read_as_a_template():
    assert fill("See {who}.", {"who": Word("x", "{who.id} {0}")}) == "See {who.id} {0}."


def test_files_get_ids_and_no_field_that_is_only_for_the_sentence():
    assert as_data({"from_": Word("ox", "the ox"), "_hint": 1, "all": [Word("a", "A")]}) == {
        "from": "ox",
        "all": ["a"],
    }


def test_a_slug_ignores_case_spacing_accents_and_punctuation():
    assert {slug(name) for name in ("Padmé's  Guard", "PADMES guard ", "Padme\u0301’s-Guard!")} == {
        "padmes-guard"
    }


def test_a_stream_depends_on_its_seed_and_place_alone():
    plain, interrupted = Streams(7), Streams(7)
    first = [plain.pick("die", range(1000)) for _ in range(4)]
    interrupted.pick("deck", range(52))

    assert [interrupted.pick("die", range(1000)) for _ in range(4)] == first
    assert Streams(7, {"die": 3}).pick("die", range(1000)) == first[3]
    assert Streams(8).pick("die", range(1000)) != first[0]


def test_a_die_is_fair():
    streams = Streams(1)
    rolled = Counter(streams.pick("d6", range(6)) for _ in range(6000))

    # Chi-squared with 5 degrees of freedom passes 20.5 once in a thousand times.
    assert sum((rolled[face] - 1000) ** 2 / 1000 for face in range(6)) < 20.5
