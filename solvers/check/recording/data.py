"""The types for a recording of a program, in any language, and for the run derived from it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solvers.check.trials import Grade
from solvers.core.grid import Cell

MOST_EVENTS = 400_000
"""A recorded copy is stopped after this many."""
FARTHEST = 2**32
"""No step's row or column is further from 0 than this."""
MOST_STEPS = 4000
"""A run is thinned to this many steps, but the first mark of each cell is always kept."""
LONGEST_RUN = 20_000
"""A run that still has more steps than this after thinning is not shown."""


class Site(NamedTuple):
    """A place in the source that reads or writes an array, prints, enters a loop, or begins an
    iteration (a `turn`) of one. `array` is the array's name."""

    line: int
    array: str
    kind: Literal["read", "write", "print", "enter", "turn"]


Event = tuple[int, int, int | None]
"""The number of a site, and its first and second index. A flat array has no second."""


class Recording(NamedTuple):
    """The events that an instrumented copy of a program reported, in order. `is_cut` means that the
    copy was stopped early: at MOST_EVENTS, or by its driver."""

    sites: Sequence[Site]
    events: Sequence[Event]
    is_cut: bool = False


class Step(NamedTuple):
    """One access to a cell, in board coordinates, which either looks at the cell or `marks` it. A
    mark `is_assumed` if the run goes through the cell but no write was seen there."""

    cell: Cell
    line: int
    marks: bool
    is_assumed: bool = False

    def packed(self) -> list[int]:
        return [*self.cell, self.line, self.marks + self.is_assumed]


class Run(NamedTuple):
    """What a program did on one board.

    Its arrays have `padding` extra cells on each side, and may be indexed `column_first`. If it
    never stops, it repeats the steps from `cycle` on. For a slow program, `looks` counts the
    accesses to each cell, in reading order. `events` maps each step to the recording's events, and
    is not stored in links.
    """

    steps: tuple[Step, ...]
    padding: int = 0
    column_first: bool = False
    cycle: int | None = None
    looks: tuple[int, ...] = ()
    events: tuple[range, ...] = ()


class Observation(NamedTuple):
    """All that is known of a program on one input, with none of its source. `case` counts from 1
    and is the first that it gets wrong; `answer` is what it printed for that case. `run` is None
    if it could not be recovered with confidence. `loop_line` is the line of a loop that was still
    running when the program was stopped."""

    grade: Grade
    case: int = 1
    answer: int | None = None
    run: Run | None = None
    crash_line: int | None = None
    mistakes: tuple[str, ...] = ()
    loop_line: int | None = None
