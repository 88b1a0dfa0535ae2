"""Keeping the server answering while someone asks for a lot.

Python runs one thread at a time, so heavy requests gain nothing from running together, and they
would fill every thread. They take turns in a short queue; light requests never wait for it.
"""

import math
import threading
import time
from collections import Counter

from flask import Flask, current_app, g, request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

THREADS = 16
HEAVY_TEXT = 24_000
HEAVY_CELLS = 12_000
MOST_IN_QUEUE = 8
MOST_FROM_ONE_ADDRESS = 5
PATIENCE_SECONDS = 30


class HeavyQueue:
    def __init__(self) -> None:
        self.turn = threading.Lock()
        self.counting = threading.Lock()
        self.members: Counter[str] = Counter()

    def join(self, address: str) -> None:
        with self.counting:
            if (
                self.members.total() >= MOST_IN_QUEUE
                or self.members[address] >= MOST_FROM_ONE_ADDRESS
            ):
                raise TooManyRequests(retry_after=2)
            self.members[address] += 1
        if not self.turn.acquire(timeout=PATIENCE_SECONDS):
            self.forget(address)
            raise TooManyRequests(retry_after=5)

    def leave(self, address: str) -> None:
        self.turn.release()
        self.forget(address)

    def forget(self, address: str) -> None:
        with self.counting:
            self.members -= Counter([address])


def take_a_turn() -> None:
    """Wait for the heavy queue, and hold it until the request ends."""
    if "heavy" not in g:
        current_app.extensions["heavy"].join(client_address())
        g.heavy = True


def admit_text(size: int) -> None:
    if size > HEAVY_TEXT:
        take_a_turn()


def admit_cells(cells: int) -> None:
    if cells > HEAVY_CELLS:
        take_a_turn()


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
    queue = app.extensions["heavy"] = HeavyQueue()
    app.extensions["rates"] = FixedWindowRateLimiter(MemoryStorage())

    @app.before_request
    def weigh_body() -> None:
        size = request.content_length or 0
        admit_text(size // 2 if size <= app.config["MAX_CONTENT_LENGTH"] else 0)

    @app.teardown_request
    def end_turn(_: BaseException | None) -> None:
        if g.pop("heavy", False):
            queue.leave(client_address())
