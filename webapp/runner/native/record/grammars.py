"""What differs between the languages that tree-sitter parses for us."""

import re
from collections.abc import Callable
from typing import NamedTuple

import tree_sitter_c
import tree_sitter_cpp
import tree_sitter_java
import tree_sitter_javascript

from webapp.runner.native.build.program import Language


class Grammar(NamedTuple):
    load: Callable[[], object]
    prints: re.Pattern[str]
    """How a statement that prints to standard output begins."""
    getters: tuple[str, ...] = ()
    """Methods that take an index, as `[]` does."""
    setters: tuple[str, ...] = ()
    note: str = "gridtrace_note"
    note_both: str = ""
    """A function that records `i` and `j` at once, for a language in which `a[i][j]` throws for a
    bad `i` before it evaluates `j`."""
    has_constant_expressions: bool = False


C_PRINTS = re.compile(r"(std\s*::\s*)?((printf(_s)?|puts|putchar)\s*\(|cout\s*<<)")
JAVA_PRINTS = re.compile(r"(?!System\.err)[\w.\s]+\.\s*(print(ln|f)?|write)\s*\(")
JAVASCRIPT_PRINTS = re.compile(r"(console\s*\.\s*log|process\.stdout\.write)\s*\(")

GRAMMARS: dict[Language, Grammar] = {
    "c": Grammar(tree_sitter_c.language, C_PRINTS, has_constant_expressions=True),
    "cpp": Grammar(tree_sitter_cpp.language, C_PRINTS, ("at",), has_constant_expressions=True),
    "java": Grammar(
        tree_sitter_java.language,
        JAVA_PRINTS,
        getters=("charAt", "get"),
        setters=("setCharAt", "set"),
        note="GridtraceNotes.note",
        note_both="GridtraceNotes.noteBoth",
    ),
    "javascript": Grammar(tree_sitter_javascript.language, JAVASCRIPT_PRINTS, ("at", "charAt")),
}
