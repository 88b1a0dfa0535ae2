"""What a plain line looks like: some numbers, a row of a puzzle's grid, or a stated answer."""

import re
from collections.abc import Iterator

from solvers.intake.lines import Line
from solvers.puzzle import Puzzle

INTEGER = re.compile(r"-?[0-9]{1,9}")
BY = re.compile(r"([0-9]{1,4}) ?[x×X] ?([0-9]{1,4})")
ANSWER_WORD = re.compile(
    r"답|출력|결과|기댓값|\b(?:ans|answer|out|output|expected|result)s?\b", re.IGNORECASE
)
SOMEONES_OWN = re.compile(r"오답|\b[내제] |실제|\b(?:wrong|my|actual|got)\b", re.IGNORECASE)
ANSWER_SENTENCE = re.compile(
    r"(?:정?답은?|(?:the )?(?:ans|answer|expected)(?: is)?) ?([0-9]{1,9})(?![0-9])", re.IGNORECASE
)
HEADING_WORD = re.compile(
    r"(?:in|out)put|answer|ans|expected|result|example|sample|test|case|end|EOF", re.IGNORECASE
)


def integers(line: Line) -> list[int]:
    """The line's numbers, if it holds nothing else."""
    words = line.words
    if all(map(INTEGER.fullmatch, words)):
        return list(map(int, words))
    size = BY.fullmatch(" ".join(words)) if len(words) <= 3 else None
    return [int(size[1]), int(size[2])] if size else []


def names_an_answer(text: str) -> bool:
    return bool(ANSWER_WORD.search(text)) and not SOMEONES_OWN.search(text)


def is_answer_heading(line: Line) -> bool:
    """`Output`, `예제 출력 1` or `expected:`, but not `print(result)`."""
    text = " ".join((line.label, *line.words)).strip()
    is_prose = not text.isascii() or bool(HEADING_WORD.match(text))
    return len(text) < 40 and is_prose and names_an_answer(text)


def labelled_answers(line: Line) -> list[int]:
    """The numbers in `answer: 4`, `정답은 4입니다` or `=> 4`. `answer = 0` is only code."""
    if names_an_answer(line.label):
        values = integers(line) or [
            int(n) for n in re.findall(r"^[0-9]{1,9}", " ".join(line.words))
        ]
        return [] if line.label.endswith("=") and values == [0] else values
    sentence = ANSWER_SENTENCE.match(" ".join(line.words))
    return [int(sentence[1])] if sentence else []


def noted_answers(line: Line) -> list[int]:
    """An answer in the note after a line, as in `b  -> 4` or `b  // answer: 4`."""
    note = line.note
    found = re.fullmatch(r"([^0-9]{0,20})([0-9]{1,9})[^0-9]{0,8}", note)
    return [int(found[2])] if found and (not found[1] or names_an_answer(found[1])) else []


def is_heading(line: Line) -> bool:
    return bool(line.words) and bool(HEADING_WORD.fullmatch(line.words[0]))


class RowShapes:
    """Tells a puzzle's rows from prose. Letters prove nothing, since prose is made of them too."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.alphabet = frozenset(puzzle.alphabet)
        self.telling = frozenset(tile for tile in self.alphabet if not tile.isalpha())

    def is_row(self, line: Line) -> bool:
        """Nothing but tiles, written in one word or one to a word."""
        tiles = "".join(line.words)
        return (
            len(line.words) in (1, len(tiles)) and self.alphabet.issuperset(tiles) and bool(tiles)
        )

    def is_surely_row(self, line: Line) -> bool:
        """A row that could not be a word with a full stop, or a name in a program."""
        tiles = "".join(line.words)
        if not self.is_row(line) or self.telling.isdisjoint(tiles):
            return False
        return not re.fullmatch(
            r"[A-Za-z]{2,}(?:\.[A-Za-z]{2,})*\.?\*?|\*\*[A-Za-z]{3,}\*\*", tiles
        )

    def resembles_row(self, line: Line, width: int) -> bool:
        """A row of this width, or what is left of a damaged one."""
        tiles = "".join(line.words)
        if self.is_surely_row(line) or (len(tiles) == width and self.is_row(line)):
            return True
        telling = sum(tile in self.telling for tile in tiles)
        return 2 * telling >= len(tiles) > 0 or (len(tiles) == width and telling > 0)

    def unfold(self, line: Line) -> list[Line]:
        """A whole input whose line ends were lost, as the lines that it had; else nothing."""
        words = line.words
        header = 5 if self.puzzle.has_marker else 2
        if len(words) <= header or not all(map(INTEGER.fullmatch, words[:2])) or self.is_row(line):
            return []
        counted = self.puzzle.judge.cases > 1 and INTEGER.fullmatch(words[2])
        start = 1 if counted else 0
        body = words[start + header :]
        if 4 * sum(map(self.alphabet.issuperset, body)) < 2 * len(body) or self.telling.isdisjoint(
            "".join(body)
        ):
            return []
        pieces = [words[:start], *self.cut(words, start, header)]
        return [Line(line.number, piece) for piece in pieces if piece] if len(pieces) > 3 else []

    def cut(self, words: tuple[str, ...], at: int, header: int) -> Iterator[tuple[str, ...]]:
        while at < len(words):
            head = words[at : at + header]
            if (
                len(head) < header
                or not all(map(INTEGER.fullmatch, head))
                or min(map(int, head[:2])) < 1
            ):
                yield words[at : at + 1]
                at += 1
                continue
            height, width = map(int, head[:2])
            yield from (head[:2], head[2:])
            at += header
            per_row = width if at < len(words) and len(words[at]) == 1 else 1
            for _ in range(min(height, len(words) - at)):
                yield words[at : (at := at + per_row)]
            if self.puzzle.toggles:
                yield words[at : (at := at + 1)]
