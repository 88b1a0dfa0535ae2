"""One run of a program: what it did, and what a judge would make of that."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from solvers.core.grid import Board

Input = tuple[Board, ...]
"""The cases of one file."""
Ending = Literal["exited", "timeout", "flood", "memory"]
Grade = Literal["AC", "WA", "RE", "TLE"]

NUMBER = re.compile(r"-?[0-9]{1,30}")
LONE_NUMBER = re.compile(r"^[ \t]*+(-?[0-9]{1,30})[ \t\r]*+$", re.MULTILINE)
TOO_DEEP = re.compile(r"RecursionError|StackOverflowError|Maximum call stack")
EXCEPTION = re.compile(r"\b[A-Z]\w{0,60}(?:Error|Exception)\b")
PYTHON_FRAME = re.compile(r'File "[^"\n]*main\.py", line (\d+)')
OTHER_FRAME = re.compile(r"(?:at (?!java\.|jdk\.)[\w$.<>]+\([^():\n]+\.java|main\.[cm]js):(\d+)")
SMALL_AREA = 150
BLANKS = " \t\r\n"


def is_small(boards: Input) -> bool:
    return all(board.area <= SMALL_AREA for board in boards)


class Execution(NamedTuple):
    """The raw result of one run. `ending` says whether the program exited, or was stopped for a
    `timeout`, a `flood` of output, or too much `memory`."""

    output: str = ""
    ending: Ending = "exited"
    status: int = 0
    errors: str = ""

    @property
    def crash_line(self) -> int | None:
        """The innermost line of the user's own code in the traceback, if there is one."""
        frames = PYTHON_FRAME.findall(self.errors)[-1:] or OTHER_FRAME.findall(self.errors)[:1]
        return int(frames[0]) if frames else None


@dataclass(frozen=True)
class Trial:
    """One run, with its input and the expected answers. With `past_debugging`, the answers are
    picked out from any debug output, and their layout does not matter."""

    boards: Input
    expected: tuple[int, ...]
    result: Execution
    past_debugging: bool = False

    @cached_property
    def answers(self) -> tuple[int, ...] | None:
        """The number printed for each case. None if the program crashed or was stopped, or if its
        output can't be read as that."""
        output, count = self.result.output, len(self.boards)
        if self.result.ending != "exited" or self.result.status:
            return None
        words = output.split(maxsplit=count)
        if self.past_debugging and len(words) > count:
            words = LONE_NUMBER.findall(output)
            if len(words) != count == 1:
                words = NUMBER.findall(output[-200:])[-1:]
        words = [word.strip() for word in words]
        is_plain = len(words) == count and all(map(NUMBER.fullmatch, words))
        return tuple(map(int, words)) if is_plain else None

    @property
    def grade(self) -> Grade:
        ending = self.result.ending
        if ending == "timeout":
            return "TLE"
        if ending == "memory" or (ending == "exited" and self.result.status):
            return "RE"
        return "AC" if self.answers == self.expected and not self.is_untidy else "WA"

    @cached_property
    def is_untidy(self) -> bool:
        """Whether the answers can be read, but not in the judge's layout. That is one plain number
        a line, with white space allowed only at the end of a line and of the output."""
        if self.answers is None or self.past_debugging:
            return False
        lines = [line.rstrip(BLANKS) for line in self.result.output.rstrip(BLANKS).split("\n")]
        return lines != list(map(str, self.answers))

    @property
    def failed(self) -> bool:
        return self.grade != "AC"

    @property
    def wrong_boards(self) -> list[Board]:
        answers = zip(self.boards, self.answers or self.expected, self.expected, strict=True)
        return [board for board, given, right in answers if given != right]

    @property
    def too_deep(self) -> bool:
        return self.grade == "RE" and bool(TOO_DEEP.search(self.result.errors))

    @property
    def endless(self) -> bool:
        return self.too_deep or self.result.ending != "exited"

    @property
    def has_extra_output(self) -> bool:
        count = len(self.boards)
        words = self.result.output.split(maxsplit=count)
        return self.result.ending == "exited" and not self.result.status and len(words) > count

    @property
    def manner(self) -> object:
        """A value that is equal for two trials that fail in the same way."""
        exceptions = EXCEPTION.findall(self.result.errors)[-1:] if self.grade == "RE" else []
        is_only_layout = self.answers == self.expected
        return self.grade, self.result.ending, self.answers is None, is_only_layout, exceptions
