"""Read the cases in any text. If no puzzle is named, choose the one whose cases fill most lines."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from solvers.core.format import SIZE
from solvers.core.limits import (
    CHARACTERS_A_LINE,
    LINE_BUDGET,
    MAX_CASES,
    MAX_LINES,
    MAX_SIDE,
    MAX_TEXT,
    check_case_count,
    too_much_text,
)
from solvers.core.message import InputError, Message, MissingMarkerError, say
from solvers.core.puzzle import Puzzle
from solvers.paste.cases import Case, Paste
from solvers.paste.find import Found, find, is_like_a_case
from solvers.paste.parse import parse
from solvers.paste.remarks import noted_answer, read_gaps, without_remarks
from solvers.paste.rows import unfolded
from solvers.paste.unwrap import Line, unwrap
from solvers.puzzles.registry import PUZZLES, puzzle_named


def read_paste(text: str, puzzle_id: str | None = None) -> Paste:
    if len(text) > MAX_TEXT:
        raise too_much_text(MAX_TEXT)
    puzzles = [puzzle_named(puzzle_id)] if puzzle_id else list(PUZZLES.values())
    clean = (read_clean(text, puzzle) for puzzle in puzzles)
    return next(filter(None, clean), None) or search(text, puzzles)


def read_clean(text: str, puzzle: Puzzle) -> Paste | None:
    """Read text that is exactly in the judge's format, or return None. This is the fast path."""
    if not text.isascii():
        return None
    form = puzzle.format
    lines = [line.rstrip("\r ") for line in text.rstrip().split("\n", MAX_LINES)]
    try:
        cases = [Case(board, line) for line, board in islice(form.boards(lines), MAX_CASES)]
        for board, *_ in cases:
            foreign = "".join(board.rows).encode().translate(None, form.tiles.encode())
            is_even = set(map(len, board.rows)) == {board.width}
            is_small = 0 < board.width <= MAX_SIDE >= board.height
            if foreign or board.toggles.strip(form.toggles) or not (is_even and is_small):
                return None
            puzzle.check_marker(board)
    except (ValueError, IndexError):
        return None
    paste = Paste(puzzle, tuple(cases))
    return paste if cases and list(form.lines(paste.boards)) == lines else None


def lines_of(text: str) -> Iterator[Line]:
    """Yield the text's data lines, and raise InputError if there are too many. A line that is
    slower to unwrap counts for more against the limit."""
    forms = [puzzle.format for puzzle in PUZZLES.values()]
    lines = (piece for line in without_remarks(unwrap(text)) for piece in unfolded(line, forms))
    budget = max(LINE_BUDGET, len(text) // CHARACTERS_A_LINE)
    for line in lines:
        cost = 4 if line.label or line.note else 1 if line.data == line.source else 2
        if (budget := budget - cost) < 0:
            raise InputError(say("limit.lines").at(line.number))
        yield line


def search(text: str, wanted: list[Puzzle]) -> Paste:
    """Find cases among other text, choose the best of the `wanted` puzzles, and parse its cases."""
    items, cases, rows, loose_rows = [], Counter[Puzzle](), Counter[Puzzle](), Counter[Puzzle]()
    for item in find(lines_of(text), list(PUZZLES.values())):
        items.append(item)
        if isinstance(item, Found):
            (loose_rows if item.is_loose else rows)[item.puzzle] += item.length
            cases[item.puzzle] += not item.is_loose
            check_case_count(cases[item.puzzle], first_line(item))
    best = max(wanted, key=lambda puzzle: (rows[puzzle], loose_rows[puzzle]))
    if not rows[best] + loose_rows[best]:
        missing = say("input.no-grid", formats=[say(f"{puzzle.id}.format") for puzzle in wanted])
        raise InputError(missing if text.strip() else say("input.empty"))
    try:
        return assemble(best, items, wanted, takes_loose=not cases[best])
    except InputError as error:
        error.puzzle = best.id
        raise


def assemble(
    puzzle: Puzzle, items: list[Found | Line], wanted: list[Puzzle], takes_loose: bool
) -> Paste:
    """Parse one puzzle's cases into a Paste, with their stated answers and notices. Loose grids
    count as cases only if `takes_loose`, which is set when there are no others."""
    cases, notices, gaps, others = list[Case](), [], [list[Line]()], dict[str, int]()
    no_marker: Message | None = None
    for item in items:
        gap = gaps[-1]
        if isinstance(item, Line):
            gap.append(item)
            continue
        line, is_own = first_line(item), item.puzzle is puzzle
        is_case = not item.is_loose or (is_own and takes_loose)
        is_skipped = (
            not is_case and is_own and (item.has_toggles or is_like_a_case(puzzle, item.rows))
        )
        above = gap[-1] if gap else Line()
        is_below_number = above.numbers and not above.label and above.number == line - 1
        if is_below_number and (is_case or is_skipped) and not (is_own and SIZE in item.header):
            gap.pop()  # A mistyped size or another puzzle's count: don't read it as an answer.
        if is_case and is_own:
            try:
                board, assumed = parse(item)
            except MissingMarkerError as error:  # Read on, so that the editor gets every case.
                board, assumed, no_marker = error.boards[0], [], no_marker or error.message
            check_case_count(len(cases) + 1, line)
            cases.append(Case(board, line))
            notices += assumed
            noted = noted_answer(item.after if item.has_toggles else item.rows[-1])
            gaps.append([noted] if noted.cells else [])
            continue
        gap.append(Line())
        if is_skipped:
            notices.append(say("notice.grid-skipped", n=len(item.rows)).at(line))
        elif is_case and item.puzzle in wanted:
            others.setdefault(item.puzzle.id, line)
    if no_marker:
        raise MissingMarkerError(no_marker, puzzle.id, tuple(case.board for case in cases))
    stated, wrong_counts = read_gaps(gaps, puzzle.format.counted)
    notices = sorted(notices + wrong_counts, key=lambda notice: notice.line or 0)
    for other, line in others.items():
        notices.append(say("notice.other-puzzle", title=say(f"{other}.title")).at(line))
    cases = [case._replace(stated=answer) for case, answer in zip(cases, stated, strict=True)]
    return Paste(puzzle, tuple(cases), tuple(notices))


def first_line(found: Found) -> int:
    return [*found.header.values(), *found.rows[:1]][0].number
