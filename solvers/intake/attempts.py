"""The ways in which a pasted attempt can be read: numbers, moves, cells or a printed grid.

Text is often open to several readings. All are offered, the plainest first, and the comparison
picks among them.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from solvers.attempt import Attempt
from solvers.grid import COMPASS, Board, Cell, Path, touches
from solvers.intake.lines import plain, split_lines
from solvers.intake.printed_grids import printed_grids
from solvers.message import Message, say
from solvers.puzzle import Puzzle

NUMBER = re.compile(r"(?<![0-9])-?[0-9]{1,9}(?![0-9])")
BRACKETED = re.compile(
    r"[(\[{] ?(-?\d{1,4})(?: ?, ?| |\]\[)(-?\d{1,4})(?: ?[, ] ?['\"]?[\w←-↓]{1,5}['\"]?)? ?[)\]}]"
)
NAMED = [
    re.compile(rf"(?<![A-Za-z])n?(?:{names}) ?[=:] ?(-?\d{{1,4}})", re.IGNORECASE)
    for names in ("r|row|i|y|행", "c|col|column|j|x|열")
]
START = re.compile(r"[^\d-]{0,12}?(-?\d{1,4})[ ,]{1,3}(-?\d{1,4})[)\]]?:?")
MOVE_WORDS = {
    "north": "N", "up": "N", "east": "E", "right": "E",
    "south": "S", "down": "S", "west": "W", "left": "W",
}  # fmt: skip
MOVE_LETTERS = str.maketrans("URDLurdl↑→↓←^>v<⬆➡⬇⬅북동남서상우하좌", "NESWnesw" + "NESW" * 5)
MAX_COLUMNS = 5


class Reading(NamedTuple):
    attempt: Attempt
    how: list[Message]


def read_numbers(text: str) -> list[int]:
    """The answers in text such as `3 1 0` or `answer: 4`; nothing if it is more than that."""
    lines = [line for line in split_lines(plain(text)) if line.strip()]
    numbers: list[int] = []
    for line in lines:
        line = re.sub(
            r"^\s*(?:(?:case|test) ?#?\d{1,4}:?|#\d{1,4}|[^\d:=(\[-]{1,20}[:=]|정?답은?)",
            "",
            line,
            flags=re.IGNORECASE,
        )
        if not re.fullmatch(r"[\d\s,\[\]개칸.-]*", line) or re.search(r"\d\.\d", line):
            return []
        numbers += map(int, NUMBER.findall(line))
    return numbers


def readings(text: str, puzzle: Puzzle, board: Board) -> Iterator[Reading]:
    """Every reading as something other than numbers."""
    lines = [line for line in split_lines(plain(text)) if line.strip()]
    grids = [Reading(*found) for found in printed_grids(lines, puzzle, board)]
    yield from grids
    if moves := list(move_readings(" ".join(lines), puzzle, board)):
        yield from moves
    elif not grids or board.width <= 3:
        for cells in cell_lists(lines):
            yield from cell_readings(cells, puzzle, board)


def spelt_moves(text: str) -> str:
    """Compass letters, if the text is nothing but moves."""
    text = re.sub(r"^\s*(?:moves?|path|이동|경로) ?[:=]", "", text, flags=re.IGNORECASE)
    text = re.sub("[A-Za-z]{2,5}", lambda word: MOVE_WORDS.get(word[0].lower(), word[0]), text)
    if re.search("[A-Za-z가-힣]", text.replace("v", "")):
        text = re.sub("->|→|>", " ", text)  # Between letters, arrows only separate.
    moves = re.sub(r"""[\s,;'"\[\]()쪽-]""", "", text).translate(MOVE_LETTERS)
    return "" if moves.upper().strip(COMPASS) else moves


def move_readings(text: str, puzzle: Puzzle, board: Board) -> Iterator[Reading]:
    start = START.match(text)
    moves = spelt_moves(text[start.end() :] if start else text)
    if not moves:
        return
    spelt_out = moves if puzzle.has_marker and not (moves.isupper() or moves.islower()) else ""
    starts: list[tuple[Cell, list[Message]]] = [(cell, []) for cell in puzzle.starts(board)]
    if start:
        starts = [(cells[0], how) for cells, how in conventions([(int(start[1]), int(start[2]))])]
    for cell, how in starts:
        attempt = Attempt("walk", tuple(Path(cell, moves).cells()), moves=spelt_out)
        yield Reading(attempt, [say("reading.moves", n=len(moves), cell=cell), *how])


def cell_lists(lines: list[str]) -> Iterator[list[Cell]]:
    """The cells in a list or a log. Where a line has more numbers than two, any neighbouring pair
    of them may be the cell."""
    if bracketed := [BRACKETED.findall(line) for line in lines if BRACKETED.search(line)]:
        yield [(int(row), int(column)) for found in bracketed for row, column in found]
        if len(bracketed) > 1 and {len(found) for found in bracketed} == {2}:  # "from A to B"
            yield [(int(found[1][0]), int(found[1][1])) for found in bracketed]
        return
    named = [(NAMED[0].search(line), NAMED[1].search(line)) for line in lines]
    if cells := [(int(row[1]), int(column[1])) for row, column in named if row and column]:
        yield cells
        return
    table = [list(map(int, found)) for line in lines if len(found := NUMBER.findall(line)) > 1]
    if not table:
        return
    if len(table) > 1 or len(table[0]) <= 3:
        lengths = Counter(map(len, table))
        usual = max(lengths, key=lengths.__getitem__)
        for rows in (table, [row for row in table if len(row) == usual], table[1:])[
            : 1 + 2 * (len(lengths) > 1)
        ]:
            for at in range(min(min(map(len, rows)), MAX_COLUMNS) - 1):
                if usual <= MAX_COLUMNS:
                    yield [(row[at], row[at + 1]) for row in rows]
    if max(map(len, table)) > 3:
        for size in (2, 3):
            if all(len(row) % size == 0 for row in table):
                yield [(row[at], row[at + 1]) for row in table for at in range(0, len(row), size)]


def conventions(cells: list[Cell]) -> Iterator[tuple[list[Cell], list[Message]]]:
    """Counting from 1 and padding the grid shift coordinates in the same way."""
    shifted, swapped = say("reading.one-based"), say("reading.column-first")
    yield cells, []
    yield [(row - 1, column - 1) for row, column in cells], [shifted]
    yield [(row, column) for column, row in cells], [swapped]
    yield [(row - 1, column - 1) for column, row in cells], [shifted, swapped]


def cell_readings(listed: list[Cell], puzzle: Puzzle, board: Board) -> Iterator[Reading]:
    """A log may print a cell again on each turn, and may print only after the first move."""
    without_stays = [cell for cell, _ in groupby(listed)]
    variants = list(conventions(without_stays))
    if board.marker:
        start, added = board.marker.cell, say("reading.start-added")
        variants += [
            ([start, *cells], [*how, added]) for cells, how in variants if touches(cells[0], start)
        ]
    for cells, how in variants:
        attempt = puzzle.listed(tuple(cells))
        code = "reading.walk" if attempt.kind == "walk" else f"{puzzle.id}.reading.order"
        yield Reading(attempt, [say(code, n=len(cells)), *how])
