"""A Method is a way to solve a puzzle, as a few lines of code. Its Working on a board is what that
code does there, step by step. Each step is one Act on one cell.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Literal, NamedTuple

from solvers.core.grid import Board, Cell, heading_between
from solvers.core.message import Message

FIRST_CODE = ord("0")
MOST_STEPS = 600_000
"""Steps beyond this are counted but not kept. Starting again for every key on the judge's largest
grid takes a little fewer."""

THIS_CELL: Cell = (0, 0)
"""In an Act's sentence, the value `cell`, which each step replaces with its own."""

Effect = Literal["begin", "join", "leave", "park", "look", "move", "point", "end"]
"""`begin` makes a new queue of the cell, and `join` adds it at the back. `leave` takes it from the
front and stands on it. `park` keeps it aside until it joins. `look` turns to face it, `move` stands
on it, and `point` only draws the eye to it. After `end`, nothing stands anywhere."""


class Act(NamedTuple):
    """`lines` of the code, counted from 1, are run for it, and the last is the one that does it.
    It adds one to each counter in `counts`, and `takes` whatever is on the cell. An `event` is
    worth jumping to."""

    effect: Effect
    lines: tuple[int, ...]
    sentence: Message
    counts: tuple[str, ...] = ()
    takes: bool = False
    event: bool = False


class Method(NamedTuple):
    """`steps` gives each step as its cell and a short text, which `act` turns into an Act.
    The last of the `counters` is the cost by which a puzzle's methods are compared."""

    id: str
    code: str
    counters: tuple[str, ...]
    steps: Callable[[Board], Iterator[tuple[Cell, str]]]
    act: Callable[[str], Act]

    def work_through(self, board: Board) -> "Working":
        steps = self.steps(board)
        cells, kinds = [], []
        for cell, kind in islice(steps, MOST_STEPS):
            cells.append(cell)
            kinds.append(kind)
        codes = {kind: chr(FIRST_CODE + at) for at, kind in enumerate(dict.fromkeys(kinds))}
        acts = tuple(map(self.act, codes))
        is_whole = next(steps, None) is None
        return Working(self, cells, "".join(map(codes.__getitem__, kinds)), acts, is_whole)


@lru_cache(maxsize=8)
def cost(method: Method, board: Board) -> int:
    """It is kept because each method's page shows the cost of them all, which may take seconds."""
    kinds = Counter(map(itemgetter(1), method.steps(board)))
    return sum(n for kind, n in kinds.items() if method.counters[-1] in method.act(kind).counts)


class Working(NamedTuple):
    """`codes` has a character for each step, which indexes `acts` as a Story's do its reasons."""

    method: Method
    cells: list[Cell]
    codes: str
    acts: tuple[Act, ...]
    is_whole: bool

    def act(self, step: int) -> Act:
        return self.acts[ord(self.codes[step]) - FIRST_CODE]

    def sentence(self, step: int) -> Message:
        message = self.act(step).sentence
        return message._replace(values={**message.values, "cell": self.cells[step]})

    def steps_that_say(self, code: str) -> list[int]:
        return [step for step in range(len(self.codes)) if self.act(step).sentence.code == code]


class Moment:
    """The state after some step of a Working, as in static/js/playback/model/working.js."""

    def __init__(self, board: Board, working: Working) -> None:
        self.working, self.step = working, -1
        self.here: Cell | None = None
        self.heading = board.marker.heading if board.marker else None
        self.queue: deque[Cell] = deque()
        self.parked: dict[Cell, None] = {}  # As a set that keeps its order.
        self.looked: list[Cell] = []
        self.taken: set[Cell] = set()
        self.stood_on: Counter[Cell] = Counter()
        self.counts: Counter[str] = Counter()

    def go_on_to(self, step: int) -> "Moment":
        while self.step < step:
            self.step += 1
            self.do(self.working.act(self.step), self.working.cells[self.step])
        return self

    def do(self, act: Act, cell: Cell) -> None:
        for counter in act.counts:
            self.counts[counter] += 1
        if act.takes:
            self.taken.add(cell)
        match act.effect:
            case "begin":
                self.here, self.queue = None, deque([cell])
            case "join":
                self.queue.append(cell)
                self.parked.pop(cell, None)
            case "leave" | "move":
                self.here, self.looked = self.queue.popleft() if act.effect == "leave" else cell, []
                self.stood_on[cell] += 1
            case "park":
                self.parked[cell] = None
            case "look":
                assert self.here is not None
                self.looked.append(cell)
                self.heading = heading_between(self.here, cell)
            case "end":
                self.here = None
