"""Shortest routes over anything that has neighbours."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def steps_from(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> dict[T, int]:
    """The fewest steps from the nearest start to every place that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for place in queue:
        further = steps[place] + 1
        for neighbour in neighbours(place):
            if neighbour not in steps:
                steps[neighbour] = further
                queue.append(neighbour)
    return steps


def route_to(end: T, steps: Mapping[T, int], neighbours: Callable[[T], Iterable[T]]) -> list[T]:
    """One shortest route, start first, read back from the result of `steps_from`."""
    route = [end]
    while left := steps[route[-1]]:
        route.append(next(place for place in neighbours(route[-1]) if steps.get(place) == left - 1))
    return route[::-1]
