"""The samples in tests/released/, by release."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "released"


def samples(name):
    paths = sorted(FOLDER.glob(f"*/{name}"))
    return {path.parent.name: path.read_text(encoding="utf-8") for path in paths}


LINKS = {release: json.loads(text) for release, text in samples("links.json").items()}
DATABASES = samples("links.sql")
BROWSERS = {release: json.loads(text) for release, text in samples("browser.json").items()}
