"""What right and wrong programs print while they work, in the styles that learners use."""

from tests.support import plain

HEADINGS = "NESW"
LINES = ("{} {}", "({}, {})", "r={} c={}", "visit {} {}", "[{}, {}]")
COORDINATES = (
    lambda row, column: (row, column),
    lambda row, column: (row + 1, column + 1),
    lambda row, column: (column, row),
)


def listing(random, cells, coordinates=COORDINATES):
    form, place = random.choice(LINES), random.choice(coordinates)
    return "\n".join(form.format(*place(*cell)) for cell in cells)


def drawing(board, entry, between=" "):
    rows, columns = range(board.height), range(board.width)
    return "\n".join(between.join(str(entry((r, c))) for c in columns) for r in rows)


def around(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in plain.STEPS.values()]


def vacuum_logs(random, room, walk, moves):
    """Each style's name, and its log of this walk."""
    order = list(dict.fromkeys(walk))
    steps = list(zip(walk, moves, walk[1:], strict=False))
    yield "every step", listing(random, walk)
    behind = (2 * walk[-1][0] - walk[-2][0], 2 * walk[-1][1] - walk[-2][1]) if moves else walk[0]
    yield "after each move, and into the last wall", listing(random, [*walk[1:], behind])
    yield "cells cleaned", listing(random, order)
    yield "after each move", listing(random, walk[1:])
    yield "before each move", listing(random, walk[:-1])
    yield "forward moves, from", listing(random, [a for a, move, _ in steps if move.isupper()])
    yield "forward moves, to", listing(random, [b for _, move, b in steps if move.isupper()])
    yield "reverses", listing(random, [b for _, move, b in steps if move.islower()])
    yield "start and end", listing(random, [walk[0], walk[-1]])
    yield "neighbours", listing(random, [near for cell in walk for near in around(cell)])
    yield "sorted at the end", listing(random, sorted(order))
    yield "a set", str(set(order))
    if walk[-1] != walk[0]:  # A closed walk backwards may be just what a mirrored robot prints.
        yield "on the way out of recursion", listing(random, walk[::-1])
    if len(forward := [move for move in moves if move.isupper()]) > 1:  # One alone is a hand trace.
        yield "forward headings", "\n".join(forward)
    yield "running count", "\n".join(f"{r} {c}\n{n}" for n, (r, c) in enumerate(order, 1))
    yield "moves counted", listing(random, walk) + f"\nmove count: {len(moves)}"
    yield "two prints", "\n".join(f"{'go' if m.isupper() else 'back'} {b}" for _, m, b in steps)
    yield "the room", drawing(room, lambda cell: 2 if cell in order else room.tile(cell))
    for lag in (0, 1):
        states = (order[:n] for n in range(1, len(order) + 1 - lag))
        grids = (drawing(room, lambda cell, done=done: int(cell in done)) for done in states)
        yield f"a grid a step, {lag} behind", "\n\n".join(grids)


def keys_logs(random, building, order):
    """`order` has the cells that a search goes on from."""

    def holding(test):
        return [cell for cell in order if test(building.tile(cell))]

    def cleared(test):
        gone = holding(test)
        return drawing(building, lambda cell: "." if cell in gone else building.tile(cell), "")

    padded = COORDINATES[:2]
    yield "every cell", listing(random, order, padded)
    doors = {c: [n for n in around(c) if building.tile(n).isupper()] for c in order}
    parked = dict.fromkeys(cell for one in order for cell in (one, *doors[one]))
    yield "locked doors too", listing(random, parked, padded)
    yield "documents", listing(random, holding("$".__eq__), padded)
    yield "keys", listing(random, holding(str.islower), padded)
    yield "keys and doors", listing(random, holding(str.isalpha), padded)
    yield "items", listing(random, holding(".".__ne__), padded)
    yield "entrances", listing(random, [c for c in order if building.depth(c) == 0], padded)
    yield "neighbours", listing(random, [near for cell in order for near in around(cell)], padded)
    yield "sorted at the end", listing(random, sorted(order), padded)
    yield "visited count", listing(random, order, padded) + f"\nvisited count: {len(order)}"
    yield "visited", drawing(building, lambda cell: int(cell in order))
    halves = (order[:n] for n in (len(order) // 3, len(order) // 2))
    grids = [drawing(building, lambda cell, done=done: int(cell in done)) for done in halves]
    if len(order) > 5:
        yield "visited, now and then", "\n\n".join(grids)
    yield "the map, items taken", cleared(".".__ne__)
    yield "the map, doors opened", cleared(str.isalpha)


def search_order(building):
    """A right search, which starts again while it finds keys."""
    keys, order, before = set(building.toggles), {}, None
    while keys != before:
        before, queue = set(keys), [cell for cell in building.cells() if building.depth(cell) == 0]
        seen = set(queue)
        for cell in queue:
            tile = building.tile(cell)
            if tile not in ("", "*") and (not tile.isupper() or tile.lower() in keys):
                order[cell] = None
                keys.update(tile if tile.islower() else "")
                queue += [near for near in around(cell) if near not in seen]
                seen.update(around(cell))
    return list(order)
