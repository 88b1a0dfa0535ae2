"""Queue requests by cost, to keep the server responsive and its memory small under load.

Python runs one thread at a time, so requests gain nothing from running together, while each would
hold its own memory. They wait in four queues, called lanes, so a cheap request never waits behind
an expensive one. A request's first lane depends on the size of its body. Before each step that may
cost more, it calls `weigh`, which changes its lane if need be. Pictures have a lane of their own.

Costs are in cells: one is about the work of solving one cell."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from flask import Flask, current_app, g, request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import ClientDisconnected, TooManyRequests

from solvers.core.message import say
from webapp.links import store
from webapp.server.queues import Lane, WaitingRoom

TINY, SMALL, MEDIUM, LARGE = 200, 2_600, 14_000, math.inf
"""The most that a request in each lane costs. The judge's largest grids are SMALL and MEDIUM."""
CHARACTERS_A_CELL = 8
PATIENCE_SECONDS = 45

MOST_THREADS = 220
MOST_COSTLY, MOST_PICTURES, MOST_AT_THE_STORE, MOST_FROM_ONE_ADDRESS = 72, 60, 64, 55
"""The sizes of the waiting rooms. A class of fifty students may share one address. When all three
rooms are full, some threads are still left for small requests and files."""
MOST_LARGE_SAVES = 3

UNWEIGHED = ("worker", "python_zip", "pages.health")


def weigh(cost: float) -> None:
    """Wait for a turn in the lane for this cost, unless the request's lane already allows it."""
    if cost <= g.get("allowed", -1):
        return
    allowed = next(most for most in (TINY, SMALL, MEDIUM, LARGE) if cost <= most)
    change_lane(current_app.extensions["lanes"][allowed], allowed)


def wait_to_draw() -> None:
    """Wait for a turn in the picture lane. Even a small board's picture has many pixels to draw."""
    if not g.get("is_drawing"):
        change_lane(current_app.extensions["picture-lane"], LARGE)
        g.is_drawing = True
    stop_if_reader_left()


def stop_if_reader_left() -> None:
    """Raise ClientDisconnected if the client has gone. Only waitress reports this."""
    if request.environ.get("waitress.client_disconnected", bool)():
        raise ClientDisconnected


def change_lane(lane: Lane, allowed: float) -> None:
    end_turn()
    if (turn := lane.join(client_address())) is None:
        raise TooManyRequests(retry_after=5)
    g.turn, g.allowed = turn, allowed


def weigh_text(size: int) -> None:
    weigh(size / CHARACTERS_A_CELL)


def end_turn() -> None:
    g.pop("allowed", None)
    if "turn" in g:
        g.pop("turn").close()


@contextmanager
def at_the_store() -> Iterator[None]:
    """Hold a turn in the database's lane. The request leaves its own lane meanwhile, since the
    database may be stuck. A large request keeps its turn, since it still holds its memory."""
    allowed = g.get("allowed", 0)
    if allowed < LARGE:
        end_turn()
    if (turn := current_app.extensions["store-lane"].join(client_address())) is None:
        raise store.StoreError(say("store.down"))
    with turn:
        yield
    weigh(allowed)


@contextmanager
def saving() -> Iterator[None]:
    """Like `at_the_store`, but even a large request leaves its lane, as no costly step follows a
    save. To bound memory, only MOST_LARGE_SAVES large requests may be saving at once."""
    room: WaitingRoom = current_app.extensions["large-saves"]
    with room.place_for(client_address()) if g.get("allowed") == LARGE else nullcontext():
        end_turn()
        with at_the_store():
            yield


def count_against(name: str, rate: str) -> None:
    """Count this request against a limit for its address, or refuse it with 429."""
    limiter: FixedWindowRateLimiter = current_app.extensions["rates"]
    limit, address = parse(rate), client_address()
    if not limiter.hit(limit, name, address):
        wait = limiter.get_window_stats(limit, name, address).reset_time - time.time()
        raise TooManyRequests(retry_after=max(1, math.ceil(wait)))


def client_address() -> str:
    return request.remote_addr or ""


def install(app: Flask) -> None:
    cheap = WaitingRoom(MOST_THREADS, MOST_THREADS)
    costly = WaitingRoom(MOST_COSTLY, MOST_FROM_ONE_ADDRESS)
    app.extensions["lanes"] = {
        TINY: Lane(2, cheap, PATIENCE_SECONDS),
        SMALL: Lane(2, cheap, PATIENCE_SECONDS),
        MEDIUM: Lane(1, costly, PATIENCE_SECONDS),
        LARGE: Lane(1, costly, PATIENCE_SECONDS),
    }
    drawing = WaitingRoom(MOST_PICTURES, MOST_FROM_ONE_ADDRESS)
    app.extensions["picture-lane"] = Lane(1, drawing, PATIENCE_SECONDS)
    storing = WaitingRoom(MOST_AT_THE_STORE, MOST_FROM_ONE_ADDRESS)
    app.extensions["store-lane"] = Lane(4, storing, store.PATIENCE_SECONDS)
    app.extensions["large-saves"] = WaitingRoom(MOST_LARGE_SAVES, MOST_LARGE_SAVES)
    app.extensions["rates"] = FixedWindowRateLimiter(MemoryStorage())

    @app.before_request
    def weigh_body() -> None:
        size = request.content_length or 0
        if request.endpoint not in UNWEIGHED:
            weigh_text(size if size <= app.config["MAX_CONTENT_LENGTH"] else 0)

    app.teardown_request(lambda _: end_turn())
