"""Normalise line ends, invisible characters and Unicode lookalikes of a grid's characters."""

import re
import unicodedata

from solvers.core.limits import MAX_LINES

LINE_ENDS = ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029")
SPELT_OUT_HANGUL = re.compile("[\u1100-\u1112][\u1100-\u11ff]{1,60}")
"""Korean syllables stored as separate letters, as macOS writes them. Only these are composed,
because normalising a whole text takes quadratic time on a run of combining marks."""

INVISIBLE = [0x00, 0x1A, 0xAD, 0x34F, 0x61C, 0x180E, 0xFE0E, 0xFE0F, 0xFEFF]
INVISIBLE += [*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A)]
BLANKS = [0xA0, 0x1160, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x2800, 0x3000, 0x3164]
FULL_WIDTH = range(0xFF01, 0xFF5F)

# Unicode's own folding (NFKC) is not used: it can make a text 18 times as long.
PLAIN: dict[int, str | None] = {
    **dict.fromkeys(INVISIBLE),
    **dict.fromkeys(BLANKS, " "),
    **{code: chr(code - FULL_WIDTH.start + ord("!")) for code in FULL_WIDTH},
    **dict(zip(map(ord, "“”‘’∗−₩․"), "\"\"''*-\\.", strict=True)),
    ord("‥"): "..",
    ord("…"): "...",
}


def with_plain_line_ends(text: str) -> str:
    for end in LINE_ENDS:
        text = text.replace(end, "\n")
    return text


def plain(text: str) -> str:
    """Replace lookalike characters with ASCII, drop invisible ones, and compose Hangul."""
    if text.isascii():
        return text.replace("\0", "").replace("\x1a", "")
    return SPELT_OUT_HANGUL.sub(
        lambda letters: unicodedata.normalize("NFC", letters[0]), text.translate(PLAIN), MAX_LINES
    )
