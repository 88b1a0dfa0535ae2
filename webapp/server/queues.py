"""Queues in which requests wait for their turn."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from weakref import WeakValueDictionary

from werkzeug.exceptions import TooManyRequests


class WaitingRoom:
    """Limits how many requests may be waiting or running in the lanes that share it, in all and for
    each address. Each request holds a thread, so any more are refused with 429."""

    def __init__(self, most: int, most_from_one_address: int) -> None:
        self.most, self.most_from_one_address = most, most_from_one_address
        self.members: Counter[str] = Counter()
        self.counting = threading.Lock()

    @contextmanager
    def place_for(self, address: str) -> Iterator[None]:
        with self.counting:
            is_full = self.members.total() >= self.most
            if is_full or self.members[address] >= self.most_from_one_address:
                raise TooManyRequests(retry_after=2)
            self.members[address] += 1
        try:
            yield
        finally:
            with self.counting:
                self.members -= Counter([address])


class Lane:
    """A queue that runs `width` requests at a time. A request acquires its address's semaphore
    before the shared one, so no address can crowd out the others."""

    def __init__(self, width: int, room: WaitingRoom, patience_seconds: float) -> None:
        self.width, self.room, self.patience_seconds = width, room, patience_seconds
        self.turn = threading.Semaphore(width)
        self.address_turns = WeakValueDictionary[str, threading.Semaphore]()

    def join(self, address: str) -> ExitStack | None:
        """Wait until this request may run, or give None if that takes too long.
        Closing the returned stack lets the next one run."""
        deadline = time.monotonic() + self.patience_seconds
        with self.room.counting:
            own_turn = self.address_turns.setdefault(address, threading.Semaphore(self.width))
        with ExitStack() as held:
            held.enter_context(self.room.place_for(address))
            for turn in (own_turn, self.turn):
                if not turn.acquire(timeout=max(0, deadline - time.monotonic())):
                    return None
                held.callback(turn.release)
            return held.pop_all()
