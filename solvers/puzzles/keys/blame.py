"""Explain why a document is out of reach: which door blocks it, and why its key can't be had."""

from collections import deque
from collections.abc import Iterable

from solvers.core.grid import Cell
from solvers.core.message import Message, say
from solvers.core.scene import Note
from solvers.puzzles.keys.routes import Trail, barriers, route_to
from solvers.puzzles.keys.search import KEYS, WALL, Grounds, Place

DOORS_NAMED = 4


class Obstacles:
    """Finds a route from outside to every place through as few locked doors as possible, and
    explains what blocks it. If `obtainable` keys are given, routes avoid doors that never open."""

    def __init__(
        self, grounds: Grounds, keys: Iterable[str], obtainable: Iterable[str] = KEYS
    ) -> None:
        self.grounds = grounds
        self.locked = barriers(keys) - {WALL}
        tiles, steps, shut = grounds.tiles, grounds.steps, barriers(obtainable)
        outside = grounds.place((-1, -1))
        self.trail: Trail = {outside: outside}
        self.in_the_open: set[Place] = set()
        self.pockets: dict[Place, list[Place]] = {}
        doors, queue = deque[Place](), deque([outside])
        is_past_a_door = False
        while queue or doors:
            is_past_a_door = is_past_a_door or not queue
            here = (queue or doors).popleft()
            if not is_past_a_door:
                self.in_the_open.add(here)
            for step in steps:
                place = here + step
                if tiles[place] not in shut and place not in self.trail:
                    self.trail[place] = here
                    (doors if tiles[place] in self.locked else queue).append(place)

    def ways_in(self, start: Place) -> list[Place]:
        """The locked doors from the reachable area into `start`'s region, in reading order."""
        if start not in self.pockets:
            doors: list[Place] = []
            self.pockets[start] = doors
            pocket = [start]
            for here in pocket:
                around = [here + step for step in self.grounds.steps]
                if not self.in_the_open.isdisjoint(around):
                    doors.append(here)
                for place in around:
                    is_new = place in self.trail and place not in self.pockets
                    if is_new and place not in self.in_the_open:
                        self.pockets[place] = doors
                        pocket.append(place)
            doors.sort()
        return self.pockets[start]

    def first_door(self, place: Place) -> Place | None:
        route = route_to(place, self.trail)
        return next((step for step in route if self.grounds.tiles[step] in self.locked), None)

    def nearest(self, key: str) -> Place | None:
        if key not in self.grounds.tiles:
            return None
        return next((place for place in self.trail if self.grounds.tiles[place] == key), None)

    def note(self, cell: Cell) -> Note:
        """Explain why a cell is out of reach, assuming that no more keys can be had."""
        grounds = self.grounds
        place = grounds.place(cell)
        if place not in self.trail:
            return Note(cell, [say("keys.why.walled-in")])
        doors = self.ways_in(place)
        if place in doors:
            letter = grounds.tiles[place]
            return Note(cell, [say("keys.why.never-opens", door=letter), self.lacking(letter)])
        if len(doors) < 2:
            return self.way_to(cell, is_the_only_way=True)
        named = doors[:DOORS_NAMED]
        names = [say("keys.why.door", door=grounds.tiles[d], cell=grounds.cell(d)) for d in named]
        code = "keys.why.all-locked" if named == doors else "keys.why.many-locked"
        letters = dict.fromkeys(grounds.tiles[door] for door in named)
        clauses = [say(code, n=len(doors), doors=names), *map(self.lacking, letters)]
        return Note(cell, clauses, tuple(map(grounds.cell, doors)))

    def lacking(self, door: str) -> Message:
        key = door.lower()
        code = "keys.why.key-out-of-reach" if key in self.grounds.tiles else "keys.why.no-key"
        return say(code, key=key)

    def has_several_ways(self, key: str) -> bool:
        places = [place for place in self.trail if self.grounds.tiles[place] == key]
        return any(
            ways is not self.ways_in(places[0]) or len(ways) > 1
            for ways in map(self.ways_in, places)
        )

    def way_to(self, document: Cell, is_the_only_way: bool = False) -> Note:
        """Explain the way to a cell: its first locked door, that door's key, the door in front of
        that key, and so on. The chain ends at a key that is missing, walled in, free to take, or
        already named. With `is_the_only_way`, it also ends at a key that has several ways to it."""
        grounds = self.grounds
        door = self.first_door(grounds.place(document))
        if door is None:
            route = route_to(grounds.place(document), self.trail)
            ring = set(grounds.ring())
            entrance = next(place for place in route if place not in ring)
            return Note(
                document,
                [say("keys.why.open", cell=grounds.cell(entrance))],
                (grounds.cell(entrance),),
            )
        clauses = [say("keys.why.behind", door=grounds.tiles[door], cell=grounds.cell(door))]
        lit, sought = [door], set()
        while door is not None:
            key = grounds.tiles[door].lower()
            if key in sought:
                if is_the_only_way:  # Otherwise there is another way to the key.
                    clauses.append(say("keys.why.circle", key=key))
                break
            sought.add(key)
            place, door = self.nearest(key), None
            if key not in grounds.tiles:
                clauses.append(say("keys.why.no-key", key=key))
            elif place is None:
                lit.append(grounds.tiles.index(key))
                clauses.append(say("keys.why.key-walled-in", key=key, cell=grounds.cell(lit[-1])))
            elif is_the_only_way and self.has_several_ways(key):
                lit.append(place)
                clauses.append(say("keys.why.key-out-of-reach", key=key))
            elif (door := self.first_door(place)) is None:
                lit.append(place)
                clauses.append(say("keys.why.key-free", key=key, cell=grounds.cell(place)))
            else:
                lit += [place, door]
                letter, cell = grounds.tiles[door], grounds.cell(place)
                clauses.append(say("keys.why.key-behind", key=key, cell=cell, door=letter))
        return Note(document, clauses, tuple(map(grounds.cell, dict.fromkeys(lit))))


def obtainable_keys(grounds: Grounds, keys: str, reached: Iterable[Place]) -> set[str]:
    """The starting keys, and those that lie within reach."""
    return set(map(grounds.tiles.__getitem__, reached)).intersection(KEYS).union(keys)
