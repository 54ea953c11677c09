"""Discs and upright rectangles on an open table, in any one unit of length."""

from collections.abc import Iterable
from math import atan2, cos, hypot, inf, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]
# Left, bottom, right, top.
Rect = tuple[float, float, float, float]
# From how far along a ray, to how far. Either may lie behind its start.
Span = tuple[float, float]

# Shapes that overlap by less than this only touch.
HAIR = 1e-6


def distance(a: Point, b: Point) -> float:
    return hypot(a[0] - b[0], a[1] - b[1])


def bearing(start: Point, end: Point) -> float:
    """In radians, anticlockwise from the x axis."""
    return atan2(end[1] - start[1], end[0] - start[0])


def distance_to(point: Point, rect: Rect) -> float:
    """0 inside it."""
    x, y = point
    return hypot(max(rect[0] - x, 0, x - rect[2]), max(rect[1] - y, 0, y - rect[3]))


def between(a: Point, b: Point) -> Rect:
    """The rectangle with these opposite corners."""
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])


def grown(rect: Rect, by: float) -> Rect:
    return rect[0] - by, rect[1] - by, rect[2] + by, rect[3] + by


def nearest_edge(point: Point, rect: Rect) -> Point:
    """Where a point inside the rectangle is nearest to its border."""
    x, y = point
    return min([(rect[0], y), (rect[2], y), (x, rect[1]), (x, rect[3])], key=lambda p: distance(point, p))


class Ray(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float

    @classmethod
    def heading(cls, start: Point, angle: float) -> "Ray":
        return cls(*start, cos(angle), sin(angle))

    def at(self, length: float) -> Point:
        return self.x + self.dx * length, self.y + self.dy * length

    def in_circle(self, centre: Point, radius: float) -> Span | None:
        x, y = centre[0] - self.x, centre[1] - self.y
        along, aside = x * self.dx + y * self.dy, x * self.dy - y * self.dx
        if abs(aside) >= radius - HAIR:
            return None
        half = sqrt(radius * radius - aside * aside)
        return along - half, along + half

    def in_rect(self, rect: Rect) -> Span | None:
        enters, leaves = -inf, inf
        for start, step, low, high in (
            (self.x, self.dx, rect[0], rect[2]),
            (self.y, self.dy, rect[1], rect[3]),
        ):
            if abs(step) > HAIR:
                one, other = (low - start) / step, (high - start) / step
                enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
            elif not low + HAIR < start < high - HAIR:
                return None
        return (enters, leaves) if enters < leaves else None

    def overlapping(self, rect: Rect, radius: float) -> Span | None:
        """Where a disc that slides along the ray overlaps the rectangle."""
        if not self.in_rect(grown(rect, radius)):
            return None
        left, bottom, right, top = rect
        parts = [
            self.in_rect((left - radius, bottom, right + radius, top)),
            self.in_rect((left, bottom - radius, right, top + radius)),
            *(self.in_circle((x, y), radius) for x in (left, right) for y in (bottom, top)),
        ]
        spans = [span for span in parts if span]
        return (min(span[0] for span in spans), max(span[1] for span in spans)) if spans else None


def meets(span: Span | None, length: float) -> bool:
    """Whether any of the span lies in the first `length` of its ray."""
    return span is not None and span[0] < length - HAIR and span[1] > HAIR


def crosses(a: Point, b: Point, rect: Rect) -> bool:
    """Whether the straight line passes through the rectangle. Running along a side does not count."""
    (ax, ay), (bx, by), (left, bottom, right, top) = a, b, rect
    if ax < left > bx or ax > right < bx or ay < bottom > by or ay > top < by:  # Both ends on one side of it.
        return False
    return meets(Ray.heading(a, bearing(a, b)).in_rect(rect), distance(a, b))


def slide_back(length: float, taken: Iterable[Span]) -> float:
    """The furthest place on a ray, up to `length`, that lies in none of the spans; at worst, its start."""
    for enters, leaves in sorted(taken, reverse=True):
        if enters < length < leaves - HAIR:
            length = enters
    return max(length, 0)
