"""Parse a request's JSON body into a typed structure, or raise an error naming the bad field."""

import re
from types import MappingProxyType
from typing import Any, TypeVar, cast, get_args, get_origin

import msgspec
from flask import request

from solvers.core.limits import MAX_WEB_TEXT, too_much_text
from solvers.core.message import InputError, say
from webapp.server.workload import weigh

Body = TypeVar("Body", bound=msgspec.Struct)

MAX_BODY = 4 * MAX_WEB_TEXT
"""Room for a text and an attempt at the limit, with JSON's escapes."""
MOST_BRACKETS = 300_000
"""The most lists and objects in a body. Each is two characters, but up to 200 bytes once parsed."""
BRACKET_COST = 10
STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')

KINDS = {
    str: "request.kind.text",
    int: "request.kind.number",
    bool: "request.kind.flag",
    list: "request.kind.list",
    tuple: "request.kind.list",
    dict: "request.kind.object",
}


def posted(shape: type[Body]) -> Body:
    """Parse and validate the request's JSON body as `shape`.

    Flask parses the JSON, since msgspec's own parser refuses a lone surrogate, which a paste may
    hold. Given a read-only mapping and not a dict, msgspec looks only at its own fields."""
    raw = request.get_data()
    brackets = brackets_in(raw)
    if brackets > MOST_BRACKETS and brackets_in(STRING.sub(b"", raw)) > MOST_BRACKETS:
        raise too_much_text(MAX_WEB_TEXT)
    weigh(brackets * BRACKET_COST)
    try:
        given = request.get_json(silent=True, cache=False)
    except RecursionError:
        given = None
    if not isinstance(given, dict):
        raise InputError(say("request.not-json"))
    try:
        return msgspec.convert(MappingProxyType(given), shape)
    except ValueError:
        field = next(field for field in msgspec.structs.fields(shape) if not fits(field, given))
        raise bad_field(field.name, kind_of(field.type)) from None


def brackets_in(json: bytes) -> int:
    return json.count(b"[") + json.count(b"{")


def fits(field: msgspec.structs.FieldInfo, given: dict[str, Any]) -> bool:
    """Whether one field is valid. msgspec names a bad field only inside an English sentence."""
    if field.name not in given:
        return not field.required
    try:
        msgspec.convert(given[field.name], field.type)
    except ValueError:
        return False
    return True


def kind_of(annotation: Any) -> type:
    """The basic type of an annotation: `list` for `list[str] | None`, `dict` for a Struct."""
    kind = get_origin(annotation) or annotation
    if kind in KINDS:
        return cast(type, kind)
    return kind_of(get_args(annotation)[0]) if get_args(annotation) else dict


def bad_field(name: str, kind: type) -> InputError:
    return InputError(say("request.field", name=name, kind=say(KINDS[kind])))
