"""Click's command, with help and errors in the user's language.

The terminal's module loads Rich and Babel, so it is imported only when there is something to say.
"""

from typing import Any

import click

from solvers.core.message import InputError
from webapp.cli.status import BAD_INPUT


class Command(click.Command):
    """Help texts are message codes, worded only when help is shown. Bad input exits with 2."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from webapp.cli.terminal import speaker

        speak = speaker()
        items: list[Any] = [self, *self.params, *getattr(self, "commands", {}).values()]
        for item in items:
            if getattr(item, "help", None) in speak.catalogue:
                item.help = speak(item.help)
        super().format_help(ctx, formatter)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["dashes"] = "--" in args
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            from webapp.cli.terminal import print_json_error, tell

            (print_json_error if ctx.params.get("as_json") else tell)(error.message)
            ctx.exit(BAD_INPUT)
