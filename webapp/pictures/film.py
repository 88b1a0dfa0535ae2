"""Turn a Scene into frames, called stills: what is where at each step, with no pixels yet."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from solvers.core.attempt import Attempt
from solvers.core.grid import Cell, Path
from solvers.core.message import Message, say
from solvers.core.method import FIRST_CODE, Moment, Working
from solvers.core.puzzle import Puzzle
from solvers.core.scene import Layer, Scene
from webapp.pictures.strokes import Strokes


class Still(NamedTuple):
    """One frame. `taken` has every cell whose item has been picked up or opened by this step."""

    step: int
    heat: Mapping[Cell, int]
    taken: Collection[Cell]
    here: Cell | None
    heading: int | None
    sentences: Sequence[Message]
    counts: Mapping[str, int] = {}
    queue: Sequence[Cell] = ()
    lit: Collection[Cell] = ()
    looked: Sequence[Cell] = ()


class PathFilm:
    """The frames of the solver's path or, given an `attempt`, of the learner's path or marks."""

    def __init__(
        self,
        puzzle: Puzzle,
        scene: Scene,
        layer: Layer | None,
        with_path: bool,
        attempt: Attempt | None = None,
    ) -> None:
        self.puzzle, self.scene, self.layer, self.attempt = puzzle, scene, layer, attempt
        self.cells = scene.path.cells()
        self.last_step = len(scene.path.moves)
        self.strokes = Strokes(scene.path if with_path else Path())
        self.top_heat = max(scene.heat(layer, self.cells).values(), default=1) if layer else 0
        self.heat_name = say(f"{puzzle.id}.layer.{layer.id}") if layer and not attempt else None

    def at(self, step: int) -> Still:
        scene, marker, walked = self.scene, self.scene.board.marker, self.cells[: step + 1]
        heat = scene.heat(self.layer, walked) if self.layer else {}
        if self.attempt and not walked:
            heat = dict.fromkeys(filter(scene.board.holds, self.attempt.cells), 0)
        heading = marker and scene.path.heading_at(step, marker.heading)
        story = scene.story
        told = [story.reasons[ord(code) - FIRST_CODE] for code in story.codes[step : step + 1]]
        ending = [story.ending] if story.ending and step == self.last_step else []
        taken = {self.cells[event] for event in scene.events if event <= step}
        here = walked[-1] if walked else marker and marker.cell
        return Still(step, heat, taken, here, heading, told + ending)


class WorkingFilm:
    """The frames of a method's code as it runs. It is quickest when they are asked for in order."""

    attempt = None
    strokes = Strokes(Path())

    def __init__(self, puzzle: Puzzle, scene: Scene, working: Working) -> None:
        self.puzzle, self.scene, self.working = puzzle, scene, working
        self.last_step = len(working.codes) - 1
        self.moment = Moment(scene.board, working).go_on_to(self.last_step)
        self.top_heat = max(self.moment.stood_on.values())
        self.heat_name: Message | None = say(f"{puzzle.id}.working.heat")

    def at(self, step: int) -> Still:
        working = self.working
        if step < self.moment.step:
            self.moment = Moment(self.scene.board, working)
        now, act, cell = self.moment.go_on_to(step), working.act(step), working.cells[step]
        sentences = [working.sentence(step)]
        if step == self.last_step and not working.is_whole:
            sentences = [say("working.cut", n=f"{len(working.codes):,}")]
        return Still(
            step,
            now.stood_on,
            now.taken,
            now.here,
            now.heading,
            sentences,
            {counter: now.counts[counter] for counter in working.method.counters},
            now.queue,
            {*now.parked} | ({cell} - {now.here} if act.effect == "point" else set()),
            now.looked,
        )


Film = PathFilm | WorkingFilm
