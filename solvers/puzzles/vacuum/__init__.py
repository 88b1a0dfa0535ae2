"""Robot vacuum (Baekjoon 14503): simulate a robot and count the cells that it cleans."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType

from solvers.core.attempt import Attempt, Finding, Mistake, Outcome
from solvers.core.grid import Board, Cell, Path
from solvers.core.message import Message
from solvers.core.puzzle import Judge, Puzzle, Tile
from solvers.core.scene import Note, Scene
from solvers.puzzles.vacuum import (
    assess,
    extremes,
    generate,
    lesson,
    methods,
    narrate,
    robot,
    rooms,
    scenes,
    wrong_rules,
)


class Vacuum(Puzzle):
    id = "vacuum"
    tiles = (Tile("wall", robot.WALL, "solid"), Tile("floor", robot.DIRTY, "empty"))
    scored = robot.DIRTY
    judge = Judge(problem=14503, sides=range(3, 51), seconds=2.0)
    separator = " "
    has_marker = True
    walled = True
    default_size = (11, 15)
    methods = (methods.LOOP,)
    example_methods = MappingProxyType({"many-moves": "loop"})

    def answer(self, board: Board) -> int:
        return robot.run(board).cleaned

    def solve(self, board: Board) -> Scene:
        return scenes.solution(board)

    def explain(self, board: Board, cell: Cell) -> Note | None:
        return scenes.explain(board, cell)

    def figures(self) -> list[tuple[Scene, int]]:
        return lesson.figures()

    def replay(self, board: Board, path: Path) -> Scene:
        return scenes.trace(board, path)

    def assess(self, board: Board, attempt: Attempt, partial: bool) -> Finding:
        return assess.assess(board, attempt, partial)

    def listed(self, cells: tuple[Cell, ...]) -> Attempt:
        return Attempt("order" if len(set(cells)) == len(cells) else "walk", cells)

    def mistakes(self) -> Sequence[Mistake]:
        return [
            Mistake(name, rules, rooms.WITNESSES[name])
            for name, rules in wrong_rules.WRONG_RULES.items()
        ]

    def fits(self, board: Board, attempt: Attempt, outcome: Outcome, partial: bool) -> bool:
        return assess.fits(attempt, outcome, partial)

    def word_run(
        self, board: Board, finding: Finding, marked: Sequence[Cell]
    ) -> tuple[Cell | None, list[Message]]:
        return narrate.word_run(finding, marked)

    def generate(self, random: Random, height: int, width: int) -> Board:
        return generate.generate(random, height, width)

    def examples(self) -> Mapping[str, Board]:
        return rooms.EXAMPLES

    def chosen_boards(self) -> Sequence[Board]:
        return rooms.CHOSEN

    def small_board(self, random: Random) -> Board:
        return generate.small_room(random)

    def large_files(self, random: Random) -> Iterable[tuple[Board, ...]]:
        return extremes.large_files(random, self.judge.sides[-1])

    def first_round_boards(self, random: Random) -> Sequence[Board]:
        return extremes.first_round_boards(self.judge.sides[-1])
