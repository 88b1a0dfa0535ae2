"""A cache that is bounded by its size in bytes."""

import threading
from collections import OrderedDict


class Kept:
    """A thread-safe cache that drops its least recently used entries beyond `most_bytes`."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self.contents = OrderedDict[str, bytes]()
        self.lock = threading.Lock()

    def get(self, name: str) -> bytes | None:
        with self.lock:
            if name in self.contents:
                self.contents.move_to_end(name)
            return self.contents.get(name)

    def put(self, name: str, content: bytes) -> None:
        with self.lock:
            self.contents[name] = content
            while sum(map(len, self.contents.values())) > self.most_bytes:
                self.contents.popitem(last=False)
