"""The part of a link that is not the puzzle."""

from typing import Any, NamedTuple


class View(NamedTuple):
    """What the page was showing. No `step` means the final result, and no `layer` the first one.
    `attempts` maps a case number, as text, to a learner's attempt at it, and `name` names them.
    `revealed` lists the cases whose answers they were shown before they had solved them.
    A `draft` is still being worked on, so its attempts are shown without their verdicts.
    `run` is what was observed of a program, and `source` that program's text.
    With a `method`, `step` counts the steps of that method's code, and not of the path."""

    case: int = 1
    step: int | None = None
    layer: str | None = None
    hide_path: bool = False
    challenge: bool = False
    attempts: dict[str, Any] | None = None
    title: str = ""
    name: str = ""
    draft: bool = False
    run: dict[str, Any] | None = None
    source: str = ""
    method: str | None = None
    revealed: tuple[int, ...] = ()
