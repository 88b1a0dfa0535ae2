"""The samples in tests/released/."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "released" / "d200df1"
LINKS = json.loads((FOLDER / "links.json").read_text(encoding="utf-8"))
DATABASE = (FOLDER / "links.sql").read_text(encoding="utf-8")
BROWSER = json.loads((FOLDER / "browser.json").read_text(encoding="utf-8"))
