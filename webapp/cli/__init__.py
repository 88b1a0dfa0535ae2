"""The `gridtrace` command."""

import errno
import gc
import io
import os
import sys
import traceback
from contextlib import suppress

import click

from solvers.core.message import say
from webapp.cli.group import gridtrace
from webapp.cli.inputs import warn
from webapp.cli.status import BAD_INPUT, CLOSED_PIPE, CRASHED, INTERRUPTED


def main() -> None:
    """Run the command and exit. Status 1 is reserved for "wrong", so errors for which Python, Click
    or Rich would exit with 1 are given another status."""
    gc.freeze()  # What was imported is never garbage, and scanning it at exit is slow.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()  # If closed.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A CP949 console can't show every character.
            stream.reconfigure(errors="replace")
    try:
        status = run()
    except OSError as error:
        status = report(error)
    except Exception:
        with suppress(OSError):
            traceback.print_exc()
        status = CRASHED
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)


def run() -> int:
    try:
        status: int | None = gridtrace.main(
            prog_name="gridtrace", standalone_mode=False, windows_expand_args=False
        )
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except click.Abort:
        return INTERRUPTED
    except SystemExit as leaving:
        if leaving.code == 1:  # Click and Rich, on a closed pipe. Our commands return their status.
            return CLOSED_PIPE
        raise
    return status or 0


def report(error: OSError) -> int:
    """Report an OS error and return the exit status. Windows gives EINVAL for a closed pipe."""
    if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
        return CLOSED_PIPE
    with suppress(OSError, SystemExit):
        warn(say("cli.system-error", reason=error.strerror or str(error)))
    return BAD_INPUT
