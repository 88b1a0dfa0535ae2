"""The puzzles. `solve`, `Result` and `InputError` are public; every submodule is internal."""

from solvers.answers import Result, solve
from solvers.core.message import InputError

__all__ = ["InputError", "Result", "solve"]
