"""Reading what a command is given: a file, a link or standard input.

Plain text with no notice needs no library, so the terminal and the links are imported late.
"""

import os
import sys
from typing import TYPE_CHECKING

from solvers.answers import notices_for
from solvers.core.limits import MAX_TEXT
from solvers.core.message import InputError, Message, say
from webapp.files import read_file
from webapp.links.sources import Source, looks_like_link, open_source

if TYPE_CHECKING:
    from webapp.links.token import Link


def read_text(name: str) -> str:
    """`name` is a file, or `-` for standard input."""
    if name != "-":
        return read_file(name)
    if sys.stdin is None:
        raise InputError(say("cli.no-stdin"))
    if sys.stdin.isatty():
        warn(say("cli.waiting", stroke="Ctrl+Z, Enter" if os.name == "nt" else "Ctrl+D"))
    return read_file(name, sys.stdin.buffer)


def read_source(name: str, puzzle: str | None = None) -> Source:
    """`name` is a file, a self-contained link, or `-`."""
    is_link = looks_like_link(name) and not os.path.exists(name)  # noqa: PTH110 (Path raises on long names)
    return open_source(name if is_link else read_text(name), puzzle, MAX_TEXT, open_link)


def open_link(token: str, limit: int) -> "Link":
    from webapp.links.token import open_token

    return open_token(token, limit)


def answer_and_warn(source: Source) -> list[int]:
    answers = [source.paste.puzzle.answer(board) for board in source.paste.boards]
    for notice in notices_for(source.paste, answers):
        warn(notice)
    return answers


def warn(message: Message) -> None:
    from webapp.cli.terminal import tell

    tell(message)
