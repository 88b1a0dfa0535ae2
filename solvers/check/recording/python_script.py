"""Recording a Python program in an interpreter of its own, on that interpreter's input and output.

The driver calls `run_script(script, destination)` there, and `read_recording` on what it wrote.
"""

import atexit
import json
import os
import sys
from pathlib import Path
from types import ModuleType

from solvers.check.recording.data import Recording, Site
from solvers.check.recording.python import Recorder


class ScriptRecorder(Recorder):
    def __init__(self, source: str, destination: Path) -> None:
        super().__init__(source, detailed=False)
        self.destination = destination

    def save(self) -> None:
        self.destination.write_text(json.dumps(self.recording()), encoding="utf-8")

    def stop(self) -> None:
        """Save the recording and end the process. An exception would end only one thread, and a
        bare `except` would swallow it."""
        self.save()
        sys.stdout.flush()
        os._exit(0)


def run_script(script: str, destination: str) -> None:
    """Run a script and record it. The recording is saved at exit, which is after the program's
    threads have ended, and happens after an uncaught exception too."""
    recorder = ScriptRecorder(Path(script).read_text(encoding="utf-8"), Path(destination))
    atexit.register(recorder.save)
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(recorder.names, __file__=script)
    sys.argv = [script]
    exec(compile(recorder.tree, script, "exec"), vars(module))


def read_recording(text: str) -> Recording:
    sites, events, is_cut = json.loads(text)
    return Recording([Site(*site) for site in sites], list(map(tuple, events)), is_cut)
