"""Generate random buildings: realistic ones to show, and small ones to test programs on."""

from random import Random

from solvers.core.floor_plans import rooms_and_gaps
from solvers.core.grid import Board, Cell, neighbours, rows_of
from solvers.puzzles.keys.search import (
    DOCUMENT,
    FLOOR,
    KEYS,
    WALL,
    Grounds,
    count_documents,
    reachable,
)

DRAWS = 8


def solid(height: int, width: int) -> Board:
    return Board((WALL * width,) * height)


def furnished(building: Board, items: dict[Cell, str]) -> Board:
    grid = [list(row) for row in building.rows]
    for (row, column), tile in items.items():
        grid[row][column] = tile
    return building._replace(rows=rows_of(grid))


def generate(random: Random, height: int, width: int) -> Board:
    """Make a few random buildings, and keep the one in which most documents need a key."""
    if min(height, width) < 4:
        return scattered(random, height, width, "ab", walls=0.25, items=0.5)

    def worth_of_keys(building: Board) -> int:
        grounds = Grounds.of(building)
        return count_documents(grounds, "") - count_documents(grounds, "", takes="")

    draws = DRAWS if height * width <= 2500 else 1
    return max((offices(random, height, width) for _ in range(draws)), key=worth_of_keys)


def offices(random: Random, height: int, width: int) -> Board:
    """Make a building of rooms behind doors. Each key is put in the part that the earlier keys
    open. One letter gets no key, so that some doors stay shut."""
    plan = rooms_and_gaps(random, height, width, room_side=max(4, min(height, width) // 5))
    building = solid(height, width).painted(plan.floor(), FLOOR)
    floor = set(plan.floor())
    walls = [c for c in building.cells() if building.depth(c) == 0 and floor & set(neighbours(c))]
    building = building.painted(random.sample(walls, 1 + (height + width) // 24), FLOOR)

    letters = KEYS[: max(2, min(len(plan.gaps) // 2, (height + width) // 7))]
    doors = random.sample(plan.gaps, min(len(plan.gaps), max(len(letters), len(plan.gaps) // 3)))
    items = {door: letters[index % len(letters)].upper() for index, door in enumerate(doors)}
    rooms = random.sample(plan.rooms, min(len(plan.rooms), 3 + len(plan.rooms) // 4))
    building = furnished(building, items | {random.choice(room): DOCUMENT for room in rooms})

    spots = floor.difference(plan.gaps)
    for _ in letters[1:]:
        grounds = Grounds.of(building)
        reached = [grounds.cell(place) for place in reachable(grounds, "")]
        free = [cell for cell in reached if cell in spots and building.tile(cell) == FLOOR]
        faced = {building.tile(near) for cell in reached for near in neighbours(cell)}
        wanted = [key for key in letters if key.upper() in faced and key not in grounds.tiles]
        if free and wanted:
            building = building.painted([random.choice(free[len(free) // 2 :])], wanted[0])
    return building


def scattered(
    random: Random, height: int, width: int, letters: str, walls: float, items: float
) -> Board:
    things = DOCUMENT * len(letters) + letters + letters.upper() * 2

    def tile() -> str:
        if random.random() < walls:
            return WALL
        return random.choice(things) if random.random() < items else FLOOR

    return Board(rows_of([tile() for _ in range(width)] for _ in range(height)))


def small_building(random: Random) -> Board:
    """Make a small test building, with one to three letters and repeated doors. It usually has few
    entrances, because a second way in hides many bugs."""
    height, width = random.randint(2, 9), random.randint(2, 9)
    letters = "".join(random.sample(KEYS, random.randint(1, 3)))
    walls, items = random.uniform(0.1, 0.45), random.uniform(0.25, 0.8)
    building = scattered(random, height, width, letters, walls, items)
    border = [cell for cell in building.cells() if building.depth(cell) == 0]
    entrances = min(len(border), random.choice((1, 2, 2, 3, 4, 6, len(border))))
    building = building.painted(random.sample(border, len(border) - entrances), WALL)
    held = "".join(key for key in letters if random.random() < 0.25)
    return building._replace(toggles=held)
