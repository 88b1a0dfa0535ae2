"""A short link's page, and its .txt, .json, .png and .gif versions."""

import re
from string import punctuation

from flask import Blueprint, Response, redirect, url_for
from werkzeug.wrappers import Response as Redirect

from solvers.core.message import say
from webapp.links.view import View
from webapp.pictures.export import Picture
from webapp.routes.guarded import picture_response, solve_response
from webapp.routes.pages import render_playground
from webapp.server.context import base_url, source_of, speaker, stored_token

blueprint = Blueprint("short_links", __name__, url_prefix="/s")

CACHE_SECONDS = 24 * 60 * 60
"""How long clients may cache a link's files. A link never changes, but it can be removed."""
WORDS_AFTER = re.compile(r"[^!-~].*", re.DOTALL)
"""Matches text stuck to the end of a link. Korean puts no space before a particle, and chat
programs include it in the link."""


@blueprint.get("/<short_id>")
def page(short_id: str) -> str | Redirect:
    bare = WORDS_AFTER.sub("", short_id).rstrip(punctuation)  # A link may end a sentence.
    if bare not in (short_id, ""):
        return redirect(url_for(".page", short_id=bare))
    token = stored_token(short_id)
    source = source_of(token)
    puzzle, board = source.paste.puzzle, source.paste.boards[source.pick(None)]
    speak = speaker()
    view = source.view or View()
    title = speak(
        "page.challenge-title" if view.challenge else "page.link-title",
        title=view.title or say(f"{puzzle.id}.title"),
        size=f"{board.height}×{board.width}",
    )
    return render_playground(token=token, title=title, address=f"{base_url()}/s/{short_id}")


@blueprint.get("/<short_id>.<any(txt, json, png, gif):kind>")
def twin(short_id: str, kind: str) -> Response:
    source = source_of(stored_token(short_id))
    paste, index = source.paste, source.pick(None)
    if kind == "txt":
        response = Response(paste.puzzle.write(paste.boards), mimetype="text/plain")
    elif kind == "json":
        response = solve_response(paste, index)
    else:
        picture = Picture(kind, source.view or View(), preview=True)
        response = picture_response(paste, index, picture, short_id)
    response.vary.update(() if kind == "txt" else ("Accept-Language", "Cookie"))
    response.cache_control.public = True
    response.cache_control.max_age = CACHE_SECONDS
    return response
