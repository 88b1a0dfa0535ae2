"""The figures of the rules page: chosen steps of the robot's loop."""

from solvers.core.scene import Scene
from solvers.puzzles.vacuum.methods import LOOP
from solvers.puzzles.vacuum.rooms import EXAMPLES


def figures() -> list[tuple[Scene, int]]:
    room, long_room = EXAMPLES["backing-up"], EXAMPLES["many-moves"]
    working, long_working = LOOP.work_through(room), LOOP.work_through(long_room)
    backs = working.steps_that_say("vacuum.loop.back")
    steps = [
        working.steps_that_say("vacuum.loop.cleans")[0],
        next(at for at in working.steps_that_say("vacuum.loop.dirty") if at > 4),
        backs[0],
        len(working.codes) - 1,
    ]
    return [
        *((Scene(room, working=working), step) for step in steps),
        (Scene(long_room, working=long_working), len(long_working.codes) - 1),
    ]
