"""How many mechanically broken programs the hunt catches."""

import ast
import copy
from itertools import islice
from pathlib import Path

import click

from solvers.check.engine import drive
from solvers.check.hunt import hunt, small_boards
from solvers.check.runs import BY_HAND, Budget, RunCache
from solvers.paste.read import read_paste
from solvers.puzzles.registry import PUZZLES
from tests.benchmarks.tables import header, row
from tests.support.in_process import Program
from tests.support.programs import PROGRAMS, puzzle_of

SWAPS = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn,
    ast.NotIn: ast.In, ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And,
    ast.Break: ast.Continue, ast.Continue: ast.Break,
}  # fmt: skip
TWINS = [("row", "column"), ("r", "c"), ("height", "width"), ("down", "right")]
NAMES = dict(TWINS) | {second: first for first, second in TWINS}


def replacements(node):
    if type(node) in SWAPS:
        yield SWAPS[type(node)]()
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)) if value < 1000:
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(str(value)) if len(value) == 1:
            yield from (ast.Constant(chr(ord(value) + change)) for change in (1, -1))
        case ast.Name(name, ast.Load()) if name in NAMES:
            yield ast.Name(NAMES[name], ast.Load())
        case ast.BoolOp(op, values):
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield ast.BoolOp(op, rest) if len(rest) > 1 else rest[0]
        case ast.Assign() | ast.AugAssign() | ast.If() | ast.Return() | ast.Expr(ast.Call()):
            yield ast.Pass()
        case ast.While(test, body):  # A loop with a cap on its turns.
            for cap in ("height * width", "1000"):
                capped = ast.parse(f"for _ in range({cap}):\n if not ({ast.unparse(test)}): break")
                capped.body[0].body += body
                yield capped.body[0]


def mutants_of(source):
    tree = ast.parse(source)
    for parent in ast.walk(tree):
        for field, value in ast.iter_fields(parent):
            children = value if isinstance(value, list) else [value]
            for at, child in enumerate(children):
                for other in replacements(copy.copy(child)) if isinstance(child, ast.AST) else ():
                    changed = [*children[:at], other, *children[at + 1 :]]
                    setattr(parent, field, changed if isinstance(value, list) else other)
                    yield ast.unparse(tree)
                    setattr(parent, field, value)


def is_caught(program, budget):
    return bool(drive(hunt(RunCache(program.puzzle, 1, budget)), program.answer))


@click.command()
@click.option("--cases", type=Path, help="A folder of more inputs (*.in) that may expose a mutant.")
@click.option("--show", is_flag=True, help="Print the changed lines of what was missed.")
def mutants(cases, show):
    """Break the right Python programs in small ways. A mutant counts if any input exposes it: the
    hunt's, the pasted rounds', 500 other random cases, or those of --cases."""
    files = [read_paste(path.read_text()) for path in sorted(cases.rglob("*.in"))] if cases else []
    header("Program", "Mutants", "Exposed by some input", "Caught by check", "Caught in round 1")
    for path in sorted(PROGRAMS.glob("*.py"), reverse=True):
        puzzle, source = PUZZLES[puzzle_of(path)], ast.unparse(ast.parse(path.read_text()))
        runs = RunCache(puzzle, 2, Budget())
        others = [*runs.files(islice(small_boards(runs, "others"), 500))]
        others += [paste.boards for paste in files if paste.puzzle is puzzle]
        others = [one for one in others if not any(map(puzzle.objections, one))]
        texts, exposed, checked, pasted = list(dict.fromkeys(mutants_of(source))), 0, 0, 0
        for text in texts:
            try:
                program = Program(puzzle, text)
            except SyntaxError:  # Such as a `nonlocal` whose variable was taken away.
                continue
            by_hand, by_check = is_caught(program, BY_HAND), is_caught(program, Budget())
            fails = (runs.trial(boards, program.run(boards)).failed for boards in others)
            if by_check or by_hand or any(fails):
                exposed, checked, pasted = exposed + 1, checked + by_check, pasted + by_hand
                if show and not (by_check and by_hand):
                    print(by_check, set(text.splitlines()) ^ set(source.splitlines()))
        row(path.name, len(texts), exposed, checked, pasted)
