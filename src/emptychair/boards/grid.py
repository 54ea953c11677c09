"""A grid of any shape with steps in eight directions, thin walls, and squares named a1 to zz999."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from string import ascii_lowercase

# Column and row, both counted from 0 at the top left.
Square = tuple[int, int]
Edge = frozenset[Square]
Box = tuple[int, int, int, int]

NAME = re.compile(r"([a-z]{1,2})([1-9][0-9]{0,2})")
# The straight ones come first, so that a route zigzags only where that is shorter.
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))

_COLUMNS = [first + second for first in ("", *ascii_lowercase) for second in ascii_lowercase]


def square_name(square: Square) -> str:
    return f"{_COLUMNS[square[0]]}{square[1] + 1}"


@cache
def square_named(name: str) -> Square:
    if not (match := NAME.fullmatch(name)):
        raise ValueError(f"'{name}' is not a square")
    return _COLUMNS.index(match[1]), int(match[2]) - 1


def apart(these: Iterable[Square], those: Collection[Square]) -> int:
    """The squares between the closest pair, counting a diagonal as 1."""
    return min([max(abs(x - ox), abs(y - oy)) for x, y in these for ox, oy in those])


def centre(squares: Collection[Square]) -> tuple[float, float]:
    count = len(squares)
    return sum(x for x, _ in squares) / count + 0.5, sum(y for _, y in squares) / count + 0.5


def block(top_left: Square) -> tuple[Square, ...]:
    """Two squares by two."""
    return tuple((top_left[0] + dx, top_left[1] + dy) for dx, dy in CORNERS)


def boxes(squares: Iterable[Square]) -> list[Box]:
    """A few rectangles, as x, y, width and height, that cover each of the squares once."""
    left, found = set(squares), []
    for x, y in sorted(left, key=lambda square: square[::-1]):
        if (x, y) in left:
            width = height = 1
            while (x + width, y) in left:
                width += 1
            while all((x + dx, y + height) in left for dx in range(width)):
                height += 1
            left -= {(x + dx, y + dy) for dx in range(width) for dy in range(height)}
            found.append((x, y, width, height))
    return found


class Grid:
    """Whatever is not floor is wall. Neighbours are worked out on first use, so size costs nothing."""

    def __init__(self, floor: Collection[Square], thin_walls: Collection[Edge] = ()) -> None:
        self.floor, self.thin_walls = floor, thin_walls
        self.touching = cache(self._touching)
        self.is_clear_block = cache(self._is_clear_block)

    @cached_property
    def bitmap(self) -> "Bitmap":
        return Bitmap(self)

    def _touching(self, square: Square) -> tuple[Square, ...]:
        """The squares around it with no wall, nor the corner of one, in between."""
        x, y = square
        return tuple(
            (x + dx, y + dy)
            for dx, dy in DIRECTIONS
            if (
                self.is_clear_block((min(x, x + dx), min(y, y + dy)))
                if dx and dy
                else self._joins(square, (x + dx, y + dy))
            )
        )

    def _joins(self, one: Square, other: Square) -> bool:
        return one in self.floor and other in self.floor and frozenset((one, other)) not in self.thin_walls

    def _is_clear_block(self, top_left: Square) -> bool:
        a, b, c, d = block(top_left)
        return self._joins(a, b) and self._joins(a, c) and self._joins(b, d) and self._joins(c, d)

    def is_narrow(self, one: Square, other: Square) -> bool:
        """Whether no block that is clear of walls holds both. They are neighbours, or the same square."""
        columns = range(max(one[0], other[0]) - 1, min(one[0], other[0]) + 1)
        rows = range(max(one[1], other[1]) - 1, min(one[1], other[1]) + 1)
        return not any(self.is_clear_block((x, y)) for x in columns for y in rows)


class Flood:
    """The fewest steps from some squares to others. It spreads only as far as it is asked."""

    def __init__(self, grid: Grid, starts: Iterable[Square]) -> None:
        self._bitmap = grid.bitmap
        # All that lies within 0 steps, within 1 step, and so on.
        self._within = [self._bitmap.of(starts)]

    def steps_to(self, goals: Iterable[Square]) -> int | None:
        """To the nearest of them, or None if no route leads to any."""
        within, wanted = self._within, self._bitmap.of(goals)
        while not within[-1] & wanted:
            if (further := self._bitmap.grown(within[-1])) == within[-1]:
                return None
            within.append(further)
        return bisect_left(within, True, key=lambda reached: bool(reached & wanted))


class Bitmap:
    """Sets of squares as the bits of one number, row after row, so that a whole front steps at once."""

    def __init__(self, grid: Grid) -> None:
        # A spare column keeps the end of one row from touching the start of the next.
        row = self._row = 2 + max((x for x, _ in grid.floor), default=0)
        floor = self.of(grid.floor)
        walls = [sorted(wall) for wall in grid.thin_walls]
        # The squares joined to their east and south neighbours, and the top left of each clear block.
        self._east = floor & floor >> 1 & ~self.of(one for one, other in walls if one[1] == other[1])
        self._south = floor & floor >> row & ~self.of(one for one, other in walls if one[0] == other[0])
        self._block = self._east & self._east >> row & self._south & self._south >> 1

    def of(self, squares: Iterable[Square]) -> int:
        bits = 0
        for x, y in squares:
            if x < self._row:
                bits |= 1 << y * self._row + x
        return bits

    def grown(self, bits: int) -> int:
        """With every square that touches one of them."""
        row = self._row
        across = (bits | bits >> 1) & self._east
        down = (bits | bits >> row) & self._south
        blocks = (across | across >> row) & self._block
        across |= blocks | blocks << row
        return bits | across | across << 1 | down | down << row


class Routes:
    """The cheapest route to each square within an allowance. A step costs a whole number, 1 or more."""

    def __init__(
        self, start: Square, steps: Callable[[Square], Iterable[tuple[Square, int]]], allowance: int
    ) -> None:
        costs = self.costs = {start: 0}
        self._came_from: dict[Square, Square] = {}
        waiting = {0: [start]}
        while waiting and (spent := min(waiting)) < allowance:
            for square in waiting.pop(spent):
                if costs[square] < spent:
                    continue
                for to, cost in steps(square):
                    if (total := spent + cost) < costs.get(to, allowance + 1):
                        costs[to], self._came_from[to] = total, square
                        waiting.setdefault(total, []).append(to)

    def to(self, end: Square) -> list[Square]:
        """The squares on the way, the start first."""
        route = [end]
        while route[-1] in self._came_from:
            route.append(self._came_from[route[-1]])
        return route[::-1]
