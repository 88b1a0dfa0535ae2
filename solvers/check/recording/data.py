"""What a recorded copy of a program reports, in any language, and what is made of that."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solvers.check.trials import Grade
from solvers.core.grid import Cell

MOST_EVENTS = 400_000
"""A recorded copy is stopped after this many."""
FARTHEST = 2**32
"""No step's row or column is further from 0 than this."""
MOST_STEPS = 4000
"""A run has no more than this, unless it needs them for its first marks."""
LONGEST_RUN = 20_000
"""A run with more first marks than this is not shown."""


class Site(NamedTuple):
    """A place in the source that indexes an array, prints, enters a loop or begins a turn of one.
    `array` is the array's name."""

    line: int
    array: str
    kind: Literal["read", "write", "print", "enter", "turn"]


Event = tuple[int, int, int | None]
"""The number of a site, and its first and second index. A flat array has no second."""


class Recording(NamedTuple):
    """`is_cut` says that the copy was stopped early: at MOST_EVENTS, or by its driver."""

    sites: Sequence[Site]
    events: Sequence[Event]
    is_cut: bool = False


class Step(NamedTuple):
    """The program looks at a cell, or marks it. The cell is in our coordinates.
    A mark `is_assumed` if the run goes through the cell with no write being seen there."""

    cell: Cell
    line: int
    marks: bool
    is_assumed: bool = False

    def packed(self) -> list[int]:
        return [*self.cell, self.line, self.marks + self.is_assumed]


class Run(NamedTuple):
    """What a program did on one board. Its own arrays have `padding` rings round the grid, and
    perhaps the column first. If it never stops, it repeats the steps from `cycle` on. `looks`
    counts how often it looked at each cell, in reading order, and is given for a slow program.
    `events` says which of the recording's events each step stands for, and is not stored."""

    steps: tuple[Step, ...]
    padding: int = 0
    column_first: bool = False
    cycle: int | None = None
    looks: tuple[int, ...] = ()
    events: tuple[range, ...] = ()


class Observation(NamedTuple):
    """All that is known of a program on one input, with none of its source. `case` counts from 1
    and is the first that it gets wrong; `answer` is what it printed for that case. `run` is None
    if it could not be recovered with confidence. `loop_line` is that of a loop that it was still
    going round when it was stopped."""

    grade: Grade
    case: int = 1
    answer: int | None = None
    run: Run | None = None
    crash_line: int | None = None
    mistakes: tuple[str, ...] = ()
    loop_line: int | None = None
