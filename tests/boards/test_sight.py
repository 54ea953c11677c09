import random
from fractions import Fraction
from itertools import product

import pytest

from emptychair.boards.grid import Grid
from emptychair.boards.sight import line

SQUARES = list(product(range(6), range(5)))


def overlap(start, end, low, high):
    """How much of the line lies in a closed box, as a share of its length; negative if they never meet."""
    enters, leaves = Fraction(0), Fraction(1)
    for a, b, least, most in zip(start, end, low, high, strict=True):
        if a != b:
            first, last = sorted(Fraction(2 * edge - 2 * a - 1, 2 * (b - a)) for edge in (least, most))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not least <= a + 0.5 <= most:
            return -1
    return leaves - enters


def box_of(*squares):
    """A square, or the side that two share."""
    return max(squares), tuple(value + 1 for value in min(squares))


def test_touching_the_very_corner_of_a_wall_blocks():
    assert line(Grid(set(SQUARES)), (0, 0), (2, 2)) == [(1, 1), (2, 2)]
    assert line(Grid(set(SQUARES) - {(1, 0)}), (0, 0), (2, 2)) is None


@pytest.mark.parametrize("seed", range(8))
def test_a_line_agrees_with_exact_geometry_from_both_ends(seed):
    dice = random.Random(seed)
    solid = dice.sample(SQUARES, 2)
    thin = [((x, y), dice.choice([(x + 1, y), (x, y + 1)])) for x, y in dice.sample(SQUARES, 3)]
    floor = [square for square in SQUARES if square not in solid]
    grid = Grid(set(floor), set(map(frozenset, thin)))
    walls = [*map(box_of, solid), *(box_of(*wall) for wall in thin)]

    for start, end in (dice.sample(floor, 2) for _ in range(40)):
        there, back = line(grid, start, end), line(grid, end, start)
        if any(overlap(start, end, *wall) >= 0 for wall in walls):
            assert there is back is None
        else:
            inside = {square for square in floor if overlap(start, end, *box_of(square)) > 0}
            assert {start, *there} == {end, *back} == inside
