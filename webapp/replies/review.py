"""One person's row in the table of a study group's attempts."""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256

from solvers.core.message import InputError
from solvers.paste.cases import Paste
from webapp.links.attempts import Text, attempt_in, statuses_of, verdict_on
from webapp.links.view import View
from webapp.replies.api import Json

CELLS_JUDGED = 120_000
"""Beyond this, a link's attempts are judged only when they are opened."""


def review_data(paste: Paste, view: View) -> Json:
    """`set` is the same in all links to the same cases. A case's `status` is None with no attempt.
    If only another case's text answers it, it has the `number` that the text gives."""
    found = defaultdict[int, list[Json]](list)
    for index, result in results(paste, view):
        found[index].append(result)
    revealed = set(view.revealed)
    cases = [
        {"size": f"{board.height}×{board.width}", "revealed": index + 1 in revealed}
        | chosen(found[index])
        for index, board in enumerate(paste.boards)
    ]
    digest = sha256(repr(paste.boards).encode()).hexdigest()[:16]
    return {"name": view.name, "title": view.title, "set": digest, "cases": cases}


def results(paste: Paste, view: View) -> Iterator[tuple[int, Json]]:
    """What each attempt shows of its own case, and of any others that it answers."""
    puzzle, boards, budget = paste.puzzle, paste.boards, CELLS_JUDGED
    area = sum(board.area for board in boards)
    for index, board in enumerate(boards):
        if not (made := attempt_in(view, index)):
            continue
        budget -= max(board.area, 400) + (area if isinstance(made, Text) else 0)
        try:
            verdict = None if view.draft or budget < 0 else verdict_on(made, puzzle, boards, index)
        except InputError:
            verdict = None
        statuses = statuses_of(verdict, puzzle, boards) if verdict else {}
        yield index, {"status": statuses.get(index, "unknown")}
        for other, number in enumerate(verdict.numbers if verdict else ()):
            if other != index:
                yield other, {"status": statuses[other], "number": str(number)}


def chosen(found: list[Json]) -> Json:
    """A case's own attempt comes first. Of texts that disagree, there is no telling which holds."""
    if own := [result for result in found if "number" not in result]:
        return own[0]
    if len({result["status"] for result in found}) > 1:
        return {"status": "unknown"}
    return found[0] if found else {"status": None}
