"""Reading a grid that a program printed: marked cells, a visited matrix, or order numbers."""

import re
from collections.abc import Iterator
from itertools import groupby

from solvers.attempt import Attempt
from solvers.grid import Board, Cell
from solvers.message import Message, say
from solvers.puzzle import Puzzle

ROW_BREAK = re.compile(r"(?<=[\]}])[ ,]{0,8}(?=[\[{])")
ENTRY = re.compile(r"""[^\s,;|'"\[\]{}]+""")
TRUTHS = {
    "1": True,
    "true": True,
    "t": True,
    "0": False,
    "false": False,
    "f": False,
}
CELL = re.compile(r".|-?[0-9]{1,6}|true|false", re.IGNORECASE)
SMALL_NUMBER = re.compile(r"-?[0-9]{1,6}")

Entries = dict[Cell, str]


def printed_grids(
    lines: list[str], puzzle: Puzzle, board: Board
) -> Iterator[tuple[Attempt, list[Message]]]:
    rows = [ENTRY.findall(row) for line in lines for row in ROW_BREAK.split(line)]
    for padding in (0, 1):
        if entries := last_grid(rows, board, padding):
            for attempt, how in meanings(entries, puzzle, board):
                yield attempt, [how, *[say("reading.padded")] * padding]


def last_grid(rows: list[list[str]], board: Board, padding: int) -> Entries:
    """A log may print the grid after every step, and the last one is the result."""
    height, width = board.height + 2 * padding, board.width + 2 * padding
    cut = [list(row[0]) if len(row) == 1 else row for row in rows if row]

    def is_row(row: list[str]) -> bool:
        return len(row) == width and all(map(CELL.fullmatch, row))

    runs = [list(run) for fits, run in groupby(cut, is_row) if fits]
    grids = [run[-height:] for run in runs if len(run) % height in (0, 1) and len(run) >= height]
    return {(r, c): grids[-1][r + padding][c + padding] for r, c in board.cells()} if grids else {}


def meanings(entries: Entries, puzzle: Puzzle, board: Board) -> Iterator[tuple[Attempt, Message]]:
    on_walls = {entry for cell, entry in entries.items() if board.tile(cell) == puzzle.wall}
    inside = {cell: entry for cell, entry in entries.items() if board.tile(cell) != puzzle.wall}
    numbers = {cell: int(entry) for cell, entry in inside.items() if SMALL_NUMBER.fullmatch(entry)}
    counted = {cell: number for cell, number in numbers.items() if number > 0}

    def marks(code: str, cells: list[Cell]) -> tuple[Attempt, Message]:
        return Attempt("marks", tuple(cells)), say(code, n=len(cells))

    if len(set(counted.values())) == len(counted) > 1:
        order = tuple(sorted(counted, key=counted.__getitem__))
        yield (
            Attempt("order", order),
            say("reading.order-numbers", n=len(order), first=min(counted.values())),
        )
    elif all(entry.lower() in TRUTHS for entry in entries.values()):
        yield marks(
            "reading.visited", [cell for cell, entry in inside.items() if TRUTHS[entry.lower()]]
        )
    elif len(numbers) == len(inside) and puzzle.wall not in on_walls:  # Distances, or visit counts.
        unset = min(
            [0, *numbers.values()], key=lambda number: (str(number) not in on_walls, number)
        )
        yield marks(
            "reading.visited", [cell for cell, number in numbers.items() if number != unset]
        )
    elif on_walls <= {puzzle.wall}:
        yield marks(
            "reading.marked", [cell for cell, entry in inside.items() if entry != board.tile(cell)]
        )
    else:  # Drawn in the program's own characters: one of them means "been here".
        symbols = sorted(set(inside.values()) - on_walls)
        for symbol in symbols if len(symbols) <= 3 else ():
            yield marks(
                "reading.marked", [cell for cell, entry in inside.items() if entry == symbol]
            )
