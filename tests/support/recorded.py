"""Observing a Python program in this process."""

from solvers.check.recording.observe import observe
from solvers.check.recording.python import record
from solvers.check.trials import Trial
from tests.support.in_process import Program, counting, execute


def host(puzzle):
    """An `execute` that counts steps in place of time."""
    return lambda tree, names, boards: execute(counting(tree), names, puzzle, boards)


def trial_of(puzzle, source, *boards):
    return Trial(boards, tuple(map(puzzle.answer, boards)), Program(puzzle, source).run(boards))


def observed(puzzle, source, *boards):
    recorded = record(source, boards, host(puzzle))[:2]
    return observe(puzzle, trial_of(puzzle, source, *boards), recorded)
