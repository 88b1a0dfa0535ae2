"""The rules of docs/architecture.md, checked against the source."""

import posixpath
import re
from graphlib import TopologicalSorter

import pytest

from solvers.puzzles.registry import PUZZLES
from tests.support.sources import sources
from webapp.i18n.speaker import LANGUAGES, Speaker

SCRIPTS = {
    path.removeprefix("static/js/"): re.sub(r"/\*.*?\*/|(?<!\S)//[^\n]*", "", text, flags=re.DOTALL)
    for path, text in sources("static/js/**/*.js").items()
}
IMPORT = re.compile(r'^(?:import|export)\s+(?:([^;"]*?)\s+from\s+)?"([^"]+)";', re.MULTILINE)
LOADS_BUILT_FILE = re.compile(r'import\((?:`\$\{FOLDER\}|"\./codemirror)')

# The rest of model/ makes new boards, attempts and histories, which is the controllers' work.
READING_MODEL = tuple(
    f"model/{name}.js"
    for name in ("grid", "keystroke", "pastes", "timeline", "viewport", "working")
)
MAY_IMPORT = {
    "model/": ("model/",),
    "draw/": ("draw/", *READING_MODEL),
    "state/": ("state/", "model/", "boot.js"),
    "code/": ("code/", "boot.js"),
    "controllers/": (
        "controllers/",
        "state/",
        "model/",
        "code/runtime.js",
        "boot.js",
        "api.js",
        "storage.js",
    ),
    "input/": ("controllers/", "state/", "dom.js", "menus.js", *READING_MODEL),
    "views/": (
        "views/",
        "controllers/",
        "state/",
        "draw/",
        "code/editor.js",
        "boot.js",
        "dom.js",
        "menus.js",
        *READING_MODEL,
    ),
}
NETWORK = "fetch|XMLHttpRequest|sendBeacon|localStorage|sessionStorage"
MAY_NOT_USE = {
    "model/": f"{NETWORK}|document|window|location|matchMedia|Date|random|setTimeout",
    "draw/": f"{NETWORK}|window|location|matchMedia|getElementById|querySelector",
    "state/": f"{NETWORK}|document",
    "code/": "XMLHttpRequest|sendBeacon|localStorage|sessionStorage",
    "controllers/": "document|fetch|localStorage|sessionStorage",
    "input/": NETWORK,
    "views/": NETWORK,
}


def imports_of(script):
    """Each imported module's path, with the names that are taken from it."""
    folder = posixpath.dirname(script)
    return [
        (posixpath.normpath(posixpath.join(folder, target)), names)
        for names, target in IMPORT.findall(SCRIPTS[script])
    ]


def scripts_in(*folders):
    return [script for script in SCRIPTS if script.startswith(folders)]


def test_every_folder_of_scripts_has_rules():
    folders = {f"{script.partition('/')[0]}/" for script in SCRIPTS if "/" in script}
    assert folders == set(MAY_IMPORT) == set(MAY_NOT_USE)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_scripts_import_only_what_their_folder_may(folder):
    found = [(script, target) for script in scripts_in(folder) for target, _ in imports_of(script)]
    assert found, "The imports are no longer recognised."
    assert [pair for pair in found if not pair[1].startswith(MAY_IMPORT[folder])] == []


@pytest.mark.parametrize("folder", MAY_NOT_USE)
def test_scripts_do_not_get_round_their_imports_with_globals(folder):
    for script in scripts_in(folder):
        text = LOADS_BUILT_FILE.sub("", SCRIPTS[script]) if folder == "code/" else SCRIPTS[script]
        assert re.findall(rf"\b(?:{MAY_NOT_USE[folder]})\b|\bimport\(", text) == [], script


def test_views_and_input_cannot_change_the_state():
    """controllers/work.js is the other controllers' way to the history and the solver, so it
    has no event to report to."""
    for script in scripts_in("views/", "input/"):
        for target, names in imports_of(script):
            assert target != "controllers/work.js", script
            if target.startswith("state/"):
                assert not re.search(r"\b(update\w*|observe)\b|\*", names), script


def test_no_script_assigns_to_the_state():
    state = r"(?<![\w.])(?:state|sharing|checking|code)"
    assignment = rf"{state}(?:\.\w+|\[[^\]]*\])+\s*(?:[-+?|&]*=(?!=)|\+\+|--)|assign\({state}\b"
    for script in SCRIPTS.keys() - {"state/observe.js"}:
        assert re.findall(assignment, SCRIPTS[script]) == [], script


def test_scripts_import_no_cycle():
    graph = {script: [target for target, _ in imports_of(script)] for script in SCRIPTS}
    TopologicalSorter(graph).prepare()  # Raises CycleError, which names the cycle.


def outside_the_folder_of(puzzle):
    files = sources("solvers/**/*.py", "webapp/**/*.py", "webapp/**/*.po", "templates/**/*.html")
    files |= sources("static/**/*.js", "static/**/*.css", "static/*.svg")
    exempt = (f"solvers/puzzles/{puzzle.id}/", "solvers/puzzles/registry.py")
    return {path: text for path, text in files.items() if not path.startswith(exempt)}


# What a puzzle is about, beyond its id, title and tiles.
SUBJECTS = {"keys": ("building", "건물"), "vacuum": ("robot", "cleaned", "dirty", "로봇", "청소")}
# The same words, said of the keyboard, a mapping, the DOM and search engines.
OTHER_MEANINGS = re.compile(
    r"\.keys\(|_keys\b|Arrow keys|all the keys"
    r'|\bdocument(?=\.\w)|documentElement|name="robots"'
)


def words_of(puzzle):
    own_tiles = [tile for tile in puzzle.tiles if tile.shape not in ("solid", "empty")]
    codes = [f"{puzzle.id}.title", *(f"{puzzle.id}.tile.{tile.id}" for tile in own_tiles)]
    names = {Speaker(language)(code) for language in LANGUAGES for code in codes}
    return names | {puzzle.id, str(puzzle.judge.problem), *SUBJECTS.get(puzzle.id, ())}


def as_a_word(word):
    """Korean joins particles to a word. A word of one syllable also begins many others."""
    if word.isascii():
        return rf"(?<![a-z]){word}s?(?![a-z])"
    return rf"\b{word}" if len(word) > 1 else rf"\b{word}[이을은에과도의]?\b"


@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_no_puzzle_is_named_outside_its_folder(puzzle):
    # "Key" alone is too common a word to tell anything.
    words = {word for word in words_of(puzzle) if word.lower() != "key"}
    pattern = re.compile("|".join(map(as_a_word, words)), re.IGNORECASE)
    found = {
        path: named
        for path, text in outside_the_folder_of(puzzle).items()
        if (named := pattern.findall(OTHER_MEANINGS.sub("", text)))
    }
    assert found == {}


def test_no_tile_is_quoted_outside_its_puzzles_folder():
    """Letters, digits and the full stop have too many other uses to be looked for."""
    for puzzle in PUZZLES.values():
        for sign in re.findall(r"[^\w.]", puzzle.alphabet):
            quoted = re.compile(rf"""["'“]{re.escape(sign)}+["'”]""")
            files = outside_the_folder_of(puzzle)
            assert [path for path, text in files.items() if quoted.search(text)] == [], sign
