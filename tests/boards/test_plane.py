import random
from math import pi, sqrt

import pytest

from emptychair.boards import plane
from emptychair.boards.plane import Ray

BOX = (4, -1, 6, 1)
EAST = Ray.heading((0, 0), 0)


def test_the_distance_to_a_rectangle_is_to_its_side_or_corner_and_nothing_inside():
    assert [plane.distance_to(point, BOX) for point in [(0, 0), (9, 5), (5, 0)]] == [4, 5, 0]


def test_the_nearest_edge_is_straight_across():
    assert plane.nearest_edge((10, 30), (0, 0, 72, 36)) == (10, 36)


def test_a_ray_enters_and_leaves_a_circle_but_only_grazes_a_tangent():
    assert EAST.in_circle((10, 3), 5) == (6, 14)
    assert EAST.in_circle((10, 5), 5) is None


@pytest.mark.parametrize(
    ("a", "b", "crosses"),
    [
        ((0, 0), (10, 0), True),
        ((0, 0), (4, 0), False),  # It ends on the side.
        ((0, 1), (10, 1), False),  # It runs along the side.
        ((5, 0), (5, 9), True),  # It starts inside.
        ((7, 0), (9, 0), False),  # The box is behind it.
        ((3, 0), (5, 3), False),  # It passes the corner.
    ],
)
def test_a_line_crosses_a_rectangle_only_through_its_inside(a, b, crosses):
    assert plane.crosses(a, b, BOX) == plane.crosses(b, a, BOX) == crosses


def test_a_disc_meets_a_corner_later_than_a_side():
    assert EAST.overlapping(BOX, 1) == (3, 7)
    assert Ray.heading((0, 1.5), 0).overlapping(BOX, 1) == pytest.approx((4 - sqrt(0.75), 6 + sqrt(0.75)))


def test_a_sliding_disc_overlaps_exactly_where_it_is_nearer_than_its_radius():
    chance = random.Random(1)
    for _ in range(300):
        ray = Ray.heading((chance.uniform(0, 10), chance.uniform(-4, 4)), chance.uniform(-pi, pi))
        radius = chance.uniform(0.2, 2)
        enters, leaves = ray.overlapping(BOX, radius) or (0, 0)
        for length in (chance.uniform(-8, 8) for _ in range(10)):
            assert (enters < length < leaves) == (plane.distance_to(ray.at(length), BOX) < radius)


def test_sliding_back_passes_every_obstacle_that_it_lands_on():
    assert plane.slide_back(10, [(2, 3), (6, 9), (8, 11)]) == 6
    assert plane.slide_back(5, [(2, 3), (6, 9)]) == 5
    assert plane.slide_back(5, [(-1, 9)]) == 0
