"""The private JSON that the page draws from. static/js/shared/types.js has the same shapes."""

from solvers.attempts.compare import Verdict
from solvers.attempts.mistakes import distinguishing_board
from solvers.core.attempt import Attempt, Mistake
from solvers.core.grid import Board, Path
from solvers.core.message import Message
from solvers.core.puzzle import Puzzle
from solvers.core.scene import Note, Scene
from solvers.paste.cases import Paste
from webapp.i18n.speaker import Speaker
from webapp.links.token import Link
from webapp.links.view import View
from webapp.replies.api import Json, answers_reply
from webapp.replies.mistakes import mistakes_data


def board_data(board: Board) -> Json:
    return board._asdict() | {"marker": board.marker._asdict() if board.marker else None}


def puzzle_data(puzzle: Puzzle, speak: Speaker) -> Json:
    def own(name: str) -> str:
        return speak(f"{puzzle.id}.{name}")

    return {
        "id": puzzle.id,
        "tiles": [tile._asdict() | {"name": own(f"tile.{tile.id}")} for tile in puzzle.tiles],
        "scored": puzzle.scored,
        "toggles": puzzle.toggles,
        "hasMarker": puzzle.has_marker,
        "hasRing": puzzle.has_ring,
        "walled": puzzle.walled,
        "counted": puzzle.format.counted,
        "methods": [{"id": one.id, "name": own(f"method.{one.id}")} for one in puzzle.methods],
        "words": {
            name: own(name)
            for name in ("title", "question", "unit", "unreached", "trace-help", "mark-help")
        }
        | {"premise": " ".join(speak.series(f"{puzzle.id}.premise"))}
        | {name: own(name) if puzzle.methods else "" for name in ("view.path", "view.working")}
        | {"marker": own("marker") if puzzle.has_marker else ""}
        | {name: own(name) if puzzle.toggles else "" for name in ("toggles", "held")},
        "examples": [
            {
                "id": name,
                "name": own(f"example.{name}"),
                "lesson": own(f"example.{name}.lesson"),
                "board": board_data(board),
                "method": puzzle.example_methods.get(name),
            }
            for name, board in puzzle.examples().items()
        ],
    }


def sentence_data(message: Message, speak: Speaker) -> list[Json]:
    return [part._asdict() for part in speak.sentence_parts(message)]


def note_data(note: Note, speak: Speaker) -> Json:
    return {"cell": note.cell, "text": speak("note.clauses", clauses=note.clauses), "lit": note.lit}


def scene_data(scene: Scene, puzzle: Puzzle, speak: Speaker) -> Json:
    story = scene.story
    return {
        "start": scene.path.start,
        "moves": scene.path.moves,
        "codes": story.codes,
        "reasons": list(map(speak.sentence, story.reasons)),
        "ending": speak.sentence(story.ending) if story.ending else "",
        "layers": [
            layer._asdict() | {"name": speak(f"{puzzle.id}.layer.{layer.id}")}
            for layer in scene.layers
        ],
        "events": scene.events,
        "summary": list(map(speak.word, scene.summary)),
        "flagged": scene.flagged,
        "notes": [note_data(note, speak) for note in scene.notes],
        "solved": scene.solved,
    }


def solution_data(paste: Paste, index: int, speak: Speaker, overview: Scene | None = None) -> Json:
    scene = overview or paste.puzzle.solve(paste.boards[index])
    return answers_reply(paste, speak) | {
        "boards": list(map(board_data, paste.boards)),
        "stated": [case.stated for case in paste.cases],
        "index": index,
        "scene": scene_data(scene, paste.puzzle, speak),
        "isOverview": overview is not None,
    }


def trial_link(puzzle: Puzzle, board: Board, challenge: bool = False) -> Link:
    return Link(puzzle.id, puzzle.write([board]), View(challenge=challenge))


def verdict_data(verdict: Verdict, puzzle: Puzzle, board: Board, speak: Speaker) -> Json:
    finding, attempt = verdict.finding, verdict.attempt
    hints = (finding.where, finding.rule, finding.remedy)
    shown = [cell for cell in dict.fromkeys(attempt.cells) if board.depth(cell) >= -1]
    path = attempt.path_on(board)
    telling = distinguishing_board(puzzle, verdict.mistakes)
    return {
        "status": finding.status,
        "index": verdict.case_index,
        "kind": attempt.kind,
        "reading": " ".join(map(speak.sentence, verdict.how)),
        "hints": [sentence_data(hint, speak) for hint in hints if isinstance(hint, Message)],
        "step": finding.step,
        "cell": finding.cell,
        "stopsShort": finding.stops_short,
        "expected": finding.expected,
        "missed": finding.missed,
        "extra": finding.extra,
        "lit": finding.lit,
        "cells": () if path.start and len(path.moves) + 1 == len(attempt.cells) else shown,
        "scene": scene_data(puzzle.replay(board, path), puzzle, speak) if path.start else None,
        "mistakes": mistakes_data(puzzle, verdict.mistakes, speak),
        "searched": verdict.searched,
        "telling": telling
        and {
            "token": trial_link(puzzle, telling, challenge=True).token(),
            "size": f"{telling.height}×{telling.width}",
        },
    }


def figure_data(puzzle: Puzzle, scene: Scene, speak: Speaker) -> Json:
    """A still board, for the pages around the playground."""
    return {
        "puzzle": puzzle.id,
        "board": board_data(scene.board),
        "scene": scene_data(scene, puzzle, speak),
    }


def exhibit_data(puzzle: Puzzle, mistake: Mistake, speak: Speaker) -> Json:
    """A mistake on its tiny board, beside the right rule. Where the rules prescribe a path,
    the wrong one is drawn; elsewhere, the cells that the mistake reaches."""
    board = mistake.witness
    outcome = mistake.variants[0](board)
    assert outcome is not None
    path = Path.through(outcome.cells) if puzzle.has_marker else Path()
    finding = puzzle.assess(board, Attempt("marks", outcome.cells), partial=False)
    marks = {
        "chosen": () if path.start else outcome.cells,
        "missed": finding.missed,
        "extra": finding.extra,
    }
    wrong = figure_data(puzzle, puzzle.replay(board, path), speak) | {"marks": marks}
    [words] = mistakes_data(puzzle, [mistake.id], speak)
    return words | {
        "right": puzzle.answer(board),
        "wrong": outcome.answer,
        "toggles": board.toggles,
        "token": trial_link(puzzle, board, challenge=True).token(),
        "figures": [figure_data(puzzle, puzzle.solve(board), speak), wrong],
    }
