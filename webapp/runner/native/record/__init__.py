"""Record which cells a program touches, by running an instrumented copy of it.

The verdict never depends on the copy, so whatever goes wrong with it means only that there is no
recording."""

import threading
from pathlib import Path

from solvers.check.recording import python_script
from solvers.check.recording.data import Recording
from solvers.check.trials import Execution
from solvers.core.message import InputError
from webapp.runner.native.build import Program, build_text
from webapp.runner.native.build.python import with_judges_stdin
from webapp.runner.native.build.tools import saved, supplied, support_text
from webapp.runner.native.process import Runner
from webapp.runner.native.record import notes
from webapp.runner.native.record.grammars import GRAMMARS
from webapp.runner.native.record.instrument import instrument

Recorded = tuple[Execution, Recording]

EXTRA_SECONDS = 2
"""Added to the copy's time limit, because recording slows it down."""


def record(program: Program, text: str, seconds: float, folder: Path) -> Recorded | None:
    """Build a recording copy in `folder` and run it on `text`. None if it can't be recorded."""
    try:
        if program.language == "python":
            return record_python(program, text, seconds, folder.absolute())
        if program.language in GRAMMARS:
            return record_with_notes(program, text, seconds, folder)
    except (InputError, OSError, ValueError):
        pass
    return None


def record_python(program: Program, text: str, seconds: float, folder: Path) -> Recorded:
    """Record a Python program. The copy is also named main.py, so that tracebacks read alike."""
    script = saved(with_judges_stdin(program.source), folder / "script" / "main.py")
    path = folder / "recording"
    launcher = f"from {python_script.__name__} import run_script\nrun_script{script, str(path)!a}\n"
    result = run(build_text(launcher, ".py", folder), {}, text, seconds)
    return result, python_script.read_recording(path.read_text(encoding="utf-8"))


def record_with_notes(program: Program, text: str, seconds: float, folder: Path) -> Recorded:
    source, sites, accesses = instrument(program.source, GRAMMARS[program.language])
    copy, path = with_runtime(program, source, folder), folder.absolute() / "notes"
    notes.make_empty(path)
    result = run(copy, {notes.VARIABLE: str(path)}, text, seconds)
    return result, notes.read_notes(path, sites, accesses)


def with_runtime(program: Program, source: str, folder: Path) -> Program:
    def runtime(name: str) -> str:
        return support_text(name).replace("MOST_NOTES", str(notes.MOST_NOTES))

    if program.language == "javascript":
        copy = build_text(source, program.suffix, folder)
        at, loaded = copy.command.index("--require"), supplied("notes.cjs", folder.absolute())
        return copy._replace(command=(*copy.command[:at], "--require", loaded, *copy.command[at:]))
    if program.language == "java":
        return build_text(source + runtime("notes.java"), program.suffix, folder)
    return build_text(runtime("notes.h") + source, program.suffix, folder)


def run(copy: Program, variables: dict[str, str], text: str, seconds: float) -> Execution:
    with Runner(copy.command, {**copy.environment, **variables}) as runner:
        result, _ = runner.run(text, seconds + EXTRA_SECONDS, threading.Event())
    return result
