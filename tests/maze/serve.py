"""The site with the maze registered: `python -m tests.maze.serve`."""

from solvers.registry import PUZZLES
from tests.maze import Maze

if __name__ == "__main__":
    PUZZLES["maze"] = Maze()
    from webapp.cli import main

    main()
