import pytest

from emptychair.boards.tiles import MOST_TILES, Tiles
from emptychair.core.errors import Refusal

MAP = Tiles(["a b c d", ". e f g", "h i j k"])


def test_a_tile_touches_two_in_its_own_line_and_two_in_each_line_beside_it():
    assert sorted(MAP.neighbours["f"]) == ["b", "c", "e", "g", "i", "j"]
    assert sorted(MAP.neighbours["a"]) == ["b", "e"]


def test_distance_goes_round_a_hole():
    ring = Tiles([". a b", "c . . d", ". e f"])

    assert ring.distance["c"]["d"] == 3
    assert ring.closer("c", "d") == ["a", "e"]


def test_no_tile_is_closer_to_where_one_stands():
    assert MAP.closer("f", "f") == []


def test_columns_are_rows_turned_on_their_side():
    lines = [". . a b", ". c"]

    assert Tiles(lines).corners() == {"a": (0.5, 0), "b": (1.5, 0), "c": (0, 1)}
    assert Tiles(lines, columns=True).corners() == {"a": (0, 0.5), "b": (0, 1.5), "c": (1, 0)}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["a b", ". c", ". d"], "Lines 2 and 3 are not offset"),
        (["a b a"], "'a' is laid twice"),
        (["a", "", "b"], "No way leads from 'a' to 'b'"),
        ([" ".join(map(str, range(MOST_TILES + 1)))], "at most"),
    ],
)
def test_a_map_that_cannot_lie_on_a_table_is_refused(lines, cause):
    with pytest.raises(Refusal, match=cause):
        Tiles(lines)
