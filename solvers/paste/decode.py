"""Decode files saved as UTF-8, or by Windows tools and Korean editors."""

from collections.abc import Sequence

from solvers.core.message import InputError, say

ENCODINGS = ("utf_8", "cp949", "utf_16", "utf_32", "latin_1")
"""The encodings to try, preferred first. Without this limit charset_normalizer often misreads a
grid, which is in no language. It tries UTF-16 and UTF-32 only after a byte order mark. Latin-1 fits
almost any bytes, so one stray byte in a comment does not make the grid unreadable."""
UNMARKED = ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
MOST_MESS = 2.0
"""The limit on charset_normalizer's "mess" score for garbled text. A crowded grid can score over 1,
and UTF-16 misread as UTF-8 about 4."""


def decode(raw: bytes, encodings: Sequence[str] = ENCODINGS + UNMARKED) -> str:
    """Guess the encoding and decode. Raises InputError if the bytes fit none of the encodings."""
    # Imported here so that the solvers load where there is only the standard library.
    from charset_normalizer import from_bytes  # noqa: PLC0415

    # A `coding:` comment is not believed, since it survives saving in another encoding.
    matches = from_bytes(
        raw, cp_isolation=list(encodings), threshold=MOST_MESS, preemptive_behaviour=False
    )
    if not matches:
        raise InputError(say("input.encoding"))
    # The library ranks by likeness to prose, which can put CP949 or UTF-16 ahead for a UTF-8 grid.
    return str(
        min(
            matches,
            key=lambda match: [name not in match.could_be_from_charset for name in ENCODINGS],
        )
    )
