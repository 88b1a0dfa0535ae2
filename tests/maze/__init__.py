"""A toy puzzle, the shortest way out of a maze. It reuses the vacuum's header and Keys' tiles
for wall and floor.

    3 5          height and width
    1 1 1        the walker's row, column and heading
    *****
    *..!*        * wall, . floor, ! an exit
    *****

The answer is the fewest moves to an exit, or 0 if none can be reached.
"""

from collections.abc import Mapping
from random import Random

from solvers.core.attempt import Attempt, Finding
from solvers.core.floor_plans import maze
from solvers.core.grid import Board, Cell, Marker, Path, neighbours, touches
from solvers.core.message import say
from solvers.core.puzzle import Puzzle, Tile
from solvers.core.scene import Layer, Scene, tell

WALL, FLOOR, EXIT = "*", ".", "!"


def distances(board: Board) -> dict[Cell, int]:
    """For each cell, how far the nearest exit is."""
    found = dict.fromkeys(board.find(EXIT), 0)
    queue = list(found)
    for cell in queue:
        for near in neighbours(cell):
            if board.tile(near, WALL) != WALL and near not in found:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


class Maze(Puzzle):
    id = "maze"
    tiles = (Tile("wall", WALL, "solid"), Tile("floor", FLOOR, "empty"), Tile("exit", EXIT, "goal"))
    scored = FLOOR
    has_marker = True
    default_size = (9, 13)

    def answer(self, board: Board) -> int:
        return distances(board).get(board.marker.cell, 0)

    def solve(self, board: Board) -> Scene:
        far, cells = distances(board), [board.marker.cell]
        while far.get(cells[-1]):
            cells.append(next(n for n in neighbours(cells[-1]) if far.get(n) == far[cells[-1]] - 1))
        heat = tuple(far.get(cell, -1) + 1 for cell in board.cells())
        scene = self.replay(board, Path.through(cells))
        return scene._replace(layers=(Layer("distance", "stages", heat),), solved=True)

    def replay(self, board: Board, path: Path) -> Scene:
        return Scene(board, path, tell(path.cells(), lambda cell: say("maze.step", cell=cell)))

    def assess(self, board: Board, attempt: Attempt, partial: bool) -> Finding:
        """Any shortest way is right: every move must bring an exit one nearer."""
        far, start = distances(board), board.marker.cell
        cells = attempt.cells or (start,)
        if attempt.kind == "marks":
            cells = tuple(sorted(cells, key=lambda cell: -far.get(cell, 0)))
        length = far.get(start, 0)
        for step, cell in enumerate(cells):
            follows = touches(cells[step - 1], cell) if step else cell == start
            if not follows or far.get(cell, 0) != length - step:
                where = say("maze.astray", step=step, cell=cell)
                return Finding("wrong", where, say("maze.rules.1"), step=step, cell=cell)
        if len(cells) > length:
            return Finding("right", say("maze.out"))
        return Finding("unfinished" if partial else "wrong", say("maze.not-out"))

    def generate(self, random: Random, height: int, width: int) -> Board:
        solid = Board((WALL * width,) * height)
        floor = [cell for cell in maze(random, height, width) if solid.holds(cell)] or [(0, 0)]
        board = solid.painted(floor, FLOOR).painted([max(floor)], EXIT)
        return board._replace(marker=Marker(floor[0], 1))

    def examples(self) -> Mapping[str, Board]:
        return {"bend": Board(("*****", "*...*", "*.*!*", "*****"), Marker((1, 1), 1))}
