"""Count the reachable documents quickly, with a bitwise flood fill. `search.py` is the plain way.

A set of places is one big integer with a bit for each place, so a few shifts move the whole front
of a search at once. That is 6 to 25 times as fast as the plain search wherever there is room to
spread. In corridors the front is only a cell or two wide, so `follow_corridors` is used instead.
"""

from functools import lru_cache

from solvers.core.grid import Board
from solvers.puzzles.keys.search import DOCUMENT, DOORS, FLOOR, KEYS, Grounds, Place

PASSABLE = FLOOR + DOCUMENT + KEYS
ROUNDS_PER_REVIEW = 8
CELLS_PER_ROUND = 12
"""A round of flooding is worth its cost only if, on average, it gains this many cells."""


def table(tiles: str, no: bytes = b"0", yes: bytes = b"1") -> bytes:
    """For bytes.translate: `yes` for these tiles, and `no` for all others."""
    marks = bytearray(no * 256)
    for tile in tiles.encode():
        marks[tile] = yes[0]
    return bytes(marks)


IS_PASSABLE, IS_DOCUMENT, IS_DOOR = map(table, (PASSABLE, DOCUMENT, DOORS))
LETTER_BITS = [
    table("".join(key + key.upper() for index, key in enumerate(KEYS, start=1) if index >> bit & 1))
    for bit in range(5)
]


def count_documents_fast(building: Board) -> int:
    grounds = Grounds.of(building)
    flooded = flood(grounds, building.toggles)
    return follow_corridors(grounds, building.toggles) if flooded is None else flooded


def flood(grounds: Grounds, keys: str) -> int | None:
    """The number of documents within reach, or None if flooding would be slow here."""
    text, span = grounds.tiles.encode(), grounds.span
    passable = int(text.translate(IS_PASSABLE), 2)
    pairs = passable & passable >> 1
    if (pairs & pairs >> span).bit_count() < passable.bit_count() // 10:
        return None  # Hardly any open square of four cells: it is all corridors.

    doors = int(text.translate(IS_DOOR), 2)
    letters = places_by_letter(text) if doors else {}
    for key in set(keys).intersection(letters):
        passable |= letters.pop(key)
    reached, rounds = ring_bits(len(text), span), 0
    while rounds * CELLS_PER_ROUND <= reached.bit_count() + span:
        before = reached
        for _ in range(ROUNDS_PER_REVIEW):
            reached |= (reached >> 1 | reached << span | reached >> span) & passable
            # The carry of an addition runs west through a whole stretch of passable places.
            reached |= ((reached + passable) ^ passable) & passable
        rounds += ROUNDS_PER_REVIEW
        # `letters` has keys and doors together. Locked doors are never reached, so an overlap
        # means that the key was.
        found = [key for key, places in letters.items() if places & reached]
        for key in found:
            passable |= letters.pop(key)
        if not found and reached == before:
            return (reached & int(text.translate(IS_DOCUMENT), 2)).bit_count()
    return None


@lru_cache(maxsize=16)
def ring_bits(length: int, span: int) -> int:
    """The ring as a bit set, for grounds of this size. The first place is the highest bit."""
    return sum(1 << (length - 1 - place) for place in Grounds(FLOOR * length, span).ring())


def places_by_letter(text: bytes) -> dict[str, int]:
    """Map each letter to a bit set of its keys and doors. Letters are numbered from 1 to 26, and
    the places are split by each of that number's five bits: five passes over the text, not 26."""
    groups = [(1 << len(text)) - 1]
    for bit in LETTER_BITS:
        plane = int(text.translate(bit), 2)
        ones = [group & plane for group in groups]
        groups = [group ^ one for group, one in zip(groups, ones, strict=True)] + ones
    return {key: places for key, places in zip(KEYS, groups[1:], strict=False) if places}


def places_of(tile: str, tiles: str) -> list[Place]:
    places = [tiles.find(tile)]
    while (place := tiles.find(tile, places[-1] + 1)) >= 0:
        places.append(place)
    return places


def follow_corridors(grounds: Grounds, keys: str) -> int:
    """Count the documents as the plain search does, in about half the time. The inner loop makes
    one test for each neighbour, and keys and doors are handled whenever the queue is empty."""
    tiles, span = grounds.tiles, grounds.span
    unseen = list(tiles.encode().translate(table(PASSABLE + keys.upper(), b"\0", b"\1")))
    items = {tile: places_of(tile, tiles) for tile in DOCUMENT + KEYS + DOORS if tile in tiles}
    useful = (key for key in KEYS if key in items and key.upper() in items and key not in keys)
    sought = {place: key for key in useful for place in items[key]}
    passable = set(PASSABLE + keys.upper())
    queue = [grounds.place((-1, -1))]

    while queue:
        for here in queue:
            if unseen[place := here - span]:
                unseen[place] = 0
                queue.append(place)
            if unseen[place := here + 1]:
                unseen[place] = 0
                queue.append(place)
            if unseen[place := here + span]:
                unseen[place] = 0
                queue.append(place)
            if unseen[place := here - 1]:
                unseen[place] = 0
                queue.append(place)
        found = {key for place, key in sought.items() if not unseen[place]}
        doors = [door for key in found for door in items[key.upper()]]
        beside = (door + step for door in doors for step in grounds.steps)
        queue = [place for place in beside if tiles[place] in passable and not unseen[place]]
        for key in found:
            for place in items[key]:
                del sought[place]
            passable.add(key.upper())
        for door in doors:
            unseen[door] = 1
    return sum(not unseen[place] for place in items.get(DOCUMENT, ()))
