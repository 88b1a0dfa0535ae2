"""The commands and their options. Each hands over to a module that loads only then."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from solvers.puzzles.registry import PUZZLES
from webapp.cli import deferred
from webapp.cli.inputs import answer_and_warn, read_source
from webapp.cli.worded import Group

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

PUZZLE = click.Choice(list(PUZZLES))
input_argument = click.argument("source", metavar="[INPUT]", default="-")
puzzle_option = click.option("--puzzle", type=PUZZLE, help="cli.option.puzzle")
case_option = click.option("--case", type=int, metavar="N", help="cli.option.case")
step_option = click.option("--step", type=click.IntRange(0), metavar="N", help="cli.option.step")
seed_option = click.option("--seed", type=int, metavar="N", help="cli.option.seed")
json_option = click.option("--json", "as_json", is_flag=True, help="cli.option.json")


def serve_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options: list[Decorator] = [
        click.option("--no-browser", is_flag=True, help="cli.option.no-browser"),
        click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="cli.option.port"),
        click.option("--host", metavar="H", help="cli.option.host"),
    ]
    for option in options:
        command = option(command)
    return command


@click.group(
    cls=Group,
    invoke_without_command=True,
    help="cli.help",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@serve_options
@click.version_option(package_name="gridtrace")
@click.pass_context
def gridtrace(ctx: click.Context, /, **options: Any) -> None:
    ctx.obj = options
    if ctx.invoked_subcommand is None:
        ctx.invoke(serve)


@gridtrace.command(help="cli.serve")
@serve_options
@click.pass_obj
def serve(earlier: dict[str, Any], host: str | None, port: int | None, no_browser: bool) -> None:
    port = earlier["port"] if port is None else port
    fragment = None if no_browser or earlier["no_browser"] else ""
    deferred.serving.serve_site(host or earlier["host"], port, fragment)


@gridtrace.command(help="cli.solve")
@input_argument
@puzzle_option
@click.option("--show", is_flag=True, help="cli.option.show")
@json_option
def solve(source: str, puzzle: str | None, show: bool, as_json: bool) -> None:
    opened = read_source(source, puzzle)
    if as_json:
        deferred.actions.solve_as_json(opened)
    elif show:
        deferred.actions.solve_and_show(opened)
    else:  # Bare numbers need nothing of Rich, which is slow to import.
        print("\n".join(map(str, answer_and_warn(opened))), flush=True)


@gridtrace.command(help="cli.generate")
@click.argument("name", metavar="PUZZLE", type=PUZZLE)
@seed_option
@click.option("--size", metavar="HxW", help="cli.option.size")
def generate(name: str, seed: int | None, size: str | None) -> None:
    deferred.actions.generate(PUZZLES[name], seed, size)


@gridtrace.command(help="cli.link")
@input_argument
@click.option("--challenge", is_flag=True, help="cli.option.challenge")
def link(source: str, challenge: bool) -> None:
    deferred.actions.link(source, challenge)


@gridtrace.command(help="cli.render")
@input_argument
@click.option("-o", "--output", type=Path, required=True, metavar="FILE", help="cli.option.output")
@case_option
@step_option
@click.option("--steps", metavar="A-B", help="cli.option.steps")
def render(
    source: str, output: Path, case: int | None, step: int | None, steps: str | None
) -> None:
    deferred.rendering.render(source, output, case, step, steps)


@gridtrace.command(help="cli.compare")
@click.argument("source", metavar="INPUT")
@click.argument("attempt")
@case_option
@click.option("--partial", is_flag=True, help="cli.option.partial")
@json_option
def compare(source: str, attempt: str, case: int | None, partial: bool, as_json: bool) -> int:
    return deferred.actions.compare_attempt(source, attempt, case, partial, as_json)


@gridtrace.command(help="cli.check")
@click.argument("name", metavar="PUZZLE", type=PUZZLE)
@click.argument("program", metavar="(SOURCE... | -- COMMAND...)", nargs=-1, required=True)
@click.option("--input", "given", metavar="FILE", help="cli.option.input")
@seed_option
@click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="cli.option.time-limit",
)
@click.option("--save", type=Path, metavar="DIR", help="cli.option.save")
@click.option("--open", "then_open", is_flag=True, help="cli.option.open")
@json_option
@click.pass_context
def check(ctx: click.Context, /, name: str, program: tuple[str, ...], **options: Any) -> int:
    chosen = deferred.check.Options(**options)
    return deferred.check.check_programs(PUZZLES[name], program, ctx.meta["dashes"], chosen)
