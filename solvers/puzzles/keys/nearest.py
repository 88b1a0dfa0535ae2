"""A good walk for a building of any size: always go to the nearest document.

Keys are picked up where the walk happens to cross them. It goes out of its way for one only when
no document can be reached, and then only for a key that it can't do without.
"""

from solvers.puzzles.keys.routes import Trail, barriers, route_to, spread
from solvers.puzzles.keys.search import KEYS, Grounds, Place, count_documents


def nearest_first_walk(grounds: Grounds, keys: str, documents: list[Place]) -> list[Place]:
    wanted, held = set(documents), set(keys)
    barred, missing = barriers(held), set(KEYS) - held
    needed: set[str] = set()
    walk: list[Place] = []

    while wanted:
        trail = spread(grounds, walk[-1:] or grounds.ring(), barred, wanted)
        goal = next(reversed(trail))
        if goal not in wanted:
            in_reach = nearest_keys(grounds, trail, missing)
            if len(in_reach) > 1 and not needed:
                needed = needed_keys(grounds, held, list(in_reach), len(documents))
            goal = next(at for key, at in in_reach.items() if key in needed or not needed)
        route = route_to(goal, trail)
        walk += route[1:] if walk else route
        wanted.discard(goal)
        if found := missing.intersection(map(grounds.tiles.__getitem__, route)):
            missing -= found
            held |= found
            barred = barriers(held)
            # A key that was not planned for may make planned ones needless.
            needed = needed - found if found <= needed else set()
    return walk


def nearest_keys(grounds: Grounds, trail: Trail, missing: set[str]) -> dict[str, Place]:
    """The nearest place of each new key, nearest first."""
    nearest: dict[str, Place] = {}
    for place in trail:
        if grounds.tiles[place] in missing:
            nearest.setdefault(grounds.tiles[place], place)
    return nearest


def needed_keys(grounds: Grounds, held: set[str], near: list[str], documents: int) -> set[str]:
    """Find a minimal set of keys that reaches all the documents: none of them can be left out.
    Where there is a choice, prefer the keys in `near`, nearest first."""
    useful = [key for key in KEYS if key in grounds.tiles and key.upper() in grounds.tiles]
    needed = set(useful) - held
    order = [key for key in useful if key not in near] + near[::-1]

    def give_up(group: list[str]) -> None:
        """Drop the group's needless keys. Trying all at once, then halves, saves most searches when
        most keys are needless."""
        if count_documents(grounds, "".join(held), needed.difference(group)) == documents:
            needed.difference_update(group)
        elif len(group) > 1:
            give_up(group[: len(group) // 2])
            give_up(group[len(group) // 2 :])

    give_up([key for key in order if key in needed])
    return needed
