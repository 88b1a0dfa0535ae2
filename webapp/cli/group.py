"""The `gridtrace` group. Each command is a module of the same name, imported when it is chosen.

`gridtrace solve` is timed as a whole process, and Rich, Babel, msgspec, Pillow and Flask together
take longer to import than it takes to run.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

import click

from webapp.cli.options import serve_options
from webapp.cli.worded import Command

NAMES = ("check", "compare", "generate", "link", "render", "serve", "solve")


class LazyCommands(Mapping[str, click.Command]):
    def __getitem__(self, name: str) -> click.Command:
        if name not in NAMES:
            raise KeyError(name)
        command: click.Command = getattr(import_module(f"webapp.cli.{name}"), name)
        return command

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)


class Group(Command, click.Group):
    pass


@click.group(
    cls=Group,
    commands=LazyCommands(),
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
        ctx.invoke(gridtrace.commands["serve"])
