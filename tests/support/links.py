"""Addresses of links, as friends would send them."""

from webapp.links.token import Link
from webapp.links.view import View


def link(text, **view):
    """The address, from the site's root, of a link to clean judge text."""
    puzzle = "vacuum" if " " in text.splitlines()[0] else "keys"
    return f"/#{Link(puzzle, text, View(**view)).token()}"


def walk(moves, start=(1, 2), final=True):
    return {"mode": "walk", "start": list(start), "moves": moves, "final": final}


def number(answer):
    return {"mode": "number", "number": str(answer), "final": True}


def output(text):
    return {"mode": "text", "text": text, "final": True}
