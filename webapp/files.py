"""Reading a user's file as text, and saying why a file could not be used."""

from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO

from solvers.core.limits import MAX_TEXT, too_much_text
from solvers.core.message import InputError, say
from solvers.paste.decode import decode


def read_file(name: str, stream: BinaryIO | None = None) -> str:
    """The text of the file called `name`, or of `stream` if that is already open."""
    try:
        with nullcontext(stream) if stream else Path(name).open("rb") as file:
            raw = file.read(MAX_TEXT + 1)
    except OSError as error:
        raise cannot("cli.cannot-read", name, error) from None
    if len(raw) > MAX_TEXT:
        raise too_much_text(MAX_TEXT)
    return decode(raw)


def cannot(code: str, name: str | Path, error: OSError) -> InputError:
    return InputError(say(code, name=str(name)[:200], reason=error.strerror or str(error)))
