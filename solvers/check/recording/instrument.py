"""Rewriting a Python program to report its indexing, with the same line numbers and behaviour."""

import ast
from copy import deepcopy
from typing import Literal

from solvers.check.recording.data import Site

BEGIN, PAIR, KEY, LINE, LOOP = (f"_gridtrace_{n}" for n in ("begin", "pair", "key", "line", "loop"))
PURE_CALLS = {"int", "len", "min", "max", "abs"}


def instrument(source: str, with_lines: bool) -> tuple[ast.Module, list[Site]]:
    """Parse a program and add reporting calls; return the new tree and the sites that report.

    `a[i][j]` becomes `PAIR(site, a, i, j)[i][j]`, which reports even a pair that then crashes, and
    `s.add(x)` becomes `s.add(KEY(site, x))`. `with_lines` also reports each statement's line.
    """
    tree = ast.parse(source, "main.py")
    wrapper = Wrapper(filled_names(tree))
    wrapper.visit(tree)
    for node in list(ast.walk(tree)) if with_lines else ():
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                setattr(node, field, [one for line in block for one in announced(line)])
    start = next((at for at, one in enumerate(tree.body) if not must_lead(one)), None)
    if start is not None:
        tree.body.insert(start, statement(call(BEGIN, tree.body[start])))
    return tree, wrapper.sites


def must_lead(node: ast.stmt) -> bool:
    """Whether nothing may be inserted before this statement: a docstring or `__future__` import."""
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or (isinstance(node, ast.ImportFrom) and node.module == "__future__")


def announced(node: ast.stmt) -> list[ast.stmt]:
    return [node] if must_lead(node) else [statement(call(LINE, node, node.lineno)), node]


def statement(value: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(value), value)


def call(name: str, place: ast.AST, *arguments: ast.expr | int) -> ast.expr:
    given = [
        ast.copy_location(ast.Constant(one), place) if isinstance(one, int) else one
        for one in arguments
    ]
    function = ast.copy_location(ast.Name(name, ast.Load()), place)
    return ast.copy_location(ast.Call(function, given, []), place)


def name_of(node: ast.expr) -> str:
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def filled_names(tree: ast.Module) -> set[str]:
    """Return the names of the sets, dicts and flat lists that may record visited cells. A list that
    is appended to counts only if it is also searched with `in`, which a queue is not."""
    filled, appended, searched = set(), set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(owner, _, ast.Store()) | ast.Call(ast.Attribute(owner, "add")):
                filled.add(name_of(owner))
            case ast.Call(ast.Attribute(owner, "append")):
                appended.add(name_of(owner))
            case ast.Compare(_, [ast.In() | ast.NotIn()], [owner]):
                searched.add(name_of(owner))
    return (filled | (appended & searched)) - {""}


def can_repeat(index: ast.expr) -> bool:
    """Whether an index expression is safe to evaluate twice."""
    return not any(
        isinstance(node, ast.Slice | ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await)
        or (isinstance(node, ast.Call) and ast.unparse(node.func) not in PURE_CALLS)
        for node in ast.walk(index)
    )


class Wrapper(ast.NodeTransformer):
    def __init__(self, filled: set[str]) -> None:
        self.filled = filled
        self.sites: list[Site] = []

    def site(self, node: ast.expr, array: str, writes: bool) -> int:
        kind: Literal["read", "write"] = "write" if writes else "read"
        self.sites.append(Site(node.lineno, array, kind))
        return len(self.sites) - 1

    def keyed(self, key: ast.expr, array: str, writes: bool) -> ast.expr:
        """Wrap a subscript or set element in a KEY call. Two sites are added: given three numbers,
        the first site reports the first two, and the second site the last two."""
        site = self.site(key, array, writes)
        self.site(key, f"{array}[]", writes)
        return call(KEY, key, site, key)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        chain = [node]
        while isinstance(chain[0].value, ast.Subscript):
            chain.insert(0, chain[0].value)
        array, writes = name_of(chain[0].value), isinstance(node.ctx, ast.Store)
        base = self.visit(chain[0].value)
        for at in range(len(chain) - 1):
            pair = chain[at].slice, chain[at + 1].slice
            if all(map(can_repeat, pair)):
                site = self.site(node, array + "[]" * at, writes)
                base = call(PAIR, node, site, base, *deepcopy(pair))
        chain[0].value = base
        is_key = array in self.filled or isinstance(node.slice, ast.Tuple)
        is_key = is_key and len(chain) == 1 and can_repeat(node.slice)
        for link in chain:
            link.slice = self.visit(link.slice)
        if is_key:
            node.slice = self.keyed(node.slice, array, writes)
        return node

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        self.generic_visit(node)
        self.sites += Site(node.lineno, "", "enter"), Site(node.lineno, "", "turn")
        node.body.insert(0, statement(call(LOOP, node, len(self.sites) - 1)))
        return [statement(call(LOOP, node, len(self.sites) - 2)), node]

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Attribute(owner, "add" | "append" | "get" as method), [key, *_]):
                if name_of(owner) in self.filled and not isinstance(key, ast.Starred):
                    node.args[0] = self.keyed(key, name_of(owner), method != "get")
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Compare(key, [ast.In() | ast.NotIn()], [owner]):
                if name_of(owner) in self.filled or isinstance(key, ast.Tuple):
                    node.left = self.keyed(key, name_of(owner), writes=False)
        return node
