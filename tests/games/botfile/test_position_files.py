"""What an author's test file is held to."""

import pytest

import emptychair

GO = "game: botfile\ndecide: turn\ntable: {bot: {format: 1, name: A, turn: [{roll: d2}, Go.]}}\n"


@pytest.mark.parametrize(
    ("expect", "words"),
    [
        ("{order: []}", "Did you mean 'orders'?"),
        ("{never: 5}", "expect.never"),
        ("{error: ''}", "expect.error"),
    ],
)
def test_an_expectation_that_could_not_fail_is_refused(expect, words):
    assert words in emptychair.decide(f"{GO}expect: {expect}")[0]["error"]


@pytest.mark.parametrize("slip", ["seed: 1\nseed: 2", "seed: !one", "seed: .nan"])
def test_a_position_that_cannot_be_read_does_not_stop_the_next(slip):
    refused, played = emptychair.decide(f"name: first\n{slip}\n---\n{GO}")

    assert refused["name"] == "first"
    assert refused["error"].startswith("line ")
    assert played["orders"][-1]["text"] == "Go."


def test_a_heading_with_nothing_under_it_is_empty_and_an_order_carries_its_rolls():
    [played] = emptychair.decide(f"{GO}with:\noptions:\nchance: {{d2: 2}}")

    assert [(roll["die"], roll["face"]) for roll in played["orders"][0]["rolls"]] == [("d2", "2")]
