"""Recording a Python program inside the interpreter that runs it."""

import ast
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from types import FrameType
from typing import Any, NamedTuple, TextIO

from solvers.check.recording.data import MOST_EVENTS, Event, Recording, Run, Site
from solvers.check.recording.instrument import BEGIN, KEY, LINE, LOOP, PAIR, instrument
from solvers.check.trials import Execution, Input

Execute = Callable[[ast.Module, dict[str, Any], Input], Execution]
"""Runs a tree as `__main__`, with these names among its globals and these boards as its input."""

MOST_MOMENTS = 20_000
MOST_VALUES, LONGEST_VALUE = 24, 40
SIMPLE = frozenset((int, bool, float, str, type(None)))


class EnoughEvents(BaseException):
    """Stops the program at MOST_EVENTS. It is a BaseException, to get past `except Exception`."""


class ProgramState(NamedTuple):
    """The program at one event: the lines run since the event before, in order, its simple
    variables, and how many characters it had printed."""

    lines: tuple[int, ...]
    values: dict[str, object]
    printed: int


class Output:
    """A wrapper for standard output that records each write, whichever function made it."""

    def __init__(self, stream: TextIO, recorder: "Recorder") -> None:
        self.stream, self.recorder = stream, recorder

    def write(self, text: str) -> int:
        written = self.stream.write(text)
        self.recorder.note_print(text, sys._getframe(1))
        return written

    def __getattr__(self, name: str) -> object:
        return getattr(self.stream, name)


class Recorder:
    """Collects the events of one run. `tree` is the instrumented program to run, and `names` are
    the reporting functions that it needs among its globals."""

    def __init__(self, source: str, detailed: bool = True) -> None:
        self.tree, self.sites = instrument(source, with_lines=detailed)
        self.events: list[Event] = []
        self.moments: list[ProgramState] = []
        self.most_moments = MOST_MOMENTS if detailed else 0
        self.lines: dict[int, None] = {}
        self.print_sites: dict[int, int] = {}
        self.printed = 0
        self.names: dict[str, Any] = {
            BEGIN: self.begin,
            PAIR: self.note_pair,
            KEY: self.note_key,
            LOOP: self.note_loop,
            LINE: self.lines.setdefault,
        }

    def begin(self) -> None:
        sys.stdout = Output(sys.stdout, self)

    def note_pair(self, site: int, array: object, first: object, second: object) -> object:
        if type(first) is int and type(second) is int:
            self.note((site, first, second))
        return array

    def note_key(self, site: int, key: object) -> object:
        if type(key) is int:
            self.note((site, key, None))
        elif isinstance(key, tuple | list):
            for offset, (first, second) in enumerate(pairwise(key[:3])):
                if type(first) is int and type(second) is int:
                    self.note((site + offset, first, second))
        return key

    def note_loop(self, site: int) -> None:
        self.note((site, 0, None))

    def note_print(self, text: str, frame: FrameType) -> None:
        self.printed += len(text)
        if text.strip():
            line = frame.f_lineno
            if line not in self.print_sites:
                self.print_sites[line] = len(self.sites)
                self.sites.append(Site(line, "", "print"))
            self.note((self.print_sites[line], 0, None), frame)

    def note(self, event: Event, frame: FrameType | None = None) -> None:
        if len(self.events) >= MOST_EVENTS:
            self.stop()
        if len(self.events) < self.most_moments:
            values = simple_values(frame or sys._getframe(2))
            self.moments.append(ProgramState(tuple(self.lines), values, self.printed))
            self.lines.clear()
        self.events.append(event)

    def stop(self) -> None:
        raise EnoughEvents

    def recording(self) -> Recording:
        return Recording(self.sites, self.events, len(self.events) >= MOST_EVENTS)


def simple_values(frame: FrameType) -> dict[str, object]:
    """Return a frame's variables of SIMPLE types. A local hides a global of the same name."""
    scopes = [frame.f_globals]
    if frame.f_code.co_name != "<module>":
        scopes.append(frame.f_locals)
    return {name: one for scope in scopes for name, one in scope.items() if type(one) in SIMPLE}


def record(
    source: str, boards: Input, execute: Execute
) -> tuple[Execution, Recording, list[ProgramState]]:
    """Run an instrumented copy, and return its result, its recording and its state at each of the
    first MOST_MOMENTS events. Raises SyntaxError as `compile` does."""
    recorder = Recorder(source)
    try:
        result = execute(recorder.tree, recorder.names, boards)
    finally:
        if isinstance(sys.stdout, Output):
            sys.stdout = sys.stdout.stream
    return result, recorder.recording(), recorder.moments


def details_of(run: Run, moments: Sequence[ProgramState]) -> list[dict[str, Any]]:
    """For each step: the lines run for its cell, the variables, and how much had been printed."""
    details = []
    for step, events in zip(run.steps, run.events, strict=True):
        during = moments[events.start : events.stop]
        lines = {step.line, *during[0].lines[-1:]} if during else {step.line}
        lines.update(line for moment in during[1:] for line in moment.lines)
        if events.stop < len(moments):
            lines.update(onward(moments[events.stop].lines[:-1], max(lines)))
        values, printed = during[-1][1:] if during else ({}, moments[-1].printed)
        details.append({"lines": sorted(lines), "values": shown(values), "printed": printed})
    return details


def onward(lines: Sequence[int], last: int) -> list[int]:
    """Return `lines` up to the first backward jump, taken to be the move to another cell."""
    steps = enumerate(pairwise((last, *lines)))
    return list(lines[: next((at for at, (one, other) in steps if other < one), len(lines))])


def shown(values: dict[str, object]) -> dict[str, str]:
    names = [name for name in values if name.isidentifier() and not name.startswith("_")]
    return {name: brief(values[name]) for name in names[-MOST_VALUES:]}


def brief(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"  # Python refuses to write out a very long number.
    text = repr(value[:LONGEST_VALUE] if isinstance(value, str) else value)
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"
