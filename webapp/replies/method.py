"""What the page is sent about a method's working."""

from solvers.core.grid import Board
from solvers.core.method import Working
from solvers.core.puzzle import Puzzle
from solvers.core.scene import Scene
from webapp.i18n.speaker import Speaker
from webapp.links.token import Link
from webapp.links.view import View
from webapp.replies.api import Json
from webapp.replies.page_data import board_data, sentence_data


def working_data(puzzle: Puzzle, board: Board, working: Working, speak: Speaker) -> Json:
    """`places` numbers each step's cell in reading order, counting the ring. In an act's sentence,
    the part that is a cell stands for the step's own."""
    method, span = working.method, board.width + 2
    parks = any(act.effect == "park" for act in working.acts)
    return {
        "method": method.id,
        "code": method.code,
        "places": [(row + 1) * span + column + 1 for row, column in working.cells],
        "codes": working.codes,
        "acts": [
            act._asdict() | {"sentence": sentence_data(act.sentence, speak)} for act in working.acts
        ],
        "counters": [(name, speak(f"{puzzle.id}.counter.{name}")) for name in method.counters],
        "title": speak(f"{puzzle.id}.working.title"),
        "heat": speak(f"{puzzle.id}.working.heat"),
        "parked": speak(f"{puzzle.id}.working.parked") if parks else "",
        "cut": "" if working.is_whole else speak("working.cut", n=f"{len(working.codes):,}"),
    }


def moment_data(puzzle: Puzzle, scene: Scene, step: int, speak: Speaker) -> Json:
    """A figure of one step, with its sentence and a link that plays on from there."""
    board, working = scene.board, scene.working
    assert working is not None
    view = View(step=step, method=working.method.id)
    return {
        "puzzle": puzzle.id,
        "board": board_data(board),
        "working": working_data(puzzle, board, working, speak),
        "step": step,
        "sentence": speak.sentence(working.sentence(step)),
        "token": Link(puzzle.id, puzzle.write([board]), view).token(),
    }
