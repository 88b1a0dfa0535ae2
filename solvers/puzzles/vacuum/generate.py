"""Generate random rooms: interesting ones to show, and small ones to test programs on."""

from collections.abc import Iterable
from math import isqrt
from random import Random

from solvers.core.floor_plans import rooms_and_gaps
from solvers.core.grid import Board, Cell, Marker, ahead
from solvers.puzzles.vacuum.robot import DIRTY, WALL, Cleaning, run

MOST_TRIES = 100
CELL_BUDGET = 300_000


def room_with(floor: Iterable[Cell], height: int, width: int, robot: Marker) -> Board:
    return Board((WALL * width,) * height, robot).painted([*floor, robot.cell], DIRTY)


def anywhere(random: Random, floor: list[Cell]) -> Marker:
    return Marker(random.choice(floor), random.randrange(4))


def inside(height: int, width: int) -> list[Cell]:
    return [(row, column) for row in range(1, height - 1) for column in range(1, width - 1)]


def furnished_floor(random: Random, height: int, width: int) -> list[Cell]:
    """A few large rooms, with pieces of furniture standing in them."""
    plan = rooms_and_gaps(random, height, width, room_side=max(8, min(height, width)))
    floor = set(plan.floor())
    for row, column in random.sample(sorted(floor), isqrt(len(floor)) // 2):
        tall, wide = random.randint(1, 2), random.randint(1, 2)
        floor -= {(row + down, column + right) for down in range(tall) for right in range(wide)}
    return sorted(floor | set(plan.gaps)) or [(height // 2, width // 2)]


def generate(random: Random, height: int, width: int) -> Board:
    """Make a room with a long run, since in most random rooms the robot stops early. Take the best
    of several by `liveliness`, then add or remove walls near the end of the run, keeping each
    change that improves it."""

    def draw() -> Board:
        floor = furnished_floor(random, height, width)
        return room_with(floor, height, width, anywhere(random, floor))

    tries = max(2, min(MOST_TRIES, CELL_BUDGET // (height * width)))
    room = max((draw() for _ in range(tries // 8 + 1)), key=lambda room: liveliness(run(room)))
    best = run(room)
    for _ in range(tries):
        walk = best.path.cells()
        cell = ahead(random.choice(walk[-len(walk) // 4 :]), random.randrange(4))
        if room.depth(cell) > 0 and cell != best.path.start:
            changed = room.painted([cell], WALL if room.tile(cell) == DIRTY else DIRTY)
            if liveliness(tried := run(changed)) > 1.01 * liveliness(best):
                room, best = changed, tried
    return room


def liveliness(outcome: Cleaning) -> int:
    """How much a run is worth watching: the cells cleaned, with a bonus for some reversing."""
    reverses = len(outcome.path.moves) + 1 - outcome.cleaned
    return outcome.cleaned + 2 * min(reverses, outcome.cleaned // 3)


def small_room(random: Random) -> Board:
    height, width = random.randint(3, 10), random.randint(3, 10)
    cells = inside(height, width)
    clutter = random.choice((0.0, 0.1, 0.2, 0.3))
    floor = [cell for cell in cells if random.random() >= clutter]
    return room_with(floor, height, width, anywhere(random, cells))
