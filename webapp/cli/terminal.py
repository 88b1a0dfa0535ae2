"""Writing to the terminal, in the user's language. Rich handles colour on each kind of console."""

import json
import locale
import os
import re
from functools import cache

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from solvers.core.message import Message
from webapp.i18n.speaker import Speaker
from webapp.replies.api import message_reply

STDOUT, STDERR = Console(), Console(stderr=True)


def language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these variables, so there the locale is asked.
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if re.match(r"ko(rean)?(?![a-z])", name.lower()) else "en"


@cache
def speaker() -> Speaker:
    return Speaker(language())


def write(text: str = "", style: str = "", end: str = "\n", to: Console = STDOUT) -> None:
    """Print text exactly as given. A Segment stops Rich from wrapping it or parsing markup."""
    to.print(Segments([Segment(text, Style.parse(style)), Segment(end)]), crop=False)


def tell(message: Message, to: Console = STDERR) -> None:
    """Print a notice, an error or progress, with its line number if it has one."""
    speak = speaker()
    sentence = speak.sentence(message)
    if message.line:
        code = "cli.at-column" if message.column else "cli.at-line"
        sentence = speak(code, line=message.line, column=message.column or 0, message=sentence)
    write(sentence, to=to)


def print_json(reply: object) -> None:
    write(json.dumps(reply))


def print_json_error(message: Message) -> None:
    print_json({"error": message_reply(message, speaker())})
