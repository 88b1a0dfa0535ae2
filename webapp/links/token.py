"""The token of a self-contained link. Tokens are stored data: see docs/links.md before a change.

    g<version>-<length of body>-<body>

The body is zlib-compressed content in letters and digits only, which chat programs and Markdown
leave alone. The length tells a link that was cut off from one that was altered.
"""

import hashlib
import re
import zlib
from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from solvers.core.limits import too_much_text
from solvers.core.message import InputError, say
from solvers.paste.cases import Paste
from webapp.links.header import read_header, write_header
from webapp.links.view import View

VERSION = 1
TOKEN = re.compile(r"g([0-9]{1,6})(?:-(?:([0-9]{1,9})(?:-(.*))?)?)?", re.DOTALL)
ALPHABET = digits + ascii_uppercase + ascii_lowercase
BLOCK = 32
DIGITS_FOR = [next(n for n in range(50) if 62**n >= 256**size) for size in range(BLOCK + 1)]
HEADER_ROOM = 1024
ID_LENGTH = 16
INFLATED_AT_A_TIME = 16_384
HEADER_WEIGHT = 8
"""A header's JSON takes this many times as much memory to read as a text of its length."""


class Link(NamedTuple):
    puzzle: str
    text: str
    view: View = View()

    @classmethod
    def to(cls, paste: Paste, view: View) -> "Link":
        return cls(paste.puzzle.id, paste.puzzle.write(paste.boards), view)

    def content(self) -> bytes:
        """A line of JSON, then the judge text."""
        return f"{write_header(self.puzzle, self.view)}\n{self.text}".encode()

    def token(self) -> str:
        body = to_base62(zlib.compress(self.content(), 6))
        return f"g{VERSION}-{len(body)}-{body}"

    def url(self, base: str) -> str:
        return f"{base}/#{self.token()}"

    def short_id(self) -> str:
        """Hash the content, not the token, since two builds of zlib may compress differently."""
        return to_base62(hashlib.sha256(self.content()).digest())[-ID_LENGTH:]


def open_token(token: str, limit: int, weigh: Callable[[int], None] = lambda size: None) -> Link:
    """Decode a token, or raise InputError. A short token may expand to a long text, so `weigh` is
    called with the size so far as it is decompressed."""
    parts = TOKEN.fullmatch(token)
    if not parts or int(parts[1]) == 0:
        raise InputError(say("link.cut-off" if token == "g" else "link.unknown"))
    if int(parts[1]) > VERSION:
        raise InputError(say("link.newer", version=int(parts[1])))
    body = parts[3] or ""
    if not body or len(body) < int(parts[2]):
        raise InputError(say("link.cut-off"))
    if len(body) > 2 * limit:
        raise too_much_text(limit)
    try:
        content, is_whole = inflated(from_base62(body), limit, weigh)
    except (ValueError, OverflowError, zlib.error):
        raise InputError(say("link.altered")) from None
    if len(content) >= limit + HEADER_ROOM:
        raise too_much_text(limit)
    if not is_whole or len(body) != int(parts[2]):
        raise InputError(say("link.altered"))
    weigh(HEADER_WEIGHT * content.find(b"\n"))
    return parse_content(content)


def inflated(packed: bytes, limit: int, weigh: Callable[[int], None]) -> tuple[bytes, bool]:
    """Decompress, stopping a little past the limit. Also return whether the compressed stream was
    complete, with nothing after it."""
    inflater, content = zlib.decompressobj(), bytearray()
    while len(content) < limit + HEADER_ROOM and (
        more := inflater.decompress(packed, INFLATED_AT_A_TIME)
    ):
        content += more
        packed = inflater.unconsumed_tail
        weigh(len(content))
    return bytes(content), inflater.eof and not inflater.unused_data


def parse_content(content: bytes) -> Link:
    try:
        line, text = content.decode().split("\n", 1)
        header = read_header(line)
    except (ValueError, TypeError, RecursionError):
        raise InputError(say("link.altered")) from None
    return Link(header.puzzle, text, header.view())


def to_base62(data: bytes) -> str:
    """Encode bytes as letters and digits, a block at a time so that the work is linear."""
    characters = []
    for start in range(0, len(data), BLOCK):
        block = data[start : start + BLOCK]
        number, written = int.from_bytes(block), ""
        for _ in range(DIGITS_FOR[len(block)]):
            number, digit = divmod(number, 62)
            written = ALPHABET[digit] + written
        characters.append(written)
    return "".join(characters)


def from_base62(text: str) -> bytes:
    blocks = []
    for start in range(0, len(text), DIGITS_FOR[BLOCK]):
        written = text[start : start + DIGITS_FOR[BLOCK]]
        number = 0
        for character in written:
            number = number * 62 + ALPHABET.index(character)
        blocks.append(number.to_bytes(DIGITS_FOR.index(len(written))))
    return b"".join(blocks)
