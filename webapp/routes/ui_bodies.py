"""What the page posts to its own routes."""

from typing import Annotated

from msgspec import Meta, Struct

from solvers.core.grid import Board, Marker
from solvers.core.limits import check_size
from solvers.core.message import InputError, Message, say
from solvers.core.puzzle import Puzzle
from webapp.i18n.speaker import Speaker
from webapp.links.attempts import MadeAttempt, Moves, NearCell
from webapp.links.header import ViewFields
from webapp.links.observations import LineNumber, Name, ObservationFields
from webapp.server.body import bad_field


class DrawnMarker(Struct):
    cell: NearCell
    heading: int


class DrawnBoard(Struct):
    rows: Annotated[tuple[str, ...], Meta(min_length=1)]
    toggles: str | None = None
    marker: DrawnMarker | None = None

    def checked(self, puzzle: Puzzle) -> Board:
        """Validate a board from the editor as strictly as pasted text, and return it."""
        board = Board(self.rows, toggles=self.toggles or "")
        if any(len(row) != board.width for row in board.rows):
            raise bad_field("rows", list)
        check_size(board.height, board.width)
        if not set("".join(board.rows)) <= set(puzzle.alphabet):
            raise bad_field("rows", list)
        if board.toggles.strip(puzzle.toggles):
            raise bad_field("toggles", str)
        if puzzle.has_marker:
            if self.marker is None:
                raise InputError(say("input.no-marker", marker=puzzle.marker_name))
            board = board._replace(marker=Marker(self.marker.cell, self.marker.heading))
            puzzle.check_marker(board)
        return board


class SolveBody(Struct):
    """Either the editor's `boards` with their `puzzle`, or the `text` in the input box. With
    `overview`, the reply may leave out a path that is slow to find."""

    text: str | None = None
    boards: list[DrawnBoard] | None = None
    puzzle: str | None = None
    case: int | None = None
    overview: bool = False


class TextBody(Struct):
    text: str


class RandomBody(Struct):
    puzzle: str
    height: int
    width: int


class BoardBody(Struct):
    puzzle: str
    board: DrawnBoard


class ExplainBody(BoardBody):
    cell: NearCell


class WorkingBody(BoardBody):
    method: str


class TraceBody(BoardBody):
    start: NearCell
    moves: Moves | None = None


class PictureBody(Struct):
    puzzle: str
    boards: list[DrawnBoard]
    view: ViewFields
    format: str | None = None
    first: int | None = None
    last: int | None = None


class JudgeBody(Struct):
    puzzle: str
    boards: list[DrawnBoard]
    attempt: MadeAttempt
    case: int | None = None


class LinkBody(Struct):
    puzzle: str
    boards: list[DrawnBoard]
    view: ViewFields
    qr: bool | None = None


class DiagnoseBody(Struct):
    puzzle: str
    outputs: dict[str, Annotated[str, Meta(max_length=200_000)]]


class Remark(Struct):
    code: Name
    values: dict[Name, int | Annotated[str, Meta(max_length=200)]] = {}
    line: LineNumber | None = None

    def checked(self, speak: Speaker) -> Message:
        entry = speak.catalogue.get(self.code) if self.code.startswith("fault.") else None
        if entry is None or set(self.values) != entry.names():
            raise bad_field("remarks", list)
        return Message(self.code, self.values, self.line)


class ObservedBody(Struct):
    puzzle: str
    boards: list[DrawnBoard]
    observation: ObservationFields
    remarks: Annotated[list[Remark], Meta(max_length=10)] | None = None
