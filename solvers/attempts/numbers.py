"""Reading answers: alone, or printed among the lines of a log."""

import re
from typing import NamedTuple

from solvers.attempts.cells import NUMBER
from solvers.core.limits import MAX_CASES

INTEGER = r"-?[0-9]{1,4000}+(?![0-9])"
"""Python refuses to convert a number that is much longer."""
CASE_LABEL = r"(?:(?:case|test|tc) ?#?\d{1,4}+ ?:?|#\d{1,4}+|\d{1,4}+번 ?:?)"
LABEL = re.compile(rf"^\s*(?:{CASE_LABEL}|[^\d:=(\[-]{{1,20}}[:=]|정?답은?)", re.IGNORECASE)
ONLY_NUMBERS = re.compile(rf"(?:{INTEGER}|[\s,\[\]개칸]|\.(?!\d))*+")
ONE_NUMBER = re.compile(rf"{CASE_LABEL}?+([^\d(\[]{{0,40}}?)({INTEGER})([^\d)\]]{{0,20}})", re.I)
SAYS_ANSWER = re.compile(
    r"(?:\W|the|final|is|answer|ans|result|res|output|최종|정?답|결과|출력|은|입니다|개|칸)*+", re.I
)


class Answer(NamedTuple):
    """A number alone on line `at`. It `is_sure` if it is bare, or is labelled as the answer."""

    at: int
    number: int
    is_sure: bool


def only_numbers(lines: list[str]) -> list[int]:
    """The numbers in text such as `3 1 0` or `answer: 4`; nothing if it is more than that."""
    if sum(map(len, lines)) > 100 * MAX_CASES:
        return []
    lines = [LABEL.sub("", line) for line in lines]
    if not all(map(ONLY_NUMBERS.fullmatch, lines)):
        return []
    return [int(number) for line in lines for number in re.findall(INTEGER, line)]


def lone_numbers(lines: list[str]) -> list[Answer]:
    found = {line: ONE_NUMBER.fullmatch(line) for line in set(lines)}
    return [
        Answer(at, int(one[2]), bool(SAYS_ANSWER.fullmatch(one[1] + one[3])))
        for at, line in enumerate(lines)
        if (one := found[line])
    ]


def printed_answer(lines: list[str], grid_lines: set[int]) -> Answer | None:
    """Find the answer in one case's log, or return None. It `is_sure` only if no other line could
    be it, and it is labelled or comes after the run. Other numbers may be counts or timings."""
    lone = [answer for answer in lone_numbers(lines) if answer.at not in grid_lines]
    ends = (at for at in reversed(range(len(lines))) if len(NUMBER.findall(lines[at][:200])) > 1)
    places = {answer.at for answer in lone}
    end = max([next((at for at in ends if at not in places), -1), *grid_lines])
    closing = [answer for answer in lone if answer.at > end]
    sure = [answer for answer in lone if answer.is_sure]
    if len(sure) == 1 and sure[0] in closing:
        return sure[0]
    if closing:
        likeliest = [answer for answer in closing if answer.is_sure] or closing
        return likeliest[-1]._replace(is_sure=False)
    # Before the run, a bare number may be the count of cases, and 0 a variable's first value.
    is_labelled = len(sure) == 1 and not lines[sure[0].at].strip().isdigit()
    return sure[0] if is_labelled and sure[0].number else None
