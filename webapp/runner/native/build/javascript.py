"""JavaScript, run by Node."""

import re
from pathlib import Path

from solvers.core.message import InputError
from webapp.runner.native.build import system
from webapp.runner.native.build.program import Program
from webapp.runner.native.build.tools import compile_error, run_tool, saved, supplied, tool

JUDGE_STACK_KB = 65536
ENVIRONMENT = {"FORCE_COLOR": "0"}
"""Turns colour off. Where it is forced on, `console.log` wraps every number in escape codes."""
MODULE_SYNTAX = re.compile(r"^\s*(?:import|export)\b", re.MULTILINE)


def build(text: str, folder: Path) -> Program:
    """Build the source as a CommonJS script if it parses as one, and otherwise as an ES module."""
    node = tool("node")
    path = saved(text, folder / "main.cjs")
    checked = run_tool(folder, node, "--check", "main.cjs")
    if checked.succeeded:
        return program(node, path, folder)
    try:
        return build_module(text, folder)
    except InputError:
        if MODULE_SYNTAX.search(text):
            raise
        raise compile_error(checked.output) from None


def build_module(text: str, folder: Path) -> Program:
    node = tool("node")
    path = saved(text, folder / "main.mjs")
    checked = run_tool(folder, node, "--check", "main.mjs")
    if not checked.succeeded:
        raise compile_error(checked.output)
    return program(node, path, folder)


def program(node: str, path: str, folder: Path) -> Program:
    """Make the Node command, with a deep stack. `--stack-size` only tells Node when to raise a
    RangeError, so the real stack must be bigger, or a deep recursion kills the process silently."""
    start = (node, "--require", supplied("as_on_linux.cjs", folder))
    command: tuple[str, ...]
    if system.PLATFORM == "win32":
        command = (*start, supplied("in_worker.cjs", folder), path, str(JUDGE_STACK_KB))
    else:
        stack_kb = min(JUDGE_STACK_KB, system.allowed_stack_bytes() // 1024 * 7 // 8)
        command = system.with_stack_raised(*start, f"--stack-size={stack_kb}", path)
    return Program(command, ENVIRONMENT, language="javascript")
