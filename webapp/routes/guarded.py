"""Costly operations that several blueprints share, with their size, rate and workload limits."""

from collections.abc import Iterator, Sequence

from flask import Response, current_app, jsonify, request

from solvers.core.grid import Board
from solvers.core.limits import MAX_WEB_TEXT, too_much_text
from solvers.paste.cases import Paste
from webapp.links.sources import check_text_size
from webapp.links.token import HEADER_ROOM, Link
from webapp.pictures.export import Picture, draw_picture
from webapp.replies.api import solve_reply
from webapp.server.context import base_url, language, settings, speaker, store
from webapp.server.kept import Kept
from webapp.server.security import refuse_other_sites
from webapp.server.workload import count_against, saving, stop_if_reader_left, wait_to_draw, weigh

WRONG_RULE_COST = 12
"""Running every wrong rule on a board costs about this many solves."""


def weigh_attempt(boards: Sequence[Board], index: int, text: str = "") -> None:
    """Wait in the lane for the cost of judging an attempt. A text may be about any case, so assume
    the largest. Each of its characters may be a move, which costs as much as a cell."""
    check_text_size(text, MAX_WEB_TEXT)
    area = max(board.area for board in boards) if text else boards[index].area
    weigh(max(request.content_length or 0, area * WRONG_RULE_COST))


def solve_response(paste: Paste, index: int) -> Response:
    weigh(paste.boards[index].area)
    return jsonify(solve_reply(paste, index, speaker()))


def check_link_size(link: Link) -> None:
    """Refuse to make a link that would be too large to open again."""
    if len(link.content()) >= MAX_WEB_TEXT + HEADER_ROOM:
        raise too_much_text(MAX_WEB_TEXT)


def store_link(link: Link) -> str:
    refuse_other_sites()
    count_against("links", settings().link_rate)
    check_link_size(link)
    with saving():
        return f"{base_url()}/s/{store().save(link)}"


def while_wanted(steps: Sequence[int]) -> Iterator[int]:
    for step in steps:
        stop_if_reader_left()
        yield step


def picture_response(paste: Paste, index: int, picture: Picture, short_id: str = "") -> Response:
    """Respond with a picture. A short link never changes, so its pictures are cached."""
    count_against("pictures", settings().picture_rate)
    kept: Kept = current_app.extensions["pictures"]
    picture = picture._replace(language=language())
    name = f"{short_id}.{picture.language}.{picture.format}"
    if (drawn := kept.get(name)) is None:
        wait_to_draw()
        # Another request may have drawn it during the wait.
        drawn = kept.get(name) or draw_picture(
            paste.puzzle, paste.boards, index, picture, while_wanted
        )
        if short_id:
            kept.put(name, drawn)
    return Response(drawn, mimetype=f"image/{picture.format}")
