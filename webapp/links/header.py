"""The JSON that opens a link's content. It is stored data: see docs/links.md before a change."""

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
    """A link opens whatever its attempts hold. The page takes from each what it can use."""
    title: str | None = None
    name: str | None = None
    draft: bool | None = None
    run: Any = None
    source: Any = None
    method: Any = None
    revealed: Any = None
    """A link opens whatever these four hold, but without one that is malformed."""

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
    """Raises ValueError, TypeError or RecursionError. Stored headers may hold lone surrogates,
    which msgspec's own parser refuses. Given a read-only mapping, it looks only at known fields."""
    return msgspec.convert(MappingProxyType(json.loads(line)), Header)


def write_header(puzzle: str, view: View) -> str:
    """Only what differs from the defaults. Short ids are made from these very characters."""
    defaults = View()._asdict()
    fields = {name: value for name, value in view._asdict().items() if value != defaults[name]}
    return json.dumps({"puzzle": puzzle, **fields}, separators=(",", ":"), sort_keys=True)
