"""The right programs in tests/programs/, with a bug put in."""

from pathlib import Path

PROGRAMS = Path(__file__).parents[1] / "programs"
RIGHT_PROGRAMS = ["keys.py", "keys.cpp", "vacuum.py", "Vacuum.java"]

# The mistake, the verdict, the program, the right text, and what replaces it.
BUGS = [
    ("turns-right", "WA", "Vacuum.java", "3 * turn", "turn"),
    ("looks-ahead-first", "WA", "Vacuum.java", "turn = 1; turn <= 4", "turn = 0; turn < 4"),
    ("reverse-turns-around", "TLE", "Vacuum.java", "< 0) way = (", "< 0) way = robot.heading = ("),
    ("reverse-turns-around", "RE", "vacuum.py", "- right, heading)", "- right, heading ^ 2)"),
    ("cleaned-cell-blocks-reverse", "WA", "vacuum.py", '== "1"', '!= "0"'),
    ("counts-cells-again", "WA", "vacuum.py", "return clean(", "return 1 + clean("),
    ("east-west-swapped", "WA", "vacuum.py", "(0, 1), (1, 0), (0, -1)", "(0, -1), (1, 0), (0, 1)"),
    (
        "one-based-start",
        "WA",
        "vacuum.py",
        "clean(*start)",
        "clean(start[0] - 1, start[1] - 1, start[2])",
    ),
    ("recursion-limit", "RE", "vacuum.py", "sys.setrecursionlimit(100_000)", ""),
    ("height-width-swapped", "RE", "vacuum.py", "range(height)", "range(width)"),
    ("starting-keys-ignored", "WA", "keys.py", "keys.update(next(words))", "next(words)"),
    ("state-kept-between-cases", "WA", "keys.py", "keys.clear()", ""),
    ("too-slow", "TLE", "keys.py", " and tile not in keys:", ":"),
    (
        "door-never-retried",
        "WA",
        "keys.cpp",
        "parked[tile - 'A'].push_back({r, c});",
        "grid[r][c] = tile;",
    ),
    ("stops-on-item", "WA", "keys.cpp", "documents++;", "{ documents++; return; }"),
    (
        "border-door-no-entrance",
        "WA",
        "keys.cpp",
        "w - 1) visit",
        "w - 1) if (!isupper(grid[r][c])) visit",
    ),
    (None, "WA", "keys.py", "tile.islower() and", '"a" <= tile < "z" and'),
    (None, "WA", "vacuum.py", "print(1 + clean(*start))", "print(min(30, 1 + clean(*start)))"),
]


def puzzle_of(path):
    return "keys" if "keys" in path.name else "vacuum"


def with_bug(folder, name, right="", wrong="", saved_as=None, encoding="utf-8"):
    source = (PROGRAMS / name).read_text(encoding="utf-8")
    assert not right or source.count(right) == 1
    path = folder / (saved_as or name)
    path.write_text(source.replace(right, wrong), encoding=encoding)
    return path
