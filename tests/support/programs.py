"""The right programs in tests/programs/, with a bug put in."""

from pathlib import Path

PROGRAMS = Path(__file__).parents[1] / "programs"


def with_bug(folder, name, right="", wrong="", saved_as=None, encoding="utf-8"):
    source = (PROGRAMS / name).read_text(encoding="utf-8")
    assert not right or source.count(right) == 1
    path = folder / (saved_as or name)
    path.write_text(source.replace(right, wrong), encoding=encoding)
    return path
