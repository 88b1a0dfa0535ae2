"""Validate a link's observation of a program. Anyone can write one, so its values are bounded."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, convert

from solvers.check.recording.data import FARTHEST, LONGEST_RUN, MOST_EVENTS, Observation, Run, Step
from solvers.check.recording.observe import LARGEST_ANSWER
from solvers.check.trials import Grade
from solvers.core.limits import MAX_SIDE

LineNumber = Annotated[int, Meta(ge=1, le=1_000_000)]
Index = Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)]
Count = Annotated[int, Meta(ge=0, le=MOST_EVENTS)]
Name = Annotated[str, Meta(max_length=80)]


class RunFields(Struct):
    steps: Annotated[
        list[tuple[Index, Index, LineNumber, Literal[0, 1, 2]]],
        Meta(max_length=LONGEST_RUN),
    ]
    padding: Annotated[int, Meta(ge=0, le=9)] = 0
    column_first: bool = False
    cycle: Count | None = None
    looks: Annotated[tuple[Count, ...], Meta(max_length=MAX_SIDE**2)] = ()

    def __post_init__(self) -> None:
        if self.cycle is not None and self.cycle >= len(self.steps):
            raise ValueError("cycle")

    def run(self) -> Run:
        steps = tuple(Step((r, c), line, mark > 0, mark > 1) for r, c, line, mark in self.steps)
        return Run(steps, self.padding, self.column_first, self.cycle, self.looks)


class ObservationFields(Struct):
    grade: Grade
    case: Annotated[int, Meta(ge=1)] = 1
    answer: Annotated[int, Meta(ge=-LARGEST_ANSWER, le=LARGEST_ANSWER)] | None = None
    run: RunFields | None = None
    crash_line: LineNumber | None = None
    mistakes: Annotated[tuple[Name, ...], Meta(max_length=40)] = ()
    loop_line: LineNumber | None = None

    def observation(self) -> Observation:
        run = self.run.run() if self.run else None
        return Observation(
            self.grade, self.case, self.answer, run, self.crash_line, self.mistakes, self.loop_line
        )


def is_observation(data: object) -> bool:
    try:
        convert(data, ObservationFields)
    except ValueError:
        return False
    return True
