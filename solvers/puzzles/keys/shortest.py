"""A shortest walk that takes every reachable document, if one can be proved within a budget.

This is A* over states (where I stand, documents left, keys in hand), where one move is a shortest
route to a document or a new key. The estimate is the way to the nearest document left plus a
minimum spanning tree of them all, with every door that will ever open taken as open. It never
overstates, so the first finished state is a shortest walk. The budget counts work, not time, so the
same building always gives the same walk.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from solvers.puzzles.keys.routes import Trail, barriers, route_to, spread
from solvers.puzzles.keys.search import DOCUMENT, DOORS, KEYS, Grounds, Place

WORK_BUDGET = 80_000
OUTSIDE = -1


class State(NamedTuple):
    here: Place
    left: frozenset[Place]
    held: frozenset[str]


class Survey(NamedTuple):
    """How far it is from one place to each item in reach, and how to get there."""

    distances: dict[Place, int]
    trail: Trail


class Search:
    def __init__(self, grounds: Grounds, keys: str, reached: list[Place]) -> None:
        tiles = grounds.tiles
        opened = {tiles[place].lower() for place in reached if tiles[place] in DOORS}
        self.grounds = grounds
        self.all_keys = frozenset(opened)
        self.items = {
            place
            for place in reached
            if tiles[place] == DOCUMENT or (tiles[place] in KEYS and tiles[place] in opened)
        }
        documents = frozenset(place for place in self.items if tiles[place] == DOCUMENT)
        self.start = State(OUTSIDE, documents, self.all_keys.intersection(keys))
        self.surveys: dict[tuple[Place, frozenset[str]], Survey] = {}
        self.trees: dict[frozenset[Place], int] = {}
        self.work = 0

    def improve(self, walk: list[Place]) -> list[Place] | None:
        """Return a shortest walk, which may be `walk` itself, or None if the budget runs out."""
        tie = count()
        queue = [(0, 0, next(tie), self.start)]
        lengths = {self.start: 0}
        before: dict[State, State] = {}
        while queue:
            _, minus_length, _, state = heappop(queue)
            if not state.left:
                return self.retrace(state, before)
            if -minus_length > lengths[state]:
                continue
            for after, distance in self.moves(state):
                length = distance - minus_length
                if length < lengths.get(after, len(walk)):
                    lengths[after], before[after] = length, state
                    at_least = length + self.estimate(after)
                    if at_least < len(walk) - 1:
                        heappush(queue, (at_least, -length, next(tie), after))
                if self.work > WORK_BUDGET:
                    return None
        return walk

    def moves(self, state: State) -> Iterator[tuple[State, int]]:
        for place, distance in self.survey(state.here, state.held).distances.items():
            tile = self.grounds.tiles[place]
            self.work += 3
            if place in state.left:
                yield State(place, state.left - {place}, state.held), distance
            elif tile != DOCUMENT and tile not in state.held:
                yield State(place, state.left, state.held | {tile}), distance

    def survey(self, here: Place, held: frozenset[str]) -> Survey:
        if (here, held) not in self.surveys:
            starts = self.grounds.ring() if here == OUTSIDE else [here]
            trail = spread(self.grounds, starts, barriers(held))
            far = dict.fromkeys(starts, -1)
            for place, before in trail.items():
                far[place] = far[before] + 1
            distances = {item: far[item] for item in trail if item in self.items and item != here}
            self.surveys[here, held] = Survey(distances, trail)
            self.work += len(trail)
        return self.surveys[here, held]

    def estimate(self, state: State) -> int:
        if not state.left:
            return 0
        distances = self.survey(state.here, self.all_keys).distances
        return min(map(distances.__getitem__, state.left)) + self.spanning_tree(state.left)

    def spanning_tree(self, documents: frozenset[Place]) -> int:
        if documents not in self.trees:
            joined, *rest = sorted(documents)
            gaps = dict.fromkeys(rest, len(self.grounds.tiles))
            total = 0
            while gaps:
                distances = self.survey(joined, self.all_keys).distances
                gaps = {place: min(gap, distances[place]) for place, gap in gaps.items()}
                joined = min(gaps, key=gaps.__getitem__)
                total += gaps.pop(joined)
            self.trees[documents] = total
            self.work += len(documents) ** 2 // 2
        return self.trees[documents]

    def retrace(self, state: State, before: dict[State, State]) -> list[Place]:
        walk = [state.here]
        while state in before:
            goal, state = state.here, before[state]
            walk[:1] = route_to(goal, self.survey(state.here, state.held).trail)
        return walk


def shortest_walk(
    grounds: Grounds, keys: str, reached: list[Place], known: list[Place]
) -> list[Place] | None:
    """Return a shortest walk, or None if proving one would exceed the budget. `known` is any walk
    that takes every reachable document."""
    documents = [grounds.tiles[place] for place in reached].count(DOCUMENT)
    if len(known) - 1 <= documents:  # A document on every move can't be beaten.
        return known
    letters = len({grounds.tiles[place] for place in known}.intersection(DOORS))
    if (documents + 2 * letters + 1) * len(reached) + documents**3 // 2 > WORK_BUDGET:
        return None  # The searches from each item would alone exceed the budget.
    return Search(grounds, keys, reached).improve(known)
