"""Find everything that can be reached in a building, in one breadth-first search.

Spread out from the outside. A door whose key is not in hand is parked under its letter; when that
key turns up, the doors parked under it are let go. No cell is looked at twice, so there is no need
to start again for each key.

The building is kept as one flat string with a ring of floor round it, and walls round that. A
move is then an addition, and the outside is a corridor like any other.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from solvers.core.grid import Board, Cell

FLOOR, WALL, DOCUMENT = ".", "*", "$"
KEYS, DOORS = ascii_lowercase, ascii_uppercase

Place = int
"""An index into Grounds.tiles."""


class Grounds(NamedTuple):
    """A building with the ring outside it."""

    tiles: str
    span: int

    @classmethod
    def of(cls, building: Board) -> "Grounds":
        ring = FLOOR * building.width
        rows = (FLOOR + WALL + FLOOR).join((ring, *building.rows, ring))
        span = building.width + 3
        return cls(WALL * span + FLOOR + rows + FLOOR + WALL + WALL * span, span)

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """What to add to a place to go north, east, south and west."""
        return -self.span, 1, self.span, -1

    def place(self, cell: Cell) -> Place:
        return (cell[0] + 2) * self.span + cell[1] + 1

    def cell(self, place: Place) -> Cell:
        return place // self.span - 2, place % self.span - 1

    def ring(self) -> list[Place]:
        top, bottom, across = self.span, len(self.tiles) - 2 * self.span, self.span - 1
        left = range(top + self.span, bottom, self.span)
        right = (place + across - 1 for place in left)
        return [*range(top, top + across), *left, *right, *range(bottom, bottom + across)]


def waves(grounds: Grounds, keys: str, takes: Container[str] = KEYS) -> Iterator[list[Place]]:
    """Yield the places that open up with the starting keys, then with the keys found there, and so
    on. Only the letters in `takes` are picked up."""
    unseen = list(grounds.tiles)
    steps = grounds.steps
    held = set(keys)
    parked: dict[str, list[Place]] = defaultdict(list)
    wave = [grounds.place((-1, -1))]
    unseen[wave[0]] = WALL

    while wave:
        found = set()
        for here in wave:  # The list grows as it is read, which makes it a queue.
            for step in steps:
                tile = unseen[here + step]
                if tile == WALL:
                    continue
                place = here + step
                unseen[place] = WALL
                if tile != FLOOR:
                    if tile in DOORS and tile.lower() not in held:
                        parked[tile.lower()].append(place)
                        continue
                    if tile in takes:
                        found.add(tile)
                wave.append(place)
        yield wave
        held |= found
        wave = [door for key in sorted(found) for door in parked.pop(key, ())]


def reachable(grounds: Grounds, keys: str, takes: Container[str] = KEYS) -> list[Place]:
    return [place for wave in waves(grounds, keys, takes) for place in wave]


def count_documents(grounds: Grounds, keys: str, takes: Container[str] = KEYS) -> int:
    return [grounds.tiles[place] for place in reachable(grounds, keys, takes)].count(DOCUMENT)
