"""What worker.js does for us."""

from typing import Protocol


class Host(Protocol):
    def flooded(self) -> bool:
        """Whether a write has been refused since the last `take`, for being too much."""

    def take(self, descriptor: int) -> str:
        """What was written to this descriptor since it was last taken."""
