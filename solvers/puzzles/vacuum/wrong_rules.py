"""One plain model of the robot, with a switch for each rule that learners get wrong.

It shares no code with the real solver, so a test can compare the two.
"""

from dataclasses import dataclass

from solvers.core.attempt import Outcome
from solvers.core.grid import Board, Cell, Heading, ahead

LEFT, BEHIND, RIGHT, AHEAD = 3, 2, 1, 0
MAX_MOVES = 200_000


@dataclass(frozen=True)
class Rules:
    """The defaults are the right rules. `compass` gives the direction moved for each heading."""

    looks: tuple[int, ...] = (LEFT, BEHIND, RIGHT, AHEAD)
    ignores_heading: bool = False
    compass: tuple[Heading, ...] = (0, 1, 2, 3)
    start_headings: tuple[Heading, ...] = (0, 1, 2, 3)
    swaps_start: bool = False
    start_shift: int = 0
    reverses: bool = True
    turns_around: bool = False
    retraces: bool = False
    counts_moves: bool = False

    def __call__(self, room: Board) -> Outcome | None:
        assert room.marker is not None
        (row, column), heading = room.marker
        if self.swaps_start:
            row, column = column, row
        start = (row + self.start_shift, column + self.start_shift)
        floor = set(room.find("0"))
        if start not in floor:
            return None
        return self.drive(floor, start, self.start_headings[heading])

    def drive(self, floor: set[Cell], here: Cell, heading: Heading) -> Outcome | None:
        walk, dirty = [here], floor - {here}
        way_back: list[tuple[Cell, Heading]] = []
        idle: set[tuple[Cell, Heading]] = set()
        while len(walk) < MAX_MOVES:
            looks = [(turn + (0 if self.ignores_heading else heading)) % 4 for turn in self.looks]
            found = [look for look in looks if ahead(here, self.compass[look]) in dirty]
            behind = ahead(here, self.compass[(heading + BEHIND) % 4])
            if found:
                heading = found[0]
                way_back.append((here, heading))
                here = ahead(here, self.compass[heading])
                dirty.remove(here)
                idle.clear()
            elif (here, heading) in idle:
                return Outcome(None, tuple(walk))
            elif self.retraces and way_back:
                here, heading = way_back.pop()
            elif self.reverses and not self.retraces and behind in floor:
                idle.add((here, heading))
                here = behind
                heading = (heading + BEHIND) % 4 if self.turns_around else heading
            else:
                answer = len(walk) if self.counts_moves else len(floor) - len(dirty)
                return Outcome(answer, tuple(walk))
            walk.append(here)
        return None


WRONG_RULES: dict[str, tuple[Rules, ...]] = {
    "cleaned-cell-blocks-reverse": (Rules(reverses=False),),
    "looks-ahead-first": (Rules(looks=(AHEAD, LEFT, BEHIND, RIGHT)),),
    "turns-right": (Rules(looks=(RIGHT, BEHIND, LEFT, AHEAD)),),
    "fixed-scan-order": (Rules(looks=(0, 1, 2, 3), ignores_heading=True),),
    "east-west-swapped": (Rules(start_headings=(0, 3, 2, 1)), Rules(compass=(0, 3, 2, 1))),
    "north-south-swapped": (Rules(compass=(2, 1, 0, 3)),),
    "row-column-swapped": (Rules(swaps_start=True),),
    "one-based-start": (Rules(start_shift=-1),),
    "reverse-turns-around": (Rules(turns_around=True),),
    "counts-cells-again": (Rules(counts_moves=True),),
    "backtracks-like-dfs": (Rules(retraces=True),),
}
