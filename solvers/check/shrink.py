"""Making a failing input small while it stays legal and keeps failing in the same way."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from solvers.check.hunt import known_boards
from solvers.check.runs import Asking, RunCache
from solvers.check.trials import Input, Trial, is_small
from solvers.check.variations import is_legal
from solvers.core.grid import Board, Cell, Marker
from solvers.core.puzzle import Puzzle

MOST_TIMEOUTS = 8
"""The most steps taken to shrink a timeout, since each step waits for the program to time out."""


def shrink(runs: RunCache, failed: Trial) -> Asking[Trial]:
    """Return the simplest failure found within the budget. Both it and each failure put in
    `runs.found` along the way come from a real run."""
    runs.stage, runs.found = "shrink", failed
    best = yield from isolate(runs, failed)
    last_run, steps = runs.count + runs.budget.shrink_runs, 0
    area = sum(board.area for board in best.boards)
    guesses = [(board,) for board in known_boards(runs.puzzle) if board.area < area]
    while runs.count < last_run and not (best.grade == "TLE" and steps >= MOST_TIMEOUTS):
        runs.found = best
        simpler = [*guesses, *simpler_inputs(runs.puzzle, best.boards)]
        # Skip boards that are all wall: they would leave no run to show the learner.
        simpler = [one for one in simpler if set("".join(one[-1].rows)) != {runs.puzzle.wall}]
        candidates = yield from promising(runs, best, simpler)
        found = yield from first_alike(runs, best, candidates[: max(1, last_run - runs.count)])
        if found is None:
            break
        best, steps, guesses = found, steps + 1, []
    runs.found = best
    return best


def first_alike(runs: RunCache, failed: Trial, inputs: list[Input]) -> Asking[Trial | None]:
    """Return the first trial of these inputs that fails in the same way as `failed`, or None."""
    brief = failed.grade == "TLE" or all(map(is_small, inputs))
    return (yield from runs.first(inputs, lambda trial: trial.manner == failed.manner, brief))


def isolate(runs: RunCache, failed: Trial) -> Asking[Trial]:
    """Narrow a file down to one case, or to the few that fail only together."""
    boards = failed.boards
    stopped_at = len(failed.result.output.split())
    suspects = sorted(failed.wrong_boards, key=attrgetter("area"))[:2]
    if not failed.answers and 0 < stopped_at < len(boards):
        suspects = [boards[stopped_at]]
    if alone := (yield from first_alike(runs, failed, [(board,) for board in suspects])):
        return alone
    if failed.wrong_boards:  # It fails only after other cases, most likely the previous one.
        end = boards.index(failed.wrong_boards[0]) + 1
        tails = [boards[max(0, end - length) : end] for length in (2, end)]
        failed = (yield from first_alike(runs, failed, tails)) or failed
    while (half := len(failed.boards) // 2) > 0:
        runs.found, boards = failed, failed.boards
        if not (found := (yield from first_alike(runs, failed, [boards[:half], boards[half:]]))):
            break
        failed = found
    return failed


def promising(runs: RunCache, best: Trial, candidates: list[Input]) -> Asking[list[Input]]:
    """Filter the candidates down to those worth a run of their own. If the judge allows many cases
    in a file, one run can test a whole file of candidates."""
    most, is_one = runs.puzzle.judge.cases, len(best.boards) == 1
    if most == 1 or not (is_one and best.answers and is_small(best.boards) and candidates):
        return [one for one in candidates if one not in runs.trials or runs.trials[one].failed]
    file = tuple(islice(dict.fromkeys(board for (board,) in candidates), most))
    [trial] = yield from runs.run([file], brief=True)
    wrong = sorted(trial.wrong_boards, key=attrgetter("area"))
    return [(board,) for board in wrong[:3]] if trial.answers else candidates


def simpler_inputs(puzzle: Puzzle, boards: Input) -> Iterator[Input]:
    """Yield simpler inputs: first with cases removed, then cropped, then with tiles replaced."""
    for start, stop in spans(len(boards)):
        yield boards[:start] + boards[stop:]
    if len(boards) > 4:
        return
    for simplify in (cropped, repainted):
        for index, board in enumerate(boards):
            for simpler in simplify(puzzle, board):
                if is_legal(puzzle, simpler):
                    yield (*boards[:index], simpler, *boards[index + 1 :])


def spans(length: int, most: int = 8) -> Iterator[tuple[int, int]]:
    """Yield (start, stop) ranges to cut out: halves, then quarters, and so on down to single items.
    Where a size has many ranges, only the `most` at each end are given."""
    size = length // 2
    while size:
        starts = range(0, length, size)
        for start in starts if len(starts) <= 2 * most else (*starts[:most], *starts[-most:]):
            yield start, min(start + size, length)
        size //= 2


def cropped(puzzle: Puzzle, board: Board) -> list[Board]:
    inset = int(puzzle.walled)
    smaller = [
        without(board, axis, start + inset, stop + inset)
        for axis, length in enumerate((board.height, board.width))
        for start, stop in spans(length - 2 * inset)
    ]
    return sorted(smaller, key=lambda board: board.area)


def without(board: Board, axis: int, start: int, stop: int) -> Board:
    """Cut out rows (axis 0) or columns. A marker inside the cut moves to its edge."""
    rows = board.rows
    rows = tuple(row[:start] + row[stop:] for row in rows) if axis else rows[:start] + rows[stop:]
    marker = board.marker
    if marker:
        cell = list(marker.cell)
        if cell[axis] >= start:
            cell[axis] = max(cell[axis] - (stop - start), start - (start > 1))
        marker = Marker((cell[0], cell[1]), marker.heading)
    return board._replace(rows=rows, marker=marker)


def repainted(puzzle: Puzzle, board: Board) -> Iterator[Board]:
    """Yield simpler boards: with a toggle off, items made wall or floor, or floor made wall."""
    for toggle in board.toggles:
        yield board._replace(toggles=board.toggles.replace(toggle, ""))
    items = "".join(sorted(set("".join(board.rows)) - {puzzle.wall, puzzle.floor}))
    groups: list[tuple[list[Cell], str]] = [
        (board.find(items), puzzle.wall),
        (board.find(items), puzzle.floor),
        (board.find(puzzle.floor), puzzle.wall),
    ]
    for cells, tile in groups:
        for start, stop in spans(len(cells)) if len(cells) > 1 else [(0, 1)] * len(cells):
            yield board.painted(cells[start:stop], tile)
