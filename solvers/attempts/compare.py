"""From an attempt, pasted or made on the board, to a verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.attempts.lines import lines_of
from solvers.attempts.moves import start_and_moves
from solvers.attempts.name import Suspects
from solvers.attempts.printed_answers import Answer, lone_numbers, only_numbers
from solvers.attempts.read import Log
from solvers.attempts.terms import Attempt, Finding, Reading
from solvers.attempts.weigh import Scales, refusal
from solvers.grid import Board
from solvers.message import InputError, Message, say
from solvers.puzzle import Puzzle


class Verdict(NamedTuple):
    """`how` says how the attempt was read, and `case_index` which case the finding is about."""

    finding: Finding
    attempt: Attempt
    how: list[Message]
    case_index: int
    mistakes: tuple[str, ...] = ()
    searched: bool = True
    """Whether the board was small enough to try the wrong rules on."""
    numbers: tuple[int, ...] = ()
    """The answer given for each case, if the attempt gives one for all of them."""


def compare(
    puzzle: Puzzle, boards: Sequence[Board], index: int, text: str, partial: bool = False
) -> Verdict:
    """Raises InputError if the text proves neither right nor wrong."""
    board, lines = boards[index], lines_of(text)
    numbers = only_numbers(lines)
    if len(numbers) == 1:
        reading = Reading(Attempt("number", number=numbers[0]), [say("reading.number")])
        return judge(puzzle, board, index, reading)
    if len(numbers) == len(boards) and sum(map(has_digit, lines)) in (1, len(numbers)):
        return compare_each(puzzle, boards, index, numbers)
    log = Log.of(lines, puzzle, board)
    if numbers and len(numbers) == len(lines) and not log.grids:
        raise InputError(say("attempt.number-count", n=len(numbers), cases=len(boards)))
    if len(boards) > 1 and len(answers := case_answers(lines, puzzle, boards)) > 1:
        if len(answers) == len(boards):
            return compare_several(puzzle, boards, index, lines, answers, partial)
        if log.answer and not log.answer.is_sure:
            raise refusal(puzzle, say("attempt.saw-cases"))
    return compare_log(puzzle, board, index, log, partial)


def has_digit(line: str) -> bool:
    return any(map(str.isdigit, line))


def compare_log(puzzle: Puzzle, board: Board, index: int, log: Log, partial: bool) -> Verdict:
    start, moves = start_and_moves(log.rest)
    if moves and not start and not log.grids and not puzzle.starts(board):
        raise InputError(say("attempt.needs-start"))
    scales = Scales(puzzle, board, log, partial)
    reading, finding, mistakes = scales.decide()
    printed = (
        [say("reading.answer", n=log.answer.number)] if log.answer and log.answer.is_sure else []
    )
    how = reading.how + printed
    return Verdict(finding, reading.attempt, how, index, mistakes, scales.suspects.searched)


def case_answers(lines: list[str], puzzle: Puzzle, boards: Sequence[Board]) -> list[Answer]:
    """The lines that may each be one case's answer. Digits as many as a board is wide are a row."""
    widths = {board.width + ring for board in boards for ring in (0, 2)} - {1, 2}

    def is_row(line: str) -> bool:
        return line.isdigit() and len(line) in widths

    numbers = lone_numbers(lines, puzzle)
    return [answer for answer in numbers if answer.is_sure and not is_row(lines[answer.at])]


def compare_several(
    puzzle: Puzzle,
    boards: Sequence[Board],
    index: int,
    lines: list[str],
    answers: list[Answer],
    partial: bool,
) -> Verdict:
    """A log of every case, in which each answer ends its case's part. The verdict is on the first
    case whose answer is wrong, or else on the one asked for."""
    ends = [answer.at + 1 for answer in answers]
    if ends[-1] < len(lines) and any(map(has_digit, lines[ends[-1] :])):
        raise refusal(puzzle, say("attempt.saw-cases"))
    by_numbers = compare_each(puzzle, boards, index, [answer.number for answer in answers])
    if ends[-1] - ends[0] == len(ends) - 1:  # The answers were kept, and printed together.
        if by_numbers.finding.status == "wrong":
            return by_numbers
        raise refusal(puzzle, say("attempt.saw-cases"))
    index = by_numbers.case_index
    log = Log.of(lines[[0, *ends][index] : ends[index]], puzzle, boards[index])
    verdict = compare_log(puzzle, boards[index], index, log, partial)
    how = [say("reading.part", n=len(boards), case=index + 1), *verdict.how]
    return verdict._replace(how=how, numbers=by_numbers.numbers)


def compare_each(
    puzzle: Puzzle, boards: Sequence[Board], asked: int, numbers: list[int]
) -> Verdict:
    """One number for each case: the verdict is on the first that is wrong, or the one asked for."""
    how = [say("reading.numbers", n=len(numbers))]
    for index, (board, number) in enumerate(zip(boards, numbers, strict=True)):
        if number != puzzle.answer(board):
            verdict = judge(puzzle, board, index, Reading(Attempt("number", number=number), how))
            where = say("verdict.case-number", case=index + 1, n=number)
            finding = verdict.finding._replace(where=where)
            return verdict._replace(finding=finding, numbers=tuple(numbers))
    finding = Finding("right", say("verdict.all-numbers", n=len(numbers)))
    return Verdict(
        finding, Attempt("number", number=numbers[asked]), how, asked, numbers=tuple(numbers)
    )


def judge(
    puzzle: Puzzle, board: Board, index: int, reading: Reading, partial: bool = False
) -> Verdict:
    """The verdict on an attempt whose meaning is not in doubt."""
    attempt, suspects = reading.attempt, Suspects(puzzle, board)
    if attempt.kind == "number":
        finding = assess_number(attempt.number, puzzle.answer(board))
    else:
        finding = puzzle.assess(board, attempt, partial)
    mistakes = suspects.fitting(attempt, partial) if finding.status == "wrong" else ()
    return Verdict(finding, attempt, reading.how, index, tuple(mistakes), suspects.searched)


def assess_number(number: int, answer: int) -> Finding:
    if number == answer:
        return Finding("right", say("verdict.number-right", n=number))
    where = say("verdict.number-high" if number > answer else "verdict.number-low", n=number)
    return Finding(
        "wrong", where, say("verdict.number-is-weak"), say("verdict.answer-is", n=answer)
    )
