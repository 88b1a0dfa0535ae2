import json
import tempfile
import time
from pathlib import Path

import click

from solvers.paste.read import read_paste
from tests.benchmarks.tables import header, row
from tests.support.programs import BUGS, RIGHT_PROGRAMS, puzzle_of, with_bug
from tests.support.servers import gridtrace


@click.command()
def check():
    """How long `gridtrace check` takes on right and wrong programs, compiling included."""
    header("Program", "Bug", "Verdict", "Cells", "Time")
    programs = [(None, "AC", name, "", "") for name in RIGHT_PROGRAMS] + BUGS
    with tempfile.TemporaryDirectory() as folder:
        for mistake, _, name, right, wrong in programs:
            source = with_bug(Path(folder), name, right, wrong)
            started = time.perf_counter()
            reply = json.loads(
                gridtrace("check", puzzle_of(source), "--seed", 1, "--json", source).stdout
            )
            seconds = time.perf_counter() - started
            cells = sum(board.area for board in read_paste(reply["input"]).boards) if right else ""
            row(
                name,
                mistake or ("unlisted" if right else "none"),
                reply["verdict"],
                cells,
                f"{seconds:.1f} s",
            )
