"""Reading what a command is given: a file, a link or standard input."""

import os
import sys
from pathlib import Path

from solvers.answers import notices_for
from solvers.core.limits import MAX_TEXT, too_much_text
from solvers.core.message import InputError, say
from solvers.paste.decode import decode
from webapp.cli import deferred
from webapp.links.sources import Source, looks_like_link, open_source


def read_text(name: str) -> str:
    if name == "-" and sys.stdin is None:
        raise InputError(say("cli.no-stdin"))
    try:
        if name == "-":
            if sys.stdin.isatty():
                stroke = "Ctrl+Z, Enter" if os.name == "nt" else "Ctrl+D"
                deferred.terminal.tell(say("cli.waiting", stroke=stroke))
            raw = sys.stdin.buffer.read(MAX_TEXT + 1)
        else:
            with Path(name).open("rb") as file:
                raw = file.read(MAX_TEXT + 1)
    except OSError as error:
        raise cannot("cli.cannot-read", name, error) from None
    if len(raw) > MAX_TEXT:
        raise too_much_text(MAX_TEXT)
    return decode(raw)


def cannot(code: str, name: str | Path, error: OSError) -> InputError:
    return InputError(say(code, name=str(name)[:200], reason=error.strerror or str(error)))


def read_source(name: str, puzzle: str | None = None) -> Source:
    """`name` is a file, a self-contained link, or `-`."""
    is_link = looks_like_link(name) and not os.path.exists(name)  # noqa: PTH110 (Path raises on long names)
    return open_source(
        name if is_link else read_text(name),
        puzzle,
        MAX_TEXT,
        lambda token, limit: deferred.token.open_token(token, limit),
    )


def answer_and_warn(source: Source) -> list[int]:
    answers = [source.paste.puzzle.answer(board) for board in source.paste.boards]
    for notice in notices_for(source.paste, answers):
        deferred.terminal.tell(notice)
    return answers
