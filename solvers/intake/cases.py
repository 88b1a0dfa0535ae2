"""Finding one puzzle's cases among plain lines.

A case starts where a size is followed by something like a row. From there on it is committed: any
damage is an error, never a reason to pass it over as prose. A grid with no size is taken when
nothing better is there.
"""

from solvers.grid import Board, Marker
from solvers.intake.between import Between
from solvers.intake.found import Case, Paste
from solvers.intake.lines import Line, column_of
from solvers.intake.shapes import RowShapes, integers, is_heading, labelled_answers, names_an_answer
from solvers.limits import check_case_count, check_size
from solvers.message import InputError, Message, MissingMarkerError, say
from solvers.puzzle import Puzzle

END = Line(0, ())


class CaseFinder:
    def __init__(self, source: list[str], lines: list[Line], puzzle: Puzzle) -> None:
        self.source, self.puzzle = source, puzzle
        self.shapes = RowShapes(puzzle)
        self.ahead = lines[::-1]
        """The lines still to read, the next one last."""
        self.last = END
        self.spacing = 1
        """How many lines of the source lie between the last two that were taken."""
        self.notices: list[Message] = []
        self.between = Between(puzzle, self.notices)
        self.loose: list[list[Line]] = []
        """Grids that came with no size."""
        self.sized_rows = 0

    @property
    def evidence(self) -> tuple[int, int]:
        """How sure it is that the text is of this puzzle, whether or not it could be read."""
        return self.sized_rows, sum(map(len, self.loose))

    def peek(self, skip: int = 0) -> Line:
        return self.ahead[-1 - skip] if skip < len(self.ahead) else END

    def take(self) -> Line:
        self.spacing = self.ahead[-1].number - self.last.number
        self.last = self.ahead.pop()
        return self.last

    def skip_remarks(self) -> None:
        """Inside a case, pass over labels that stand on a line of their own."""
        while self.ahead and not self.peek().words:
            self.take()

    def find(self) -> Paste | None:
        while self.ahead:
            if unfolded := self.shapes.unfold(self.peek()):
                self.ahead[-1:] = unfolded[::-1]
            self.gather_header()
            if self.at_size():
                self.between.open_case()
                self.add(self.sized_case())
            elif self.at_loose_grid():
                self.loose_grid()
            else:
                self.between.read(self.take())
        if not self.between.cases:
            for rows in self.loose:
                self.add(self.loose_case(rows))
        else:
            for rows in self.loose:
                self.notices.append(say("notice.grid-skipped", n=len(rows)).at(rows[0].number))
        cases = self.between.finish()
        return Paste(self.puzzle, cases, tuple(self.notices)) if cases else None

    def add(self, case: Case) -> None:
        self.between.add(case, self.last)
        check_case_count(len(self.between.cases), case.line)

    def gather_header(self) -> None:
        """Put a header on its usual lines when it is written as `N = 5`, `M = 6` and so on, or as
        one line with the count or the marker."""
        first = self.peek()
        wanted = 5 if self.puzzle.has_marker else 2
        values: list[str] = []
        for used in range(1, wanted + 1):
            line = self.peek(used - 1)
            is_named = first.label and line.label and not names_an_answer(first.label)
            if not integers(line) or (used > 1 and not is_named):
                return
            values += line.words
            counted = int(self.puzzle.judge.cases > 1 and len(values) == wanted + 1)
            row = self.peek(used)
            if len(values) - counted == wanted and self.shapes.is_surely_row(row):
                if not self.shapes.is_row(first) or used > 1:
                    parts = (values[:counted], values[counted : counted + 2], values[counted + 2 :])
                    self.ahead[-used:] = [Line(first.number, tuple(p)) for p in parts[::-1] if p]
                return

    def following(self, count: int) -> list[Line]:
        """The next lines that have words, after the one at hand."""
        lines = [line for skip in range(1, 2 * count + 2) if (line := self.peek(skip)).words]
        return (lines + [END] * count)[:count]

    def at_size(self) -> bool:
        size = integers(self.peek())
        if len(size) != 2 or min(size) < 0:
            return False
        second, third = self.following(2)
        if self.shapes.is_row(self.peek()):  # "1 1" and "0 1" are more often rows, or code.
            return (
                min(size) > 0 and len(integers(second)) == 3 and third.words == (self.puzzle.floor,)
            )
        if self.shapes.resembles_row(second, size[1]) and (
            not self.puzzle.has_marker or third != END
        ):
            return True
        if self.puzzle.has_marker and integers(second):
            cut_off = third == END and len(integers(second)) == 3
            return cut_off or self.shapes.resembles_row(third, size[1])
        return self.between.expects_more() or (
            self.shapes.is_surely_row(third) and len(second.words) == 1
        )

    def at_loose_grid(self) -> bool:
        first, second = self.peek(), self.peek(1)
        if self.puzzle.has_marker and len(integers(first)) == 3 and not self.shapes.is_row(first):
            first, second = second, self.peek(2)
        if not (self.shapes.is_row(first) and self.shapes.is_surely_row(second)):
            return self.shapes.is_surely_row(first) and self.same_width(first, second)
        return (
            self.shapes.is_surely_row(first) and len("".join(first.words)) > 1
        ) or self.same_width(first, second)

    def same_width(self, row: Line, line: Line) -> bool:
        width = len("".join(row.words))
        return len("".join(line.words)) == width > 1 and self.shapes.resembles_row(line, width)

    def sized_case(self) -> Case:
        size = self.take()
        height, width = integers(size)
        self.sized_rows += 1
        check_size(height, width, size.number)
        self.skip_remarks()
        marker_line = self.take() if self.puzzle.has_marker and self.ahead else None
        rows: list[Line] = []
        while len(rows) < height:
            self.skip_remarks()
            if not self.shapes.resembles_row(self.peek(), width) and not self.is_gap(width):
                break
            rows.append(self.take())
        self.sized_rows += len(rows)
        extra = self.extra_rows(width)

        if marker_line and self.shapes.is_row(marker_line):
            grid = [marker_line, *rows]
            if len(grid) == height and all(len("".join(row.words)) == width for row in grid):
                raise self.missing_marker(grid)
        if marker_line and len(integers(marker_line)) != 3:
            raise InputError(
                say("input.marker-line", marker=self.puzzle.marker_name).at(marker_line.number)
            )
        self.check_height(size, rows + extra)
        return self.complete(size, self.tiles_of(rows, width), marker_line)

    def is_gap(self, width: int) -> bool:
        """Whether the next line, whatever it holds, stands among rows."""
        return len(self.peek().words) in (1, width) and (
            self.shapes.is_surely_row(self.peek(1)) and not integers(self.peek())
        )

    def extra_rows(self, width: int) -> list[Line]:
        """Rows that run on straight after the last one. A lone number there is an answer."""
        extra: list[Line] = []
        spacing = len(self.last.words)
        while (
            self.shapes.is_surely_row(line := self.peek())
            and line.number - self.last.number <= 2
            and not line.label
            and len("".join(line.words)) > 1
            and (len("".join(line.words)) == width or len(line.words) > 3 or not integers(line))
            and (len(line.words) == spacing or not integers(line) or len(line.words) > 3)
        ):
            extra.append(self.take())
        return extra

    def check_height(self, size: Line, rows: list[Line]) -> None:
        height, width = integers(size)
        widths = {len("".join(row.words)) for row in rows}
        # A tall size over a wide grid swallows the lines after it, so look at the first rows only.
        if height != width and len(rows) >= width and widths == {height}:
            raise InputError(say("input.size-swapped", height=height, width=width).at(size.number))
        if len(rows) > height:
            raise InputError(
                say("input.extra-rows", n=len(rows), height=height).at(rows[height].number)
            )
        if len(rows) < height:
            self.tiles_of(rows, width)
            line = self.peek().number or self.last.number
            raise InputError(say("input.missing-rows", n=len(rows), height=height).at(line))

    def tiles_of(self, rows: list[Line], width: int) -> tuple[str, ...]:
        grid = tuple("".join(row.words) for row in rows)
        for number, (line, tiles) in enumerate(zip(rows, grid, strict=True), start=1):
            if not self.shapes.alphabet.issuperset(tiles):
                at = next(at for at, tile in enumerate(tiles) if tile not in self.shapes.alphabet)
                legend = say(f"{self.puzzle.id}.legend")
                unknown = say("input.unknown-tile", row=number, tile=tiles[at], legend=legend)
                raise InputError(unknown.at(line.number, column_of(self.source, line, at)))
            if len(tiles) != width:
                markdown = len(tiles) < width and "*" in self.shapes.alphabet
                code = "input.row-short-markdown" if markdown else "input.row-length"
                column = column_of(self.source, line, min(len(tiles) - 1, width))
                raise InputError(
                    say(code, row=number, n=len(tiles), width=width).at(line.number, column)
                )
        return grid

    def complete(self, first: Line, rows: tuple[str, ...], marker_line: Line | None) -> Case:
        board = Board(rows, toggles=self.read_toggles() if self.puzzle.toggles else "")
        if marker_line:
            row, column, heading = integers(marker_line)
            board = board._replace(marker=Marker((row, column), heading))
            self.puzzle.check_marker(board, marker_line.number)
        return Case(board, first.number)

    def is_toggles(self, line: Line) -> bool:
        text = "".join(line.words)
        if labelled_answers(line) or (
            is_heading(line) and not (text.islower() and self.follows(line))
        ):
            return False
        letters = len(line.words) in (1, len(text)) and not text.lower().strip(self.puzzle.toggles)
        return text == "0" or (bool(text) and letters)

    def follows(self, line: Line) -> bool:
        return line.number - self.last.number <= 1

    def read_toggles(self) -> str:
        name = say(f"{self.puzzle.id}.toggles")
        if (
            self.peek().label
            and not self.peek().words
            and not is_heading(Line(0, (self.peek().label[:-1],)))
        ):
            self.take()
        line = self.peek()
        text = "".join(line.words)
        if not self.is_toggles(line):
            damaged = len(line.words) == 1 and text.isascii() and not text.isdigit()
            if damaged and self.follows(line) and not line.label and not is_heading(line):
                raise InputError(say("input.toggles", name=name, text=text[:30]).at(line.number))
            self.notices.append(say("notice.no-toggles", name=name).at(self.last.number))
            return ""
        apart = (
            line.number - self.last.number > max(1, self.spacing)
            and len(text) > 1
            and not line.label
        )
        self.take()
        if text != "0" and (text != text.lower() or apart):
            self.notices.append(
                say("notice.toggles-read", name=name, text=text[:30].lower()).at(line.number)
            )
        return "" if text == "0" else text.lower()

    def loose_grid(self) -> None:
        """A grid with no size is a case if a marker line or the count vouches for it."""
        marker_line = None if self.shapes.is_row(self.peek()) else self.take()
        rows = [self.take()]
        width = len("".join(rows[0].words))
        spacing = max(1, self.peek().number - rows[0].number)
        while self.peek().number - self.last.number <= spacing and (
            self.same_width(rows[0], self.peek())
            or (
                self.shapes.resembles_row(self.peek(), width)
                and len(integers(self.peek())) not in (1, 2)
            )
        ):
            rows.append(self.take())
        if (
            self.puzzle.has_marker
            and len(rows[0].words) == 3 != len(rows[-1].words)
            and not marker_line
        ):
            marker_line = rows.pop(0)
        if marker_line or self.between.expects_more():
            self.sized_rows += len(rows)
            self.between.open_case()
            self.add(self.complete(marker_line or rows[0], self.loose_tiles(rows), marker_line))
        elif len(rows) > 1 and len(rows) * width > 4 - 2 * (not self.puzzle.has_marker):
            if self.puzzle.toggles and self.is_toggles(self.peek()):
                rows.append(self.take()._replace(label="toggles"))
            self.loose.append(rows)

    def loose_tiles(self, rows: list[Line]) -> tuple[str, ...]:
        height, width = len(rows), len("".join(rows[0].words))
        check_size(height, width, rows[0].number)
        self.notices.append(say("notice.no-size", height=height, width=width).at(rows[0].number))
        return self.tiles_of(rows, width)

    def loose_case(self, rows: list[Line]) -> Case:
        if self.puzzle.has_marker:
            raise self.missing_marker(rows)
        self.ahead = [rows[-1]] if rows[-1].label == "toggles" else []
        rows = rows[: len(rows) - len(self.ahead)]
        self.last = rows[-1]
        return self.complete(rows[0], self.loose_tiles(rows), None)

    def missing_marker(self, rows: list[Line]) -> MissingMarkerError:
        board = Board(self.loose_tiles(rows))
        message = say("input.no-marker", marker=self.puzzle.marker_name).at(rows[0].number)
        earlier = tuple(case.board for case in self.between.cases)
        return MissingMarkerError(message, self.puzzle.id, (*earlier, board))
