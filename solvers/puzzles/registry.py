"""The puzzles on offer, in the order that the picker shows them."""

from solvers.core.message import InputError, say
from solvers.core.puzzle import Puzzle
from solvers.puzzles.keys import Keys
from solvers.puzzles.vacuum import Vacuum

PUZZLES: dict[str, Puzzle] = {puzzle.id: puzzle for puzzle in (Keys(), Vacuum())}


def puzzle_named(name: str) -> Puzzle:
    if name not in PUZZLES:
        raise InputError(say("input.unknown-puzzle", name=name[:40], known=", ".join(PUZZLES)))
    return PUZZLES[name]
