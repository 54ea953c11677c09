from itertools import combinations

import pytest

from emptychair.core.checking import dump, load
from emptychair.core.errors import Refusal
from emptychair.games.legion.game import GAME
from emptychair.games.legion.options import Options
from emptychair.games.legion.simulation import SIMULATION, score
from emptychair.games.legion.survey.ground import gap
from emptychair.games.legion.table import Battle, Table
from emptychair.simulator.headless import HeadlessTurn, play_to_the_end


def play(table, seed):
    turn = HeadlessTurn(SIMULATION, Options(), seed)
    SIMULATION.prepare(turn, table)
    return play_to_the_end(SIMULATION, turn, table), turn


@pytest.mark.parametrize("example", GAME.examples, ids=lambda example: example.name)
def test_headless_games_end_on_a_legal_table_and_repeat_by_seed(example):
    for seed in range(5):
        table, again = example.table(Options()), example.table(Options())
        winner, turn = play(table, seed)

        assert winner in ("player", "bot", "draw")
        assert table.round <= 6
        assert turn.fired["legion.dice"] > 0
        assert all(gap(a, b) > -0.01 for a, b in combinations([u for u in table.units if u.minis], 2))
        assert play(again, seed)[0] == winner
        assert dump(load(Table, dump(table))) == dump(again)


def test_three_squads_beat_one():
    units = [{"id": f"s{n}", "side": "bot", "ref": "stormtroopers"} for n in range(3)]
    given = {"units": [*units, {"id": "lone", "ref": "stormtroopers"}]}

    assert [play(load(Table, given), seed)[0] for seed in range(5)] == ["bot"] * 5


@pytest.mark.parametrize(("round", "worth"), [(1, 0), (2, 1), (3, 0), (4, 1), (5, 0), (6, 2)])
def test_a_token_goes_to_the_side_with_more_troopers_within_range_1(round, worth):
    units = [
        {"id": "holder", "side": "bot", "at": [18, 24]},
        {"id": "walker", "type": "ground-vehicle", "at": [18, 15]},
        {"id": "one", "side": "bot", "at": [36, 22]},
        {"id": "other", "at": [36, 14]},
        {"id": "too-far", "at": [54, 11]},
    ]
    battle = Battle()
    score(load(Table, {"round": round, "units": units}), battle)

    assert battle.victory == {"player": 0, "bot": worth}


def test_a_table_with_one_side_cannot_be_played_out():
    with pytest.raises(Refusal, match="each side"):
        play(load(Table, {"units": [{"id": "alone"}]}), 0)
