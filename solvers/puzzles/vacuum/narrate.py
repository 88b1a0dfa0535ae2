"""Describe where the cells that a program marked first differ from those that the robot cleans."""

from collections.abc import Sequence

from solvers.core.attempt import Finding
from solvers.core.grid import Cell
from solvers.core.message import Message, say


def word_run(finding: Finding, marked: Sequence[Cell]) -> tuple[Cell | None, list[Message]]:
    cell, step = finding.cell, finding.step
    hints = [hint for hint in (finding.rule, finding.remedy) if hint]
    if not (marked and cell):
        return cell, [say("vacuum.run.nothing"), *hints]
    if finding.stops_short:
        return marked[-1], [say("vacuum.run.stops", cell=marked[-1]), *hints]
    if not step:
        return cell, [say("vacuum.run.first", cell=cell), *hints]
    return cell, [say("vacuum.run.next", before=marked[step - 1], cell=cell), *hints]
