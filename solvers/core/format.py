"""The layout of a puzzle's input on the online judge, used both to write it and to parse it.

the number of cases       if `counted`
height width              then, for each case
row column heading        if it has a marker
the rows                  of `tiles`, with `separator` between them
the toggles that are on   if it has `toggles`; 0 for none
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solvers.core.grid import Board, Marker

SIZE, MARKER = 2, 3
"""The kinds of header line. Each value is the count of numbers on that line."""
NO_TOGGLES = "0"


class Format(NamedTuple):
    counted: bool
    header: tuple[int, ...]
    tiles: str
    separator: str
    toggles: str
    symbols: str
    """The tiles that are not letters, and so tell a row from a word."""

    def lines(self, boards: Sequence[Board]) -> Iterator[str]:
        if self.counted:
            yield str(len(boards))
        for board in boards:
            yield f"{board.height} {board.width}"
            if board.marker:
                yield "{} {} {}".format(*board.marker.cell, board.marker.heading)
            yield from map(self.separator.join, board.rows) if self.separator else board.rows
            if self.toggles:
                yield board.toggles or NO_TOGGLES

    def board(self, rows: Sequence[str], marker: Sequence[int], toggles: str) -> Board:
        """The board that a case's rows, marker line and toggles line describe."""
        placed = Marker((marker[0], marker[1]), marker[2]) if marker else None
        return Board(tuple(rows), placed, "" if toggles == NO_TOGGLES else toggles)

    def boards(self, lines: Sequence[str]) -> Iterator[tuple[int, Board]]:
        """Parse the output of `lines`, and yield each case's line number and board. Nothing is
        validated: other text may raise ValueError or IndexError, or give nonsense."""
        rest = iter(lines[self.counted :])
        number = 1 + self.counted
        while header := " ".join(islice(rest, len(self.header))):
            height, _, *marker = map(int, header.split(maxsplit=sum(self.header) - 1))
            rows = [row.replace(self.separator, "") for row in islice(rest, height)]
            yield number, self.board(rows, marker, next(rest, "") if self.toggles else "")
            number += len(self.header) + height + bool(self.toggles)
