"""Keys (Baekjoon 9328): collect keys, open doors, and count the documents within reach."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType

from solvers.core.attempt import Attempt, Finding, Mistake, Outcome
from solvers.core.grid import Board, Cell, Path, is_unbroken, neighbours
from solvers.core.message import Message, say
from solvers.core.puzzle import Judge, Puzzle, Tile
from solvers.core.scene import Note, Scene
from solvers.puzzles.keys import (
    assess,
    buildings,
    explain,
    extremes,
    flood,
    generate,
    lesson,
    methods,
    narrate,
    scenes,
    wrong_rules,
)
from solvers.puzzles.keys.search import DOCUMENT, DOORS, FLOOR, KEYS, WALL, Grounds


class Keys(Puzzle):
    id = "keys"
    tiles = (
        Tile("wall", WALL, "solid"),
        Tile("floor", FLOOR, "empty"),
        Tile("document", DOCUMENT, "goal"),
        Tile("key", KEYS, "disc"),
        Tile("door", DOORS, "arch"),
    )
    scored = DOCUMENT
    judge = Judge(problem=9328, sides=range(2, 101), cases=100, seconds=1.0)
    toggles = KEYS
    toggles_called = ("key", "열쇠", "start")
    what_to_print = say("keys.print-search")
    has_ring = True
    methods = (methods.ONE_PASS, methods.RESTART)
    example_methods = MappingProxyType({"many-restarts": "restart"})

    def answer(self, board: Board) -> int:
        return flood.count_documents_fast(board)

    def solve(self, board: Board) -> Scene:
        return scenes.solution(board)

    def overview(self, board: Board) -> Scene:
        return scenes.overview(board, Grounds.of(board))[0]

    def explain(self, board: Board, cell: Cell) -> Note | None:
        return explain.note_on(board, cell)

    def figures(self) -> list[tuple[Scene, int]]:
        return lesson.figures()

    def replay(self, board: Board, path: Path) -> Scene:
        return scenes.trace(board, path)

    def assess(self, board: Board, attempt: Attempt, partial: bool) -> Finding:
        return assess.assess(board, attempt, partial)

    def starts(self, board: Board) -> list[Cell]:
        """If there is only one way in, the cells outside it. Locked doors are no way in."""
        passable = FLOOR + DOCUMENT + KEYS + board.toggles.upper()
        ways_in = [cell for cell in board.find(passable) if board.depth(cell) == 0]
        if len(ways_in) != 1:
            return []
        return [cell for cell in neighbours(ways_in[0]) if not board.holds(cell)] + ways_in

    def listed(self, cells: tuple[Cell, ...]) -> Attempt:
        return Attempt("walk" if is_unbroken(cells) else "order", cells)

    def mistakes(self) -> Sequence[Mistake]:
        witnesses = buildings.WITNESSES
        return [
            Mistake(name, rules, witnesses[name], wrong_rules.EXACT.get(name))
            for name, rules in wrong_rules.WRONG_RULES.items()
        ]

    def fits(self, board: Board, attempt: Attempt, outcome: Outcome, partial: bool) -> bool:
        return assess.fits(board, attempt, outcome, partial)

    def word_run(
        self, board: Board, finding: Finding, marked: Sequence[Cell]
    ) -> tuple[Cell | None, list[Message]]:
        return narrate.word_run(board, finding, marked)

    def generate(self, random: Random, height: int, width: int) -> Board:
        return generate.generate(random, height, width)

    def examples(self) -> Mapping[str, Board]:
        return buildings.EXAMPLES

    def chosen_boards(self) -> Sequence[Board]:
        return buildings.CHOSEN

    def small_board(self, random: Random) -> Board:
        return generate.small_building(random)

    def large_files(self, random: Random) -> Iterable[tuple[Board, ...]]:
        return extremes.large_files(random, self.judge.sides[-1])

    def first_round_boards(self, random: Random) -> Sequence[Board]:
        return extremes.first_round_boards(random, self.judge.sides[-1])
