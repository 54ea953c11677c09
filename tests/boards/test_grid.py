import random
from itertools import pairwise, product

import pytest

from emptychair.boards.grid import Flood, Grid, Routes, apart, boxes, square_name, square_named
from emptychair.boards.routes import steps_from


def random_grid(seed):
    dice = random.Random(seed)
    floor = {square for square in product(range(9), range(7)) if dice.random() < 0.8}
    sides = [frozenset({(x, y), to}) for x, y in sorted(floor) for to in ((x + 1, y), (x, y + 1))]
    return Grid(floor, set(dice.sample(sides, 8)))


@pytest.mark.parametrize(("name", "square"), [("a1", (0, 0)), ("z10", (25, 9)), ("aa200", (26, 199))])
def test_squares_are_named_as_in_a_spreadsheet(name, square):
    assert (square_named(name), square_name(square)) == (square, name)


@pytest.mark.parametrize("name", ["", "a0", "1a", "aaa1", "A1"])
def test_anything_else_is_no_square(name):
    with pytest.raises(ValueError, match="not a square"):
        square_named(name)


def test_a_diagonal_counts_as_one():
    assert apart([(0, 0), (1, 1)], [(4, 3), (9, 9)]) == 3


def test_the_end_of_a_thin_wall_bars_both_diagonals():
    grid = Grid(set(product(range(2), range(2))), {frozenset({(0, 0), (1, 0)})})

    assert grid.touching((0, 0)) == ((0, 1),)
    assert grid.touching((0, 1)) == ((0, 0), (1, 1))


def test_a_corridor_and_the_step_into_it_are_narrow():
    grid = Grid({(0, 0), (1, 0), (0, 1), (1, 1), (2, 0)})

    assert grid.is_narrow((2, 0), (2, 0))
    assert grid.is_narrow((1, 0), (2, 0))
    assert not grid.is_narrow((0, 0), (1, 0))


def test_a_room_is_one_box():
    assert boxes(product(range(2, 6), range(1, 4))) == [(2, 1, 4, 3)]


@pytest.mark.parametrize("seed", range(10))
def test_boxes_cover_each_square_once(seed):
    floor = random_grid(seed).floor
    covered = [s for x, y, w, h in boxes(floor) for s in product(range(x, x + w), range(y, y + h))]

    assert sorted(covered) == sorted(floor)


@pytest.mark.parametrize("seed", range(30))
def test_a_flood_agrees_with_a_plain_search_in_any_order_of_asking(seed):
    grid, dice = random_grid(seed), random.Random(seed)
    squares = dice.sample(sorted(grid.floor), len(grid.floor))
    flood, steps = Flood(grid, squares[:2]), steps_from(squares[:2], grid.touching)

    assert [flood.steps_to([square]) for square in squares] == [steps.get(square) for square in squares]


def test_a_route_goes_round_dear_ground_and_stays_within_its_allowance():
    grid = Grid(set(product(range(5), range(2))))
    routes = Routes((0, 0), lambda at: [(to, 3 if to == (1, 0) else 1) for to in grid.touching(at)], 3)

    assert routes.to((2, 0)) == [(0, 0), (1, 1), (2, 0)]
    assert all(b in grid.touching(a) for a, b in pairwise(routes.to((3, 1))))
    assert (routes.costs[1, 0], routes.costs[3, 1]) == (3, 3)
    assert (4, 0) not in routes.costs
