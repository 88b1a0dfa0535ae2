"""A Scene is all that a renderer needs to draw a solution or a trace. It holds no rules."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count
from typing import Literal, NamedTuple, TypeVar

from solvers.core.grid import Board, Cell, Path
from solvers.core.message import Message
from solvers.core.method import FIRST_CODE, Working


class Layer(NamedTuple):
    """A heatmap, which fills in during playback. `order` and `visits` are computed from the path.
    For `stages`, `values` has a number for each cell in reading order, 0 for none; a cell is shown
    once the path has reached a cell whose number is at least as high."""

    id: str
    kind: Literal["order", "visits", "stages"]
    values: tuple[int, ...] = ()


class Story(NamedTuple):
    """Why each step happens: one character a step, from step 0, that indexes `reasons`.
    The character "0" is the first reason, "1" the second, and so on through the code points."""

    codes: str = ""
    reasons: tuple[Message, ...] = ()
    ending: Message | None = None


Reason = TypeVar("Reason", bound=Hashable)


def tell(
    reasons: Iterable[Reason], word: Callable[[Reason], Message], ending: Message | None = None
) -> Story:
    """Make a Story from a reason for each step, wording each distinct reason once."""
    steps = list(reasons)
    codes = {reason: chr(FIRST_CODE + index) for index, reason in enumerate(dict.fromkeys(steps))}
    return Story("".join(map(codes.__getitem__, steps)), tuple(map(word, codes)), ending)


class Note(NamedTuple):
    """An explanation of one cell, with the other cells that it speaks of."""

    cell: Cell
    clauses: list[Message]
    lit: tuple[Cell, ...] = ()


class Scene(NamedTuple):
    """A board and what to draw on it. With `solved`, open cells that the first layer never reaches
    are drawn as out of reach. `events` are the steps worth jumping to, and `flagged` the cells
    whose Note matters most. If there is a `working` (a method's steps), it is played instead of the
    path."""

    board: Board
    path: Path = Path()
    story: Story = Story()
    layers: tuple[Layer, ...] = ()
    events: tuple[int, ...] = ()
    summary: tuple[Message, ...] = ()
    flagged: tuple[Cell, ...] = ()
    notes: tuple[Note, ...] = ()
    solved: bool = False
    working: Working | None = None

    def heat(self, layer: Layer, walked: Sequence[Cell]) -> dict[Cell, int]:
        """The value of each cell that has one, once the path has been through `walked`."""
        values: Iterable[tuple[Cell, int]]
        if layer.kind == "stages":
            stages = dict(zip(self.board.cells(), layer.values, strict=True))
            is_finished = len(walked) > len(self.path.moves) or not self.path.start
            top = max(layer.values if is_finished else (stages.get(c, 0) for c in {*walked}))
            values = ((cell, stage) for cell, stage in stages.items() if stage <= top)
        elif layer.kind == "visits":
            values = Counter(walked).items()
        else:
            values = zip(dict.fromkeys(walked), count(1))
        return {cell: value for cell, value in values if value and self.board.holds(cell)}
