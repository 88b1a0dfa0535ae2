"""Run the user's program on the inputs that the check engine asks for, a few at a time."""

import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

from solvers.check.runs import Ask
from solvers.check.trials import Execution, Input
from solvers.core.message import Message, say
from solvers.core.puzzle import Puzzle
from webapp.runner.native.process import Runner

WORKERS = min(4, os.cpu_count() or 1)
BRIEF_SECONDS = 0.2
"""A brief run's time limit is this plus twice the time that the program takes to start."""


class Driver:
    def __init__(
        self, puzzle: Puzzle, runner: Runner, seconds: float, tell: Callable[[Message], None]
    ) -> None:
        self.puzzle, self.runner, self.seconds = puzzle, runner, seconds
        self.tell = tell
        self.startup: float | None = None
        self.stage = ""

    def __call__(self, ask: Ask) -> list[Execution]:
        if ask.stage != self.stage:
            self.stage = ask.stage
            self.tell(say(f"check.stage.{ask.stage}"))
        seconds = self.seconds
        if ask.brief and self.startup is not None:
            seconds = min(seconds, BRIEF_SECONDS + 2 * self.startup)
        cancelled, waiting, results = threading.Event(), iter(ask.inputs), []
        running = deque[Future[tuple[Execution, float]]]()

        def run(boards: Input) -> tuple[Execution, float]:
            return self.runner.run(self.puzzle.write(boards), seconds, cancelled)

        with ThreadPoolExecutor(WORKERS) as pool:
            try:
                for boards in ask.inputs:
                    more = islice(waiting, WORKERS + 1 - len(running))
                    running.extend(pool.submit(run, one) for one in more)
                    result, taken = running.popleft().result()
                    results.append(result)
                    if self.startup is None and result.ending == "exited":
                        self.startup = taken
                    if ask.enough(boards, result):
                        break
            finally:
                cancelled.set()
                pool.shutdown(cancel_futures=True)
        return results
