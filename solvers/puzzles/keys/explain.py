"""Explain one cell of a building: what it is for, and why it can or can't be reached."""

from solvers.core.grid import Board, Cell
from solvers.core.message import say
from solvers.core.scene import Note
from solvers.puzzles.keys.blame import Obstacles, obtainable_keys
from solvers.puzzles.keys.search import DOCUMENT, DOORS, KEYS, WALL, Grounds, reachable

MOST_LIT = 50


def note_on(building: Board, cell: Cell) -> Note:
    tile = building.tile(cell)
    if not tile or tile == WALL:
        return Note(cell, [say("keys.cell.wall" if tile else "keys.cell.outside")])
    way = way_or_obstacle(building, cell)
    if tile not in KEYS + DOORS:
        return way
    key, door = tile.lower(), tile.upper()
    partners = building.find(tile.swapcase())
    if tile in KEYS and not partners:
        use = say("keys.cell.no-door", key=key, door=door)
    else:
        use = say("keys.cell.opens", key=key, door=door)
    return Note(cell, [use, *way.clauses], (*way.lit, *partners[:MOST_LIT]))


def way_or_obstacle(building: Board, cell: Cell) -> Note:
    grounds = Grounds.of(building)
    reached = reachable(grounds, building.toggles)
    obtainable = obtainable_keys(grounds, building.toggles, reached)
    if grounds.place(cell) not in reached:
        note = Obstacles(grounds, obtainable).note(cell)
        # A document that is out of reach is drawn and listed as such already.
        opening = [] if building.tile(cell) == DOCUMENT else [say("keys.cell.out-of-reach")]
        return note._replace(clauses=opening + note.clauses)
    way = Obstacles(grounds, building.toggles, obtainable).way_to(cell)
    is_first_door = way.clauses[0].code == "keys.why.behind" and way.lit[0] == cell
    clauses = way.clauses[1:] if is_first_door else way.clauses  # It is not behind itself.
    return way._replace(clauses=[say("keys.cell.within-reach"), *clauses])
