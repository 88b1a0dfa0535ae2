"""A pasted attempt as plain lines."""

import re

from solvers.core.limits import MAX_ATTEMPT_LINES, MAX_ATTEMPT_NUMBERS
from solvers.core.message import InputError, say
from solvers.paste.characters import plain, with_plain_line_ends

NUMBER = re.compile(r"-?[0-9]+")
COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
WRAPPED_LIST = re.compile(r"\[[^\[\]\n]*+\n[^\[\]]*+\]")
WRAP = re.compile(r"\n(?:#|//|\*(?= ))?")


def lines_of(text: str) -> list[str]:
    """Split an attempt into its non-blank lines, rejoining any list that was wrapped."""
    text = COLOUR.sub("", with_plain_line_ends(plain(text)))
    lines = re.split(r"\n\s*+", text.strip(), maxsplit=MAX_ATTEMPT_LINES)
    if (
        len(lines) > MAX_ATTEMPT_LINES
        or NUMBER.subn("", text, MAX_ATTEMPT_NUMBERS + 1)[1] > MAX_ATTEMPT_NUMBERS
    ):
        raise InputError(
            say("attempt.too-long", lines=MAX_ATTEMPT_LINES, numbers=MAX_ATTEMPT_NUMBERS)
        )
    if "[" in text:
        lines = WRAPPED_LIST.sub(lambda found: WRAP.sub(" ", found[0]), "\n".join(lines)).split(
            "\n"
        )
    return lines if lines[0] else []
