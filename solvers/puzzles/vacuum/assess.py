"""Judging an attempt at the vacuum. There is one right path, so the first difference is wrong."""

from collections.abc import Sequence
from functools import lru_cache

from solvers.core.attempt import Attempt, Finding, Outcome
from solvers.core.grid import COMPASS, Board, Cell, Path
from solvers.core.message import Message, direction, say
from solvers.puzzles.vacuum.robot import DIRTY, Cleaning, run
from solvers.puzzles.vacuum.scenes import with_reverses, word_sight


def assess(room: Board, attempt: Attempt, partial: bool) -> Finding:
    truth = run(room)
    walk = truth.path.cells()
    cleaned = list(dict.fromkeys(walk))
    missed = tuple(sorted(set(cleaned) - set(attempt.cells)))
    extra = tuple(sorted(set(attempt.cells) - set(cleaned)))
    if attempt.kind == "marks":
        return assess_marks(room, truth, missed, extra, partial)

    right = walk if attempt.kind == "walk" else cleaned
    step = shared_length(attempt.cells, right)
    if attempt.moves and step:
        step = min(step, shared_length(attempt.moves, truth.path.moves) + 1)
    if step == len(attempt.cells) == len(right):
        code = "vacuum.verdict.right" if attempt.kind == "walk" else "vacuum.verdict.right-order"
        return Finding("right", say(code, n=truth.cleaned))
    if step == len(attempt.cells) and partial:
        return Finding("unfinished", say("verdict.so-far"))

    stops_short = step == len(attempt.cells)
    expected = right[step] if step < len(right) else None
    last_right = walk.index(right[step - 1]) if step and attempt.kind == "order" else step - 1
    if attempt.kind == "order" and step and truth.path.moves[last_right : last_right + 1].islower():
        rule, remedy = say("vacuum.rule.unseen"), word_after_reversing(walk, expected)
    else:
        rule, remedy = word_rule(room, truth, last_right)
    where = word_difference(attempt, step, expected)
    cell = expected if stops_short else attempt.cells[step]
    return Finding(
        "wrong", where, rule, remedy, step, cell, expected, missed, extra, stops_short=stops_short
    )


def assess_marks(
    room: Board, truth: Cleaning, missed: tuple[Cell, ...], extra: tuple[Cell, ...], partial: bool
) -> Finding:
    if not missed and not extra:
        return Finding("right", say("vacuum.verdict.right-cells", n=truth.cleaned))
    if partial and not extra:
        return Finding("unfinished", say("verdict.so-far"))
    walk = truth.path.cells()
    unmarked = set(missed)
    step = next((step for step, cell in enumerate(walk) if cell in unmarked), len(walk))
    rule, remedy = word_rule(room, truth, step - 1)
    if extra:  # The wrong mark nearest to where the rule applies is likely to be the first.
        row, column = walk[max(step - 1, 0)]
        cell = min(extra, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column))
    else:
        cell = walk[step]
    where = say("verdict.marked-wrongly" if extra else "verdict.not-marked", cell=cell)
    return Finding(
        "wrong", where, rule, remedy, cell=cell, missed=missed, extra=extra, stops_short=not extra
    )


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def word_difference(attempt: Attempt, step: int, expected: Cell | None) -> Message:
    cells = attempt.cells
    if step == len(cells) and expected:
        if not cells:
            return say("verdict.not-marked", cell=expected)
        if attempt.kind == "order":
            return say("vacuum.verdict.order-ends", cell=cells[-1], next=expected)
        last = attempt.name_of(step - 1)
        return say("vacuum.verdict.stopped-early", step=last, cell=cells[-1], next=expected)
    if step == 0:
        return say("vacuum.verdict.wrong-start", cell=cells[0])
    if attempt.kind == "order":
        place, before = attempt.name_of(step), cells[step - 1]
        return say("vacuum.verdict.order-differs", step=place, before=before, cell=cells[step])
    code = "vacuum.verdict.differs" if expected else "vacuum.verdict.went-on"
    return say(code, step=attempt.name_of(step), before=cells[step - 1], cell=cells[step])


def word_after_reversing(walk: list[Cell], expected: Cell | None) -> Message:
    """Say where the robot's reversing leads: to the next cell that it cleans, or to its stop. An
    order of cells does not show reverses, so the learner's may have been right."""
    if expected is None:
        return say("vacuum.remedy.nothing-more", cell=walk[-1])
    return say("vacuum.remedy.next-cleaned", cell=expected, before=walk[walk.index(expected) - 1])


def word_rule(room: Board, truth: Cleaning, step: int) -> tuple[Message, Message]:
    """Two hints on the move after `step`: the rule that applies there, and what the robot does."""
    assert room.marker is not None
    walk, moves = truth.path.cells(), truth.path.moves
    if step < 0:  # Before the start.
        return say("vacuum.rule.start"), say("vacuum.remedy.start", cell=walk[0])
    here, facing = walk[step], direction(truth.path.heading_at(step, room.marker.heading))
    if step == len(moves):
        rule = say("vacuum.rule.stop", cell=here, facing=facing)
        return rule, say("vacuum.remedy.stop", cell=here, n=truth.cleaned)
    seen, target = truth.sights[step], walk[step + 1]
    towards = direction(COMPASS.index(moves[step].upper()))
    if moves[step].islower():
        rule = say("vacuum.rule.reverse", cell=here, facing=facing, seen=word_sight(seen))
        return rule, say("vacuum.remedy.reverse", direction=towards, cell=target)
    rule = say("vacuum.rule.turn", cell=here, facing=facing, seen=word_sight(seen + DIRTY))
    return rule, say("vacuum.remedy.move", direction=towards, cell=target)


@lru_cache(maxsize=1)
def has_odd_reverses(moves: str) -> bool:
    return moves != with_reverses(Path((0, 0), moves)).moves


def fits(attempt: Attempt, outcome: Outcome, partial: bool) -> bool:
    """Whether a wrong rule's outcome matches the attempt, which may be incomplete if `partial`."""
    mine = attempt.cells
    if attempt.moves and has_odd_reverses(attempt.moves):
        # Every wrong rule drives onto dirty cells and backs onto clean ones. This attempt doesn't.
        return False
    if attempt.kind == "marks":
        return set(mine) <= set(outcome.cells) if partial else set(mine) == set(outcome.cells)
    theirs = outcome.cells if attempt.kind == "walk" else tuple(dict.fromkeys(outcome.cells))
    if outcome.answer is None and attempt.kind == "walk":
        # The rule never stops, so either walk may have been cut off before the other.
        return mine[: len(theirs)] == theirs[: len(mine)]
    return mine == (theirs[: len(mine)] if partial else theirs)
