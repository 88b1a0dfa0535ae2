"""Which wrong rules reproduce a wrong attempt, and a board that tells them apart."""

from collections.abc import Sequence
from functools import cached_property

from solvers.attempt import Attempt, Mistake, Outcome
from solvers.grid import Board
from solvers.puzzle import Puzzle


class Suspects:
    """What every wrong rule does on one board, worked out once and only if it is asked for.
    Boards beyond the judge's size get no names, which bounds the work."""

    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self.puzzle, self.board = puzzle, board
        self.searched = board.area <= puzzle.judge.sides[-1] ** 2

    @cached_property
    def outcomes(self) -> list[tuple[str, Outcome]]:
        return [
            (mistake.id, outcome)
            for mistake in (self.puzzle.mistakes() if self.searched else ())
            for variant in mistake.variants
            if (outcome := variant(self.board))
        ]

    def fitting(self, attempt: Attempt, partial: bool) -> list[str]:
        def fits(outcome: Outcome) -> bool:
            if attempt.kind == "number":
                return outcome.allows(attempt.number)
            return self.puzzle.fits(self.board, attempt, outcome, partial)

        return list(dict.fromkeys(name for name, outcome in self.outcomes if fits(outcome)))


def telling_board(puzzle: Puzzle, names: Sequence[str]) -> Board | None:
    """The smallest known board that best separates these mistakes' answers from each other and
    from the right one. For one mistake, that is where it shows most plainly."""
    mistakes: list[Mistake] = [mistake for mistake in puzzle.mistakes() if mistake.id in names]
    if not mistakes:
        return None

    def merit(board: Board) -> tuple[int, int]:
        outcomes = [mistake.variants[0](board) for mistake in mistakes]
        answers = {outcome.answer for outcome in outcomes if outcome}
        return len(answers | {puzzle.answer(board)}), -board.area

    witnesses = [mistake.witness for mistake in puzzle.mistakes()]
    return max([*witnesses, *puzzle.chosen_boards()], key=merit)
