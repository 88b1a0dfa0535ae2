"""The part of a link that is not the puzzle."""

from typing import NamedTuple

from webapp.fields import Json, optional


class View(NamedTuple):
    """What was on show. No step means the finished result, and no layer the first one.
    `attempts` maps a case number, as text, to a learner's attempt at it."""

    case: int = 1
    step: int | None = None
    layer: str | None = None
    hide_path: bool = False
    challenge: bool = False
    attempts: Json | None = None

    @classmethod
    def from_json(cls, body: Json) -> "View":
        return cls(
            optional(body, "case", int) or 1,
            optional(body, "step", int),
            optional(body, "layer", str),
            optional(body, "hide_path", bool) or False,
            optional(body, "challenge", bool) or False,
            optional(body, "attempts", dict) or None,
        )
