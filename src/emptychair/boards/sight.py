"""Straight lines between the centres of squares, in whole numbers, so that both ends always agree."""

from functools import lru_cache

from emptychair.boards.grid import Grid, Square


def line(grid: Grid, start: Square, end: Square) -> list[Square] | None:
    """The squares after `start` whose inside the line enters, or None if it touches a wall, even a corner."""
    x, y = here = start
    crossed = []
    for dx, dy in _offsets(end[0] - x, end[1] - y):
        onward = (x + dx, y + dy)
        if onward not in grid.touching(here):
            return None
        crossed.append(here := onward)
    return crossed


@lru_cache(maxsize=8192)
def _offsets(across: int, down: int) -> tuple[Square, ...]:
    """A line through the very corner of a square takes a diagonal step, and otherwise a straight one."""
    width, height = abs(across), abs(down)
    x = y = 0
    offsets = []
    while (x, y) != (width, height):
        # When it meets the next column and the next row, both times scaled by 2 × width × height.
        column, row = (2 * x + 1) * height, (2 * y + 1) * width
        x, y = x + (column <= row), y + (row <= column)
        offsets.append((x if across > 0 else -x, y if down > 0 else -y))
    return tuple(offsets)
