"""Describe where a program's search goes wrong, from the cells that it marked."""

from collections.abc import Sequence

from solvers.core.attempt import Attempt, Finding
from solvers.core.grid import Board, Cell
from solvers.core.message import Message, say
from solvers.puzzles.keys.assess import keys_held
from solvers.puzzles.keys.search import DOCUMENT, DOORS, FLOOR, WALL
from solvers.puzzles.keys.way_on import route_on


def word_run(
    building: Board, finding: Finding, marked: Sequence[Cell]
) -> tuple[Cell | None, list[Message]]:
    cell = finding.cell
    if cell is None:
        return None, []
    if finding.stops_short:
        held = keys_held(building, set(marked))
        route = route_on(building, Attempt("order", tuple(marked)), held, finding.missed)
        cell, sentence = word_stop(building, route[0], route[1], marked)
        document = route[-1] if building.tile(route[-1]) == DOCUMENT else finding.missed[0]
        misses = [say("keys.run.misses", cell=document)] * (document != route[1])
        return cell, [sentence, *misses]
    tile = building.tile(cell, FLOOR)
    if tile == WALL:
        return cell, [say("keys.run.wall", cell=cell)]
    if finding.where.code == "keys.verdict.locked":
        return cell, [say("keys.run.locked", cell=cell, door=tile, key=tile.lower())]
    return cell, [say("keys.run.jump", cell=cell)]


def word_stop(
    building: Board, before: Cell, cell: Cell, marked: Sequence[Cell]
) -> tuple[Cell, Message]:
    """Describe where a search stopped short, and choose the cell to point at. `before` is marked or
    outside, and `cell` is the next one on the way to a document."""
    if building.tile(cell) in DOORS:
        door = building.tile(cell)
        return cell, say("keys.run.door-held", door=door, cell=cell, key=door.lower())
    if not building.holds(before):
        return cell, say("keys.run.no-entrance", cell=cell)
    door = building.tile(before)
    found = next((one for one in marked if building.tile(one) == door.lower()), None)
    is_later = found and marked.index(before) < marked.index(found)
    if door in DOORS and door.lower() not in building.toggles and found and is_later:
        return before, say(
            "keys.run.door-then-key",
            door=door,
            cell=before,
            key=door.lower(),
            found=found,
            next=cell,
        )
    return before, say("keys.run.stops", cell=before, next=cell)
