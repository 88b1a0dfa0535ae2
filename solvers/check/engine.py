"""The one way that a program is checked: hunt, shrink, name."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from random import Random
from typing import NamedTuple

from solvers.check.diagnosis import faults
from solvers.check.diagnosis.causes import name_causes
from solvers.check.hunt import hunt
from solvers.check.runs import BY_MACHINE, Ask, Asking, Bench, Budget, Returned
from solvers.check.shrink import shrink
from solvers.check.trials import Input, Result, Trial
from solvers.core.message import Message, say
from solvers.core.puzzle import Puzzle


class Report(NamedTuple):
    """`failed` is None if the program passed all `cases`. `remarks` are not about logic."""

    failed: Trial | None
    cases: int
    mistakes: Sequence[str] = ()
    remarks: Sequence[Message] = ()


def check(
    puzzle: Puzzle, seed: int, source: str = "", budget: Budget = BY_MACHINE, first: Input = ()
) -> Asking[Report]:
    """`source` is the program's text, if it is known, and `first` an input to try before any
    other, such as the one that it failed last time."""
    bench = Bench(puzzle, seed, budget)
    if not budget.by_hand:
        # With all of its time, so that a driver learns how long the program takes to start.
        side = puzzle.judge.sides[0]
        tiniest = puzzle.generate(Random(0), side, side)
        found = yield from bench.first([(tiniest,)], attrgetter("endless"))
        if found and found.grade == "TLE":
            return Report(found, 0, remarks=[*filter(None, [faults.ending_of(found)])])
    found = yield from bench.first([first] if first else [], attrgetter("failed"), brief=True)
    while found := found or (yield from hunt(bench)) or any_failure(bench):
        if report := (yield from explain(bench, found, source)):
            return report
        found = None
    return Report(None, passed_cases(bench))


def any_failure(bench: Bench) -> Trial | None:
    """One that was met outside the hunt counts too."""
    return next((trial for trial in bench.trials.values() if trial.failed), None)


def passed_cases(bench: Bench) -> int:
    return len({board for one in bench.trials.values() if not one.failed for board in one.boards})


def explain(bench: Bench, found: Trial, source: str) -> Asking[Report | None]:
    """None if it was no failure after all: the program is only slower than a brief run allows."""
    cases, was_large = passed_cases(bench), bench.stage == "large"
    if found.grade == "TLE" and was_large:  # Each step of shrinking would cost a whole timeout.
        return Report(found, cases, ["too-slow"])
    if unread := (yield from faults.unread_input(bench, found, source)):
        return Report(found, cases, remarks=[unread])

    remarks = []
    if found.has_extra_output:
        remarks.append(faults.debug_lines(found, source))
        plain = found
        if (yield from faults.can_see_past_debugging(bench)):
            behind = yield from hunt(bench)
            if behind and behind.grade != "TLE":
                found = behind
                remarks.append(say("fault.behind-debug"))
            else:
                if not behind:  # A timeout may be from the printing, or may not.
                    remarks.append(say("fault.only-debug"))
                bench.look_past_debugging(False)
        if found is plain:
            return Report((yield from shrink(bench, found)), cases, remarks=remarks)
    elif found.is_untidy:  # A wrong number matters more, so the hunt goes on behind the layout.
        bench.look_past_debugging(True)
        behind = any_failure(bench) or (yield from hunt(bench))
        if behind is None or behind.grade == "TLE":
            bench.look_past_debugging(False)
            smallest = yield from shrink(bench, found)
            return Report(smallest, cases, remarks=[*filter(None, [faults.ending_of(smallest)])])
        found = behind
        remarks.append(say("fault.layout-too"))
    smallest = yield from shrink(bench, found)
    if smallest.grade == "TLE" and bench.allows_brief:
        smallest = yield from bench.again(smallest.boards)
        if smallest.grade != "TLE":
            bench.allows_brief = False
            bench.trials = {boards: t for boards, t in bench.trials.items() if t.grade != "TLE"}
            return None
    mistakes = yield from name_causes(bench, smallest)
    return Report(
        smallest, cases, mistakes, [*remarks, *filter(None, [faults.ending_of(smallest)])]
    )


def drive(work: Asking[Returned], run: Callable[[Ask], list[Result]]) -> Returned:
    """Answer every Ask with `run`."""
    try:
        ask = next(work)
        while True:
            ask = work.send(run(ask))
    except StopIteration as done:
        outcome: Returned = done.value
        return outcome
