"""What every puzzle must do, the toy maze included."""

from itertools import chain, islice
from random import Random

import pytest

import solvers
from solvers.core.attempt import Attempt
from solvers.paste.read import read_paste
from solvers.puzzles.registry import PUZZLES
from tests.maze import Maze
from tests.support.grids import BUILDING
from webapp.i18n.speaker import LANGUAGES, Speaker
from webapp.pictures.export import Picture, draw_picture
from webapp.replies import page_data


@pytest.fixture(params=[*PUZZLES.values(), Maze()], ids=lambda puzzle: puzzle.id)
def puzzle(request, monkeypatch):
    monkeypatch.setitem(PUZZLES, request.param.id, request.param)
    return request.param


def boards_of(puzzle):
    random = Random(5)
    small = [puzzle.small_board(random) for _ in range(40)]
    return [*puzzle.examples().values(), *puzzle.chosen_boards(), *small]


def test_what_is_written_reads_back_and_is_recognised(puzzle):
    boards = tuple(boards_of(puzzle))
    paste = read_paste(puzzle.write(boards))
    assert (paste.puzzle, paste.boards, paste.notices) == (puzzle, boards, ())


def test_the_solvers_own_path_is_right_and_always_the_same(puzzle):
    for board in boards_of(puzzle):
        scene = puzzle.solve(board)
        assert scene == puzzle.solve(board)
        assert len(scene.story.codes) == len(scene.path.cells())
        attempt = Attempt("walk", tuple(scene.path.cells()))
        assert puzzle.assess(board, attempt, partial=False).status == "right"


def test_an_overview_agrees_with_the_solution(puzzle):
    for board in boards_of(puzzle):
        if overview := puzzle.overview(board):
            scene = puzzle.solve(board)
            assert (overview.layers, overview.flagged) == (scene.layers, scene.flagged)
            assert overview.summary == scene.summary[: len(overview.summary)]


def test_a_replay_gives_nothing_away(puzzle):
    for board in puzzle.examples().values():
        path = puzzle.solve(board).path
        scene = puzzle.replay(board, path._replace(moves=path.moves[:2].upper()))
        assert len(scene.path.moves) == min(2, len(path.moves))
        assert (scene.solved, scene.summary, scene.flagged, scene.story.ending) == (
            False,
            (),
            (),
            None,
        )
        assert all(layer.kind != "stages" for layer in scene.layers)


def test_inputs_for_programs_are_legal_for_the_judge(puzzle):
    for board in (
        *boards_of(puzzle),
        *puzzle.first_round_boards(Random(1)),
        *chain(*puzzle.large_files(Random(1))),
    ):
        puzzle.check_marker(board)
        assert puzzle.objections(board) == []


@pytest.mark.parametrize("size", [(1, 1), (1, 7), (2, 2), (3, 3), (4, 4), (9, 2), (5, 30)])
def test_any_size_can_be_generated_and_the_seed_repeats_it(puzzle, size):
    for seed in range(20):
        board = puzzle.generate(Random(seed), *size)
        assert board == puzzle.generate(Random(seed), *size)
        assert read_paste(puzzle.write([board]), puzzle.id).boards == (board,)
        assert (board.height, board.width) == size


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_can_be_worded_and_drawn(puzzle, language):
    speak = Speaker(language)
    assert page_data.puzzle_data(puzzle, speak)["words"]["title"]
    for board in boards_of(puzzle):
        assert "{" not in "".join(
            page_data.scene_data(puzzle.solve(board), puzzle, speak)["reasons"]
        )
    for board in islice(puzzle.examples().values(), 2):
        assert draw_picture(puzzle, [board], 0, Picture("png")).startswith(b"\x89PNG")


@pytest.mark.parametrize("name", list(PUZZLES))
def test_real_puzzles_have_six_examples(name):
    assert len(set(PUZZLES[name].examples().values())) >= 6


def test_the_python_api():
    assert solvers.solve(BUILDING) == solvers.Result("keys", BUILDING, [4], [])
    with pytest.raises(solvers.InputError) as caught:
        solvers.solve(BUILDING.replace("a.$", "a#$"), puzzle="keys")
    assert (caught.value.code, caught.value.line, caught.value.column) == (
        "input.unknown-tile",
        4,
        5,
    )
