"""The JSON first line of a link's content. It is stored data: see docs/links.md before a change."""

import json
from types import MappingProxyType
from typing import Any

import msgspec

from webapp.links.observations import is_observation
from webapp.links.view import View

LONGEST_TITLE, LONGEST_NAME = 80, 30


class ViewFields(msgspec.Struct, kw_only=True):
    """A View as JSON gives it, where null, case 0 and no attempts all stand for the default."""

    case: int | None = None
    step: int | None = None
    layer: str | None = None
    hide_path: bool | None = None
    challenge: bool | None = None
    attempts: dict[str, Any] | None = None
    """Not validated here, so a bad attempt can't break the link. The page uses what it can."""
    title: str | None = None
    name: str | None = None
    draft: bool | None = None
    run: Any = None
    source: Any = None
    method: Any = None
    revealed: Any = None
    """These four accept anything. `view` drops a malformed value, and the link still opens."""

    def view(self) -> View:
        revealed = self.revealed if isinstance(self.revealed, list) else []
        return View(
            case=self.case or 1,
            step=self.step,
            layer=self.layer,
            hide_path=bool(self.hide_path),
            challenge=bool(self.challenge),
            attempts=self.attempts or None,
            title=(self.title or "").strip()[:LONGEST_TITLE],
            name=(self.name or "").strip()[:LONGEST_NAME],
            draft=bool(self.draft),
            run=self.run if is_observation(self.run) else None,
            source=self.source if isinstance(self.source, str) else "",
            method=self.method if isinstance(self.method, str) else None,
            revealed=tuple(case for case in revealed if type(case) is int),
        )


class Header(ViewFields):
    puzzle: str


def read_header(line: str) -> Header:
    """Parse a header, or raise ValueError, TypeError or RecursionError.

    `json` parses it, because stored headers may hold lone surrogates, which msgspec's parser
    refuses. Given a read-only mapping, msgspec looks only at known fields."""
    return msgspec.convert(MappingProxyType(json.loads(line)), Header)


def write_header(puzzle: str, view: View) -> str:
    """Write the puzzle and the non-default fields as JSON. Short ids hash this exact text."""
    defaults = View()._asdict()
    fields = {name: value for name, value in view._asdict().items() if value != defaults[name]}
    return json.dumps({"puzzle": puzzle, **fields}, separators=(",", ":"), sort_keys=True)
