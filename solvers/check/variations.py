"""Random variations of a board. A bug that shows on one board usually shows on similar ones."""

from collections.abc import Iterator, Sequence
from random import Random

from solvers.core.grid import Board, Marker, rows_of
from solvers.core.puzzle import Puzzle

LONGEST_SIDE = 10


def is_legal(puzzle: Puzzle, board: Board) -> bool:
    stands = not board.marker or board.tile(board.marker.cell, puzzle.wall) != puzzle.wall
    return stands and not puzzle.objections(board)


def variations(puzzle: Puzzle, boards: Sequence[Board], random: Random) -> Iterator[Board]:
    """Yield legal boards forever, each one of `boards` rotated, stretched and slightly edited."""
    while True:
        board = random.choice(boards)
        for _ in range(random.randrange(4)):
            board = turned(board)
        for _ in range(random.randrange(3)):
            board = stretched(turned(board), random)
        tiles = (
            puzzle.wall + puzzle.floor + puzzle.scored + "".join(sorted(set("".join(board.rows))))
        )
        for _ in range(random.randrange(4)):
            cell = random.randrange(board.height), random.randrange(board.width)
            board = board.painted([cell], random.choice(tiles))
        if is_legal(puzzle, board):
            yield board


def turned(board: Board) -> Board:
    """A quarter turn clockwise."""
    marker = board.marker
    if marker:
        (row, column), heading = marker
        marker = Marker((column, board.height - 1 - row), (heading + 1) % 4)
    return board._replace(rows=rows_of(zip(*board.rows[::-1], strict=True)), marker=marker)


def stretched(board: Board, random: Random) -> Board:
    """Repeat one random row, unless the board already has LONGEST_SIDE rows or more."""
    if board.height >= LONGEST_SIDE:
        return board
    at, marker = random.randrange(board.height), board.marker
    if marker and marker.cell[0] > at:
        marker = marker._replace(cell=(marker.cell[0] + 1, marker.cell[1]))
    return board._replace(rows=board.rows[: at + 1] + board.rows[at:], marker=marker)
