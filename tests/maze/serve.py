"""The site with the maze registered: `python -m tests.maze.serve`."""

from importlib import import_module

from solvers.puzzles.registry import PUZZLES
from tests.maze import Maze

if __name__ == "__main__":
    PUZZLES["maze"] = Maze()
    # The commands list the puzzles as they load, so they can't be imported at the top.
    import_module("webapp.cli").main()
