"""The interface that worker.js provides for capturing a program's output."""

from typing import Protocol


class Host(Protocol):
    def flooded(self) -> bool:
        """Whether a write has exceeded the output limit since the last `take`."""

    def take(self, descriptor: int) -> str:
        """Return and clear what was written to this file descriptor."""
