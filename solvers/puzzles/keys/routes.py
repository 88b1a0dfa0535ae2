"""Shortest routes across the grounds with a given set of keys in hand."""

from collections.abc import Container, Iterable

from solvers.puzzles.keys.search import DOORS, WALL, Grounds, Place

Trail = dict[Place, Place]
"""For each place reached, the place before it. A start is its own predecessor."""


def barriers(keys: Iterable[str]) -> frozenset[str]:
    """The tiles that can't be stepped on with these keys."""
    return frozenset(WALL + DOORS) - {key.upper() for key in keys}


def spread(
    grounds: Grounds, starts: list[Place], barred: frozenset[str], goals: Container[Place] = ()
) -> Trail:
    """Search breadth-first, stopping at the first goal. The trail lists places nearest first."""
    tiles, steps = grounds.tiles, grounds.steps
    trail = dict(zip(starts, starts, strict=True))
    queue = list(starts)
    for here in queue:
        for step in steps:
            place = here + step
            if place not in trail and tiles[place] not in barred:
                trail[place] = here
                if place in goals:
                    return trail
                queue.append(place)
    return trail


def route_to(place: Place, trail: Trail) -> list[Place]:
    """The route to `place` from its nearest start, with both ends included."""
    route = [place]
    while trail[place] != place:
        place = trail[place]
        route.append(place)
    return route[::-1]
