"""The work of `generate`, `link` and `compare`, and of `solve` with `--json` or `--show`."""

import re
from random import Random

from solvers.attempts.compare import compare
from solvers.core.limits import MAX_WEB_TEXT, check_size
from solvers.core.message import InputError, say
from solvers.core.puzzle import Puzzle
from webapp.cli.drawing import show_solution, show_verdict
from webapp.cli.inputs import answer_and_warn, read_source, read_text
from webapp.cli.settings import link_settings
from webapp.cli.status import WRONG
from webapp.cli.terminal import print_json, speaker, tell, write
from webapp.links.sources import Source
from webapp.links.token import Link
from webapp.links.view import View
from webapp.replies.api import compare_reply, solve_reply


def solve_as_json(opened: Source) -> None:
    print_json(solve_reply(opened.paste, opened.pick(None), speaker()))


def solve_and_show(opened: Source) -> None:
    for board, answer in zip(opened.paste.boards, answer_and_warn(opened), strict=True):
        show_solution(opened.paste.puzzle, board)
        write(str(answer))


def generate(puzzle: Puzzle, seed: int | None, size: str | None) -> None:
    height, width = puzzle.default_size
    if size is not None:
        if not (sides := re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", size)):
            raise InputError(say("cli.bad-size", size=size[:40]))
        height, width = int(sides[1]), int(sides[2])
    check_size(height, width)
    board = puzzle.generate(Random(seed), height, width)
    for notice in puzzle.objections(board):
        tell(notice)
    write(puzzle.write([board]), end="")


def link(source: str, challenge: bool) -> None:
    opened = read_source(source)
    answer_and_warn(opened)
    view = opened.view or View()
    made = Link.to(opened.paste, view._replace(challenge=challenge or view.challenge))
    if len(made.text) > MAX_WEB_TEXT:
        tell(say("cli.link-too-big"))
    write(made.url(link_settings().base_url()))


def compare_attempt(
    source: str, attempt: str, case: int | None, partial: bool, as_json: bool
) -> int:
    if source == attempt == "-":
        raise InputError(say("cli.one-stdin"))
    opened = read_source(source)
    answer_and_warn(opened)
    puzzle, boards = opened.paste.puzzle, opened.paste.boards
    verdict = compare(puzzle, boards, opened.pick(case), read_text(attempt), partial)
    if as_json:
        print_json(compare_reply(verdict, speaker()))
    else:
        show_verdict(verdict)
    return WRONG if verdict.finding.status == "wrong" else 0
