"""The arguments and options that several commands share. Their help texts are message codes."""

from collections.abc import Callable
from typing import Any

import click

from solvers.puzzles.registry import PUZZLES

PUZZLE = click.Choice(list(PUZZLES))
input_argument = click.argument("source", metavar="[INPUT]", default="-")
puzzle_argument = click.argument("name", metavar="PUZZLE", type=PUZZLE)
case_option = click.option("--case", type=int, metavar="N", help="cli.option.case")
seed_option = click.option("--seed", type=int, metavar="N", help="cli.option.seed")
json_option = click.option("--json", "as_json", is_flag=True, help="cli.option.json")


def serve_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = (
        click.option("--no-browser", is_flag=True, help="cli.option.no-browser"),
        click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="cli.option.port"),
        click.option("--host", metavar="H", help="cli.option.host"),
    )
    for option in options:
        command = option(command)
    return command
