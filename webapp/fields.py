"""Typed access to a JSON object that came from outside: a request's body, or a link's header."""

from typing import Any, TypeVar

from solvers.grid import Board, Cell, Marker
from solvers.limits import MAX_SIDE, check_case_count, check_size
from solvers.message import InputError, say
from solvers.puzzle import Puzzle

Json = dict[str, Any]
T = TypeVar("T")

KINDS = {
    str: "request.kind.text",
    int: "request.kind.number",
    bool: "request.kind.flag",
    list: "request.kind.list",
    dict: "request.kind.object",
}


def bad_field(name: str, kind: type) -> InputError:
    return InputError(say("request.field", name=name, kind=say(KINDS[kind])))


def optional(body: Json, name: str, kind: type[T]) -> T | None:
    value = body.get(name)
    if value is not None and type(value) is not kind:
        raise bad_field(name, kind)
    return value


def required(body: Json, name: str, kind: type[T]) -> T:
    value = optional(body, name, kind)
    if value is None:
        raise bad_field(name, kind)
    return value


def cell_from(value: object, name: str) -> Cell:
    match value:
        case [int(row), int(column)] if max(abs(row), abs(column)) <= MAX_SIDE + 1:
            return row, column
    raise bad_field(name, list)


def board_from(value: object, puzzle: Puzzle) -> Board:
    """A board from the editor, held to the same standard as pasted text."""
    if not isinstance(value, dict):
        raise bad_field("boards", list)
    rows = required(value, "rows", list)
    if not rows or not all(isinstance(row, str) and len(row) == len(rows[0]) for row in rows):
        raise bad_field("rows", list)
    check_size(len(rows), len(rows[0]))
    toggles = optional(value, "toggles", str) or ""
    if not set("".join(rows)) <= set(puzzle.alphabet) or toggles.strip(puzzle.toggles):
        raise bad_field("rows", list)
    board = Board(tuple(rows), toggles=toggles)
    if puzzle.has_marker:
        marker = optional(value, "marker", dict)
        if marker is None:
            raise InputError(say("input.no-marker", marker=puzzle.marker_name))
        cell = cell_from(marker.get("cell"), "marker")
        board = board._replace(marker=Marker(cell, required(marker, "heading", int)))
        puzzle.check_marker(board)
    return board


def boards_from(body: Json, puzzle: Puzzle) -> tuple[Board, ...]:
    boards = required(body, "boards", list)
    if not boards:
        raise bad_field("boards", list)
    check_case_count(len(boards))
    return tuple(board_from(board, puzzle) for board in boards)


def case_index(number: int | None, count: int) -> int:
    if number is not None and not 1 <= number <= count:
        raise InputError(say("request.case", case=number, n=count))
    return (number or 1) - 1
