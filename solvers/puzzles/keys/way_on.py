"""Find where an attempt that missed documents should have continued."""

from collections.abc import Sequence

from solvers.core.attempt import Attempt
from solvers.core.grid import Board, Cell
from solvers.core.message import Message, say
from solvers.puzzles.keys.routes import barriers, route_to, spread
from solvers.puzzles.keys.search import DOCUMENT, DOORS, Grounds


def way_on(
    building: Board, attempt: Attempt, held: set[str], missed: Sequence[Cell]
) -> tuple[Cell, Message, Cell]:
    """Return the cell to continue at, a message that says so, and a missed document to head for."""
    if attempt.kind == "marks" and set(map(building.tile, attempt.cells)) <= {DOCUMENT}:
        # Whoever marks only the documents is not tracing a way to them.
        return missed[0], say("keys.verdict.missed", cell=missed[0]), missed[0]
    route = route_on(building, attempt, held, missed)
    before, cell = route[:2]
    document = route[-1] if building.tile(route[-1]) == DOCUMENT else missed[0]
    came_to, ahead = building.tile(before), building.tile(cell)
    if ahead in DOORS and came_to:
        where = say(
            "keys.verdict.door-not-entered", before=before, cell=cell, door=ahead, key=ahead.lower()
        )
    elif ahead in DOORS:
        where = say("keys.verdict.door-not-tried", cell=cell, door=ahead, key=ahead.lower())
    elif not came_to:
        where = say("keys.verdict.entrance-not-tried", cell=cell)
    elif came_to in DOORS and (attempt.kind == "order" or attempt.printed):
        cell = before  # A program marks a door when it parks it, so it may never have gone in.
        where = say("keys.verdict.door-left", cell=cell, door=came_to, key=came_to.lower())
    else:
        where = say("keys.verdict.stopped", before=before, cell=cell)
    return cell, where, document


def route_on(
    building: Board, attempt: Attempt, held: set[str], missed: Sequence[Cell]
) -> list[Cell]:
    """The shortest way from the attempt's cells, or from outside, to a missed document. If the
    keys in hand lead to none, it goes to the key of a door that is in the way."""
    grounds, barred = Grounds.of(building), barriers(held)
    ring, tiles = grounds.ring(), grounds.tiles
    is_open = spread(grounds, ring, barred)
    goals = {place for place in map(grounds.place, missed) if place in is_open}
    if not goals:
        in_the_way = {tiles[place + step] for place in is_open for step in grounds.steps} & barred
        wanted = {tile.lower() for tile in in_the_way}
        goals = {place for place in is_open if tiles[place] in wanted}
    inside = filter(building.holds, dict.fromkeys(reversed(attempt.cells)))
    starts = [place for place in map(grounds.place, inside) if place in is_open]
    trail = spread(grounds, starts + ring, barred, goals)
    return list(map(grounds.cell, route_to(next(reversed(trail)), trail)))
