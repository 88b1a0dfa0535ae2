"""One plain model of the search, with a switch for each rule that learners get wrong.

It is the search that most people write: go through the building from its entrances, and start
again while that turns up new keys. It shares no code with the real solver, so a test can compare
the two.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, islice
from typing import Literal

from solvers.core.attempt import Outcome, Variant
from solvers.core.grid import Board, Cell, neighbours

Kind = Literal["floor", "document", "key", "door"]
ITEMS: tuple[Kind, ...] = ("document", "key", "door")
MAX_VISITS = 30_000
MOST_DOORS_COMBINED = 6


def kind_of(tile: str) -> Kind:
    if tile.isalpha():
        return "key" if tile.islower() else "door"
    return "document" if tile == "$" else "floor"


@dataclass(frozen=True)
class Rules:
    """The defaults are the right rules."""

    no_entrance: frozenset[Kind] = frozenset()
    """The kinds of border cell that the search does not start from."""
    taken_from_outside: frozenset[Kind] = frozenset()
    """The `no_entrance` kinds whose key or document is still picked up."""
    sealed: frozenset[Kind] = frozenset()
    """The `no_entrance` kinds that can't be crossed from inside either."""
    border_doors_retried: bool = True
    entrance_keys_taken: bool = True
    border_keys_taken_inside: bool = False
    """Whether a border key that was missed on the way in is taken when seen from inside."""
    corners_twice: bool = False
    keys_open_from_afar: bool = False
    found_keys_work: bool = True
    restarts: Literal["pass", "pickup", "key", "never"] = "pass"
    """When the search starts again. `pass`: after a search that found a new letter. `pickup`: after
    one that picked up any key. `key`: as soon as a new letter is found."""
    stops_on: tuple[Kind, ...] = ()
    crosses_later: bool = False
    """Whether a cell that stopped one search is plain floor in the next."""
    entrances_go_on: bool = False
    """Whether `stops_on` ignores entrances, as when separate code queues them."""
    parked_doors_go_on: bool = False
    """Whether `stops_on` ignores a door that was first met locked and opened later."""
    recounts: bool = False
    starting_keys_work: bool = True
    only_entrance: Cell | None = None

    def __call__(self, building: Board) -> Outcome | None:
        return ModelSearch(self, building).search_until_done()


@lru_cache(maxsize=1)
def open_cells(building: Board) -> tuple[dict[Cell, str], list[Cell]]:
    """The tile of each cell that is not a wall, and which of those cells are on the border."""
    tiles = {cell: tile for cell in building.cells() if (tile := building.tile(cell)) != "*"}
    return tiles, [cell for cell in tiles if building.depth(cell) == 0]


class ModelSearch:
    def __init__(self, rules: Rules, building: Board) -> None:
        self.rules, self.building = rules, building
        self.tiles, self.border = open_cells(building)
        self.starting = set(building.toggles if rules.starting_keys_work else "")
        self.keys = set(self.starting)
        self.visited: dict[Cell, None] = {}
        self.parked: set[Cell] = set()
        self.documents = self.pickups = 0

    def search_until_done(self) -> Outcome | None:
        visits = 0
        while visits < MAX_VISITS:
            before = self.progress()
            for _ in self.search():
                visits += 1
                if self.rules.restarts == "key" and self.progress() > before:
                    break
            if self.rules.restarts == "never" or self.progress() == before:
                return Outcome(self.documents, tuple(self.visited))
        return None

    def progress(self) -> int:
        return self.pickups if self.rules.restarts == "pickup" else len(self.keys)

    def search(self) -> Iterator[Cell]:
        """Run one breadth-first search, yielding each cell as it leaves the queue."""
        rules = self.rules
        queue: list[Cell] = []
        seen: set[Cell] = set()

        def step_on(cell: Cell, from_outside: bool = False) -> None:
            seen.add(cell)
            stops = kind_of(self.tiles[cell]) in rules.stops_on
            stops &= not (from_outside and rules.entrances_go_on)
            stops &= not (cell in self.parked and rules.parked_doors_go_on)
            if not stops or (rules.crosses_later and cell in self.visited):
                queue.append(cell)
            self.take(cell, from_outside)

        for cell in self.border if rules.only_entrance is None else [rules.only_entrance]:
            if (kind := kind_of(self.tiles[cell])) in rules.no_entrance:
                if kind in rules.taken_from_outside:
                    self.take(cell, from_outside=True)
                if kind in rules.sealed:
                    seen.add(cell)
            elif self.opens(cell, self.keys if rules.border_doors_retried else self.starting):
                step_on(cell, from_outside=True)
        if rules.keys_open_from_afar:
            found = {key.upper() for key in self.keys - self.starting}
            for cell in [c for c, tile in self.tiles.items() if tile in found and c not in seen]:
                step_on(cell)
        for here in queue:
            yield here
            for cell in neighbours(here):
                if cell in self.tiles and cell not in seen and self.opens(cell, self.keys):
                    step_on(cell)
                elif rules.border_keys_taken_inside and self.tiles.get(cell, "").islower():
                    self.take(cell, from_outside=False)

    def opens(self, cell: Cell, keys: set[str]) -> bool:
        is_locked = self.tiles[cell].isupper() and self.tiles[cell].lower() not in keys
        if is_locked:
            self.parked.add(cell)
        return not is_locked

    def take(self, cell: Cell, from_outside: bool) -> None:
        rules, tile = self.rules, self.tiles[cell]
        if tile == "$" and (rules.recounts or cell not in self.visited):
            corner = sum(not self.building.holds(near) for near in neighbours(cell)) > 1
            self.documents += 2 if corner and rules.corners_twice else 1
        if (
            tile.islower()
            and rules.found_keys_work
            and (rules.entrance_keys_taken or not from_outside)
        ):
            self.keys.add(tile)
            self.pickups += cell not in self.visited
        self.visited[cell] = None


