"""The one interface that a puzzle fills in. Reading, links, pictures, tracing and checking are
written once against it."""

import inspect
import pathlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Literal, NamedTuple

from solvers.core.attempt import Attempt, Finding, Mistake, Outcome
from solvers.core.format import MARKER, SIZE, Format
from solvers.core.grid import Board, Cell, Path
from solvers.core.message import InputError, Message, say
from solvers.core.method import Method
from solvers.core.scene import Note, Scene


class Tile(NamedTuple):
    """A kind of cell. A kind with several characters comes in that many colours."""

    id: str
    characters: str
    shape: Literal["solid", "empty", "goal", "disc", "arch"]


class Judge(NamedTuple):
    """The online judge's problem number and limits. If a file may hold several `cases`, its text
    opens with their count."""

    problem: int = 0
    sides: range = range(1, 101)
    cases: int = 1
    seconds: float = 1.0


class Puzzle(ABC):
    """A puzzle's rules and boards. Its text Format follows from `judge`, `tiles`, `separator`,
    `has_marker` and `toggles`."""

    id: str
    tiles: tuple[Tile, ...]
    scored: str
    """The tiles that count towards the answer."""

    judge = Judge()
    separator = ""
    has_marker = False
    toggles = ""
    toggles_called: tuple[str, ...] = ()
    """Words that people put before the toggles, as a heading or in a variable's name."""
    what_to_print = say("attempt.print-steps")
    """Where a program should print its cell, for a log that can be read in only one way."""
    has_ring = False
    """Whether paths may use the cells just outside the grid."""
    walled = False
    """Whether the judge's grids have a solid border."""
    default_size = (10, 16)
    methods: tuple[Method, ...] = ()
    """Ways to solve it that can be played beside their code, the best first."""
    example_methods: Mapping[str, str] = MappingProxyType({})
    """The examples that are about a method, each with the id of the one to open it in."""

    @abstractmethod
    def answer(self, board: Board) -> int: ...

    @abstractmethod
    def solve(self, board: Board) -> Scene: ...

    @abstractmethod
    def replay(self, board: Board, path: Path) -> Scene:
        """Play someone's own moves, without showing anything of the solution. The moves may break
        the rules, but they stay on the board and its ring."""

    @abstractmethod
    def assess(self, board: Board, attempt: Attempt, partial: bool) -> Finding:
        """Judge a walk, an order or marks. With `partial`, stopping early is not wrong."""

    @abstractmethod
    def generate(self, random: Random, height: int, width: int) -> Board:
        """A random board of this size, made to be interesting to solve."""

    @abstractmethod
    def examples(self) -> Mapping[str, Board]: ...

    def overview(self, board: Board) -> Scene | None:
        """The solution without its path and notes, if that is much quicker to find."""
        return None

    def explain(self, board: Board, cell: Cell) -> Note | None:
        """What the solution means for one cell of the board or its ring."""
        return None

    def figures(self) -> list[tuple[Scene, int]]:
        """A Scene and a step of it for each paragraph that explains the method."""
        return []

    def method_named(self, name: str | None) -> Method | None:
        return next((method for method in self.methods if method.id == name), None)

    def starts(self, board: Board) -> list[Cell]:
        """Where a path may begin when it does not say."""
        return [board.marker.cell] if board.marker else []

    def listed(self, cells: tuple[Cell, ...]) -> Attempt:
        """Take a list of cells as a walk, or as the order in which cells were reached."""
        return Attempt("walk", cells)

    def mistakes(self) -> Sequence[Mistake]:
        return ()

    def fits(self, board: Board, attempt: Attempt, outcome: Outcome, partial: bool) -> bool:
        """Whether a wrong rule's outcome reproduces a wrong walk, order or marks."""
        return attempt.cells == outcome.cells

    def word_run(
        self, board: Board, finding: Finding, marked: Sequence[Cell]
    ) -> tuple[Cell | None, list[Message]]:
        """Describe a program's wrong marks: the cell to point at, and sentences about it."""
        if finding.cell and not finding.stops_short:
            return finding.cell, [say("run.marks", cell=finding.cell)]
        return finding.cell, [finding.where]

    def chosen_boards(self) -> Sequence[Board]:
        """A few boards that expose every mistake and tell them apart."""
        return tuple(self.examples().values())

    def small_board(self, random: Random) -> Board:
        """One of many varied little boards to test a program on."""
        return self.generate(random, random.randint(3, 8), random.randint(3, 8))

    def large_files(self, random: Random) -> Iterable[tuple[Board, ...]]:
        """Inputs as large and as slow as the judge's own, but no slower."""
        yield (self.generate(random, self.judge.sides[-1], self.judge.sides[-1]),)

    def first_round_boards(self, random: Random) -> Sequence[Board]:
        """The boards that expose the most faults, few enough to be run by hand."""
        return self.chosen_boards()

    @property
    def alphabet(self) -> str:
        return "".join(tile.characters for tile in self.tiles)

    @property
    def wall(self) -> str:
        return next(tile.characters for tile in self.tiles if tile.shape == "solid")

    @property
    def floor(self) -> str:
        return next(tile.characters for tile in self.tiles if tile.shape == "empty")

    @property
    def folder(self) -> pathlib.Path:
        return pathlib.Path(inspect.getfile(type(self))).parent

    @property
    def words(self) -> pathlib.Path:
        """The folder of this puzzle's translation catalogues."""
        return self.folder / "words"

    @property
    def marker_name(self) -> Message:
        return say(f"{self.id}.marker")

    @cached_property
    def format(self) -> Format:
        header = (SIZE, MARKER) if self.has_marker else (SIZE,)
        counted, tiles = self.judge.cases > 1, self.alphabet
        symbols = "".join(tile for tile in tiles if not tile.isalpha())
        return Format(counted, header, tiles, self.separator, self.toggles, symbols)

    def items_taken(self, board: Board, cells: Collection[Cell]) -> Attempt | None:
        """Read cells that all hold items as a list of what a program picked up, and not as its
        route. The attempt keeps those that score. None if any cell is floor or wall."""
        tiles = {board.tile(cell, self.floor) for cell in set(cells)}
        if not tiles or not tiles.isdisjoint((self.floor, self.wall)):
            return None
        scored = (cell for cell in dict.fromkeys(cells) if board.tile(cell) in self.scored)
        return Attempt("marks", tuple(scored), printed=True)

    def write(self, boards: Sequence[Board]) -> str:
        """Clean judge text."""
        return "\n".join(self.format.lines(boards)) + "\n"

    def check_marker(self, board: Board, line: int | None = None) -> None:
        """Refuse a marker that can't stand where it is."""
        if board.marker is None:
            return
        cell, heading = board.marker
        name = self.marker_name
        if not board.holds(cell):
            last = (board.height - 1, board.width - 1)
            raise InputError(
                say("input.marker-outside", marker=name, cell=cell, last=last).at(line)
            )
        if heading not in range(4):
            raise InputError(say("input.marker-heading", heading=heading).at(line))
        if board.tile(cell) == self.wall:
            raise InputError(say("input.marker-on-wall", marker=name, cell=cell).at(line))

    def objections(self, board: Board) -> list[Message]:
        """Why the judge would never give this board, although it can be solved."""
        found = []
        sides = self.judge.sides
        if board.height not in sides or board.width not in sides:
            size = f"{board.height}×{board.width}"
            found.append(say("notice.judge-size", size=size, least=sides[0], most=sides[-1]))
        if self.walled:
            rows = board.rows
            border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
            if border.strip(self.wall):
                found.append(say("notice.open-border"))
        return found
