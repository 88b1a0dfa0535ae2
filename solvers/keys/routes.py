"""Shortest routes across a Site with a given set of keys in hand."""

from collections.abc import Iterable, Iterator

from solvers.keys.search import DOORS, WALL, Place, Site

Trail = dict[Place, Place]
"""For each place reached, the place before it. A start is its own predecessor."""


def barriers(keys: Iterable[str]) -> frozenset[str]:
    """The tiles that can't be stepped on with these keys."""
    return frozenset(WALL + DOORS) - {key.upper() for key in keys}


def spread(
    site: Site, starts: list[Place], barred: frozenset[str], trail: Trail
) -> Iterator[list[Place]]:
    """The places one move away, then two, and so on. `trail` is filled in as they are reached."""
    tiles, steps = site.tiles, site.steps
    trail.update(zip(starts, starts, strict=True))
    front = starts
    while front:
        behind, front = front, []
        for here in behind:
            for step in steps:
                place = here + step
                if tiles[place] not in barred and place not in trail:
                    trail[place] = here
                    front.append(place)
        yield front


def route_to(place: Place, trail: Trail) -> list[Place]:
    """From the start that is nearest to `place`, both included."""
    route = [place]
    while trail[place] != place:
        place = trail[place]
        route.append(place)
    return route[::-1]
