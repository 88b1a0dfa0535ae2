"""The interface that worker.js provides for capturing a program's output."""

from typing import Protocol


class Host(Protocol):
    def flooded(self) -> bool:
        """Whether standard output has exceeded its size limit since it was last taken."""

    def take(self, descriptor: int) -> str:
        """Return and clear what was written to this file descriptor."""
