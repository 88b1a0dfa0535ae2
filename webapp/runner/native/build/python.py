"""Build Python, to be run by the same interpreter as gridtrace."""

import re
import sys
import warnings
from pathlib import Path

from webapp.runner.native.build import system
from webapp.runner.native.build.program import Program
from webapp.runner.native.build.tools import compile_error, saved, supplied

ENVIRONMENT = {"PYTHONIOENCODING": "utf-8", "PYTHON_COLORS": "0"}
"""What the program prints must be plain UTF-8, whatever the user has set for their terminal."""
STDIN_NAME = r"""(["'])(?:\.{0,2}/)*dev/stdin\1"""


def with_judges_stdin(text: str) -> str:
    """Rewrite paths such as "./dev/stdin" so that they open standard input, as on the judge.
    Windows has no such path, so there they become file descriptor 0."""
    name = "0" if system.PLATFORM == "win32" else r"\1/dev/stdin\1"
    return re.sub(rf"(?<!\w){STDIN_NAME}", name, text)


def build(text: str, folder: Path) -> Program:
    # The copy is UTF-8, whatever the original declared.
    text = re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, "main.py", "exec")
    except (SyntaxError, ValueError) as error:
        raise compile_error(f"{type(error).__name__}: {error}") from None
    python, path = (
        (sys.executable, "-X", "utf8"),
        saved(with_judges_stdin(text), folder / "main.py"),
    )
    command: tuple[str, ...]
    if system.PLATFORM in ("win32", "darwin"):
        # On these systems the main thread's stack size is fixed, so use a new thread.
        command = (*python, supplied("in_thread.py", folder), path, str(system.STACK_BYTES))
    else:
        command = system.with_stack_raised(*python, path)
    return Program(command, ENVIRONMENT, language="python")
