"""`gridtrace solve`: print the answers. To start fast, it imports the rest only when needed."""

import click

from webapp.cli.inputs import answer_and_warn, read_source
from webapp.cli.options import PUZZLE, input_argument, json_option
from webapp.cli.worded import Command
from webapp.links.sources import Source


@click.command(cls=Command, help="cli.solve")
@input_argument
@click.option("--puzzle", type=PUZZLE, help="cli.option.puzzle")
@click.option("--show", is_flag=True, help="cli.option.show")
@json_option
def solve(source: str, puzzle: str | None, show: bool, as_json: bool) -> None:
    opened = read_source(source, puzzle)
    if as_json:
        print_reply(opened)
    elif show:
        draw_each(opened)
    else:
        print("\n".join(map(str, answer_and_warn(opened))), flush=True)


def print_reply(opened: Source) -> None:
    from webapp.cli.terminal import print_json, speaker
    from webapp.replies.api import solve_reply

    print_json(solve_reply(opened.paste, opened.pick(None), speaker()))


def draw_each(opened: Source) -> None:
    from webapp.cli.drawing import show_solution
    from webapp.cli.terminal import write

    for board, answer in zip(opened.paste.boards, answer_and_warn(opened), strict=True):
        show_solution(opened.paste.puzzle, board)
        write(str(answer))
