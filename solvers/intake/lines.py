"""Pasted text to plain lines of words, with the decoration taken off.

Nothing here knows a puzzle. Every pattern is anchored or bounded, so the work is linear.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

LINE_END = re.compile(r"\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]")
UNDECORATED = re.compile(r"(?:[\w.$*]+|[\d ,]*)", re.ASCII)

INVISIBLE = "\x00\x1a\xad\u034f\u061c\u180e\ufe0e\ufe0f\ufeff" + "".join(
    map(chr, [*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A)])
)
LOOK_ALIKES = str.maketrans("“”‘’∗−\u3164\u2800\u1160₩", "\"\"''*-   \\", INVISIBLE)

ENTITY = re.compile(r"&#?\w{2,8};")
INNER_BREAK = re.compile(
    r"""(?:\\{1,2}r)?\\{1,2}n | </?(?:br|p|div|tr|li|pre)\b[^<>]{0,200}>
      | (?<=[\]})])[ ,]{0,8}(?=[\[{]) | (?<=\)),[ ]{0,8}(?=\()
      | (?<=[\w.$*][\w.$*]["']),[ ]{0,8}(?=["']) | (?<=[\d][ ][\d]["']),[ ]{0,8}(?=["'])""",
    re.VERBOSE,
)
TAG = re.compile(r"</?[a-z][a-z0-9]{0,9}(?: [^<>]{0,200})?>")
ESCAPED = re.compile(r"\\(?=[*$.])")
OPENER = re.compile(
    r"(?:\s|/\*+|//+|#+|>+|--+|-(?=\s)|;+|%+|<!--|(?:`{3,}|~{3,})(?:[A-Za-z+#]{1,12}$)?)*"
)
PROMPTED_RESULT = re.compile(r"[\s/#]*>>+\s*([0-9]{1,9})\s*")
CLOSER = re.compile(r"\*/|-->")
NOTE = re.compile(r"//|/\*|<?[-=]>|<[-=]|[←→⇒▶※]|(?<=\s)(?:#|--|>>|\((?=[^\W\d]))")
CALL = re.compile(r"""^[\w .<>\[\]]{0,80}?(?:[\w.]{1,40}\(){1,4}(?=[rfb]?["'`\[])""")
STRING_PREFIX = re.compile(r"""^\s{0,8}(?:[rfbuR](?=["']{1,3}\(?\d)|new [\w\[\] ]{1,20}(?=\{))""")
NAME = re.compile(r"\b[A-Za-z_]\w{0,20} ?[=:]")
WORD = re.compile(r"""[^\s,;|+'"`\[\]{}()\\]+""")
RULED = re.compile(r"[-=_:~]+")
FOREIGN = re.compile(r"[^\x00-\x7f]")


class Line(NamedTuple):
    """`label` stood before the words, as in `answer: 4`, and `note` after them, as in `// h w`."""

    number: int
    words: tuple[str, ...]
    label: str = ""
    note: str = ""


def split_lines(text: str) -> list[str]:
    return LINE_END.split(text)


def plain(text: str) -> str:
    """Full-width characters made narrow, and invisible ones dropped."""
    return unicodedata.normalize("NFKC", text.translate(LOOK_ALIKES))


def undecorated_lines(source: list[str]) -> list[Line]:
    """Every line that still says something. One line of the source may hold several."""
    lines = []
    for number, text in enumerate(without_gutters(list(map(plain, source))), start=1):
        if UNDECORATED.fullmatch(text):
            if words := tuple(text.replace(",", " ").split()):
                lines.append(Line(number, words))
            continue
        for piece in INNER_BREAK.split(text):
            line = undecorate(number, piece)
            if line.words or line.label or line.note:
                lines.append(line)
    return lines


def without_gutters(texts: list[str]) -> Iterator[str]:
    """Javadoc starts each line with a star, and so may a grid. Among lines that all do, the star
    is a gutter if one of them could not be a row: it goes on with a number, or a whole word."""
    for starred, group in groupby(
        texts, lambda text: text.lstrip()[:1] == "*" and text.strip() != "*/"
    ):
        run = list(group)
        if starred:
            rests = [text.lstrip()[1:] for text in run]
            spaced = all(not rest[:1].strip() for rest in rests)
            if any(re.match(r"\s*\d+[ ,]+\d+\b", rest) for rest in rests) or (
                spaced and any(re.match(r"\s+(?:\d|[\w.$*]{2})", rest) for rest in rests)
            ):
                run = rests
        yield from run


def undecorate(number: int, text: str) -> Line:
    text = plain(ENTITY.sub(lambda entity: html.unescape(entity[0]), TAG.sub(" ", text)))
    text = ESCAPED.sub("", text).replace("\\t", " ")
    if result := PROMPTED_RESULT.fullmatch(text):
        return Line(number, (result[1],), "answer:")
    opener = OPENER.match(text)
    assert opener is not None
    text, *_ = CLOSER.split(text[opener.end() :], maxsplit=1)
    text, *notes = NOTE.split(text, maxsplit=1)
    label, text = split_label(text)
    words = [word for word in WORD.findall(text) if not RULED.fullmatch(word)]
    if words and not FOREIGN.search(words[0]):  # Korean after the data is a note with no marker.
        end = next(
            (at for at, word in enumerate(words) if FOREIGN.match(word) and word[0].isalpha()),
            len(words),
        )
        words, notes = words[:end], words[end:] + notes
    return Line(number, tuple(words), label, " ".join(notes).strip())


def split_label(text: str) -> tuple[str, str]:
    """`N, M = 5, 6`, `int n = 5, m = 6;` and `input: 5 6` all come to a label and `5 6`."""
    label = ""
    if sign := re.search("[=:]", text):
        before, after = text[: sign.start()], text[sign.end() :]
        if re.match(r"\s*[\d.$*]", before) and not re.search(r"[^\x00-\x7f]|\*\*\w{3}", before):
            return "", before  # The data came first, and the colon opens a note.
        label, text = (
            before.strip() + sign[0],
            NAME.sub(" ", re.sub(r"""^ ?[rfbuR](?=["']{3}|"\()""", "", after)),
        )
    return label, STRING_PREFIX.sub("", CALL.sub("", text))


def column_of(source: list[str], line: Line, index: int) -> int:
    """Where the `index`-th character of a line's words stands in the text as it was pasted."""
    wanted = "".join(line.words)
    places = [
        (column, character)
        for column, original in enumerate(source[line.number - 1], start=1)
        for character in plain(original)
        if WORD.match(character)
    ]
    start = "".join(character for _, character in places).find(wanted)
    return places[start + index][0] if start >= 0 and index < len(wanted) else 1