def any_search_order(building: Board) -> Outcome | None:
    """The range of results of a search that never restarts. It depends on the order in which keys
    and doors are met: at least what the starting keys open, and at best everything."""
    worst, best = Rules(found_keys_work=False)(building), Rules()(building)
    return worst._replace(at_best=best) if worst and best else None


def single_searches(building: Board) -> Iterator[Outcome]:
    """Yield possible results of a search that never restarts, and so leaves shut the doors that it
    meets before their keys. That can happen only to a door that is reachable without its key."""
    right, early = Rules()(building), list[Cell]()
    found = {tile for tile in map(building.tile, right.cells if right else ()) if tile.islower()}
    for key in sorted(found.difference(building.toggles)):
        search = ModelSearch(Rules(), building.painted(building.find(key), "."))
        search.search_until_done()
        early += sorted(door for door in search.parked if building.tile(door) == key.upper())
    sizes = range(len(early), 0, -1) if len(early) <= MOST_DOORS_COMBINED else (len(early), 1)
    for shut in islice((doors for size in sizes for doors in combinations(early, size)), 64):
        if outcome := Rules()(building.painted(shut, "*")):
            yield outcome


def any_recount(building: Board) -> Outcome | None:
    """The range of answers when every restart counts the documents again. The search order decides
    how often a document counts: at most once more for each key."""
    if (right := Rules()(building)) is None:
        return None
    searches = 1 + sum(building.tile(cell).islower() for cell in right.cells)
    return right._replace(at_best=right._replace(answer=(right.answer or 0) * searches))


def best_single_entrance(building: Board) -> Outcome | None:
    """The best result from using only one entrance. An entrance that an earlier one leads to can do
    no better, so it is not tried."""
    best = Outcome(0, ())
    covered: set[Cell] = set()
    for entrance in open_cells(building)[1]:
        if entrance not in covered:
            if (outcome := Rules(only_entrance=entrance)(building)) is None:
                return None
            covered.update(outcome.cells)
            best = max(best, outcome, key=lambda tried: (tried.answer or 0, len(tried.cells)))
    return best


def needs_a_starting_key(building: Board) -> Outcome | None:
    return Rules()(building) if building.toggles else Outcome(0, ())


def no_entrance(kind: Kind, taken: bool, sealed: bool) -> Rules:
    return Rules(frozenset([kind]), frozenset([kind] * taken), frozenset([kind] * sealed))


BOTH = (False, True)
STOPPING_VARIANTS = tuple(
    replace(details, stops_on=kinds)
    for count in (3, 2, 1)
    for kinds in combinations(ITEMS, count)
    for details in (
        Rules(),
        Rules(entrances_go_on=True),
        Rules(parked_doors_go_on=True),
        Rules(crosses_later=True),
        Rules(crosses_later=True, restarts="pickup"),
    )
    # Stopping only on keys does no harm if the next search crosses them, since every new key starts
    # another search. And `parked_doors_go_on` changes nothing unless doors stop the search.
    if not (details.crosses_later and kinds == ("key",))
    and not (details.parked_doors_go_on and "door" not in kinds)
)

WRONG_RULES: dict[str, tuple[Variant, ...]] = {
    "border-door-no-entrance": tuple(no_entrance("door", False, sealed) for sealed in BOTH),
    "border-door-never-retried": (Rules(border_doors_retried=False),),
    "border-key-no-entrance": tuple(no_entrance("key", True, sealed) for sealed in BOTH),
    "border-key-not-taken": (
        Rules(entrance_keys_taken=False),
        Rules(entrance_keys_taken=False, border_keys_taken_inside=True),
    ),
    "border-document-no-entrance": tuple(
        no_entrance("document", taken, sealed)
        for taken, sealed in ((True, False), (False, False), (True, True))
    ),
    "corner-document-twice": (Rules(corners_twice=True),),
    "key-opens-unreached-doors": (Rules(keys_open_from_afar=True),),
    "door-never-retried": (Rules(restarts="never"), any_search_order),
    "stops-on-item": STOPPING_VARIANTS,
    "one-entrance-only": (best_single_entrance,),
    "documents-recounted": (
        Rules(recounts=True),
        Rules(recounts=True, restarts="key"),
        any_recount,
    ),
    "starting-keys-ignored": (Rules(starting_keys_work=False),),
    "nothing-without-starting-keys": (needs_a_starting_key,),
}
EXACT = {"door-never-retried": single_searches}
