"""The pictures that the Share dialog saves. The route is private to the page."""

from flask import Blueprint, Response

from webapp.links.sources import Source
from webapp.pictures.export import Picture
from webapp.routes import ui_bodies as bodies
from webapp.routes.guarded import picture_response
from webapp.routes.ui import paste_of
from webapp.server.body import posted
from webapp.server.workload import wait_to_draw

blueprint = Blueprint("pictures", __name__, url_prefix="/ui")


@blueprint.post("/picture")
def picture() -> Response:
    wait_to_draw()  # Before the body is read, so that it takes no memory while it waits.
    body = posted(bodies.PictureBody)
    view = body.view.view()
    source = Source(paste_of(body.puzzle, body.boards), view)
    kind = "gif" if body.format == "gif" else "png"
    wanted = Picture(kind, view, body.first or 0, body.last)
    return picture_response(source.paste, source.pick(None), wanted)
