"""Scenes of the robot's own run and of a learner's trace."""

import re
from itertools import chain

from solvers.core.grid import COMPASS, Board, Cell, Path
from solvers.core.message import Message, direction, say
from solvers.core.scene import Layer, Note, Scene, tell
from solvers.puzzles.vacuum.robot import CLEAN, DIRTY, WALL, run

LAYERS = (Layer("order", "order"), Layer("visits", "visits"))
SIDES = ("vacuum.side.left", "vacuum.side.behind", "vacuum.side.right", "vacuum.side.ahead")
STATES = {WALL: "vacuum.saw.wall", CLEAN: "vacuum.saw.clean", DIRTY: "vacuum.saw.dirty"}


def solution(room: Board) -> Scene:
    path, sights, cleaned = run(room)
    floor = sum(row.count(DIRTY) for row in room.rows)
    reverses = sum(map(path.moves.count, COMPASS.lower()))
    steps = chain([("", "")], zip(sights, path.moves, strict=True))
    return Scene(
        room,
        path,
        tell(steps, lambda step: word_step(room, *step), say("vacuum.step.stop")),
        LAYERS,
        events=reversing_changes(path),
        summary=(
            say("vacuum.summary.floor", n=floor),
            say("vacuum.summary.moves", n=len(path.moves), reverses=reverses),
            *([say("vacuum.summary.left", n=floor - cleaned)] if cleaned < floor else []),
        ),
        solved=True,
    )


def explain(room: Board, cell: Cell) -> Note:
    if room.tile(cell, WALL) == WALL:
        return Note(cell, [say("vacuum.cell.wall")])
    cells = run(room).path.cells()
    if cell not in cells:
        return Note(cell, [say("vacuum.cell.dirty", cell=cells[-1])], (cells[-1],))
    step = cells.index(cell)
    if step:
        place, before = len(set(cells[:step])) + 1, cells[step - 1]
        clauses = [say("vacuum.cell.cleaned", place=place, step=step, cell=before)]
    else:
        clauses = [say("vacuum.cell.start")]
    if again := cells.count(cell) - 1:
        clauses.append(say("vacuum.cell.backed-over", n=again))
    return Note(cell, clauses, tuple(cells[max(0, step - 1) : step]))


def reversing_changes(path: Path) -> tuple[int, ...]:
    """The first step of each stretch of reversing, and of each stretch of driving after one."""
    return tuple(found.start() + 1 for found in re.finditer("[a-z]+|(?<=[a-z])[A-Z]", path.moves))


def word_sight(seen: str) -> list[Message]:
    return [say(STATES[state], side=say(side)) for side, state in zip(SIDES, seen, strict=False)]


def word_step(room: Board, seen: str, move: str) -> Message:
    if not move:
        assert room.marker is not None
        return say("vacuum.step.start", direction=direction(room.marker.heading))
    towards = direction(COMPASS.index(move.upper()))
    if move.islower():
        return say("vacuum.step.reverse", direction=towards)
    code = "vacuum.step.straight" if len(seen) == 3 else "vacuum.step.turn"
    return say(code, seen=word_sight(seen + DIRTY), direction=towards)


def with_reverses(path: Path) -> Path:
    """The same path, with each move onto a cell that it has already cleaned made a reverse."""
    cells = path.cells()
    cleaned = set(cells[:1])
    moves = []
    for move, cell in zip(path.moves, cells[1:], strict=True):
        moves.append(move.lower() if cell in cleaned else move.upper())
        cleaned.add(cell)
    return Path(path.start, "".join(moves))


def trace(room: Board, path: Path) -> Scene:
    if path.moves.isupper():
        path = with_reverses(path)

    def word(move: str) -> Message:
        if not move:
            return word_step(room, "", "")
        code = "vacuum.trace.reverse" if move.islower() else "vacuum.trace.forward"
        return say(code, direction=direction(COMPASS.index(move.upper())))

    return Scene(room, path, tell(["", *path.moves], word), LAYERS, reversing_changes(path))
