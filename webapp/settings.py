"""Every setting, in one place. Each comes from the environment as GRIDTRACE_<NAME>."""

import os
from dataclasses import dataclass, fields
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8000

PACKAGE = Path(__file__).parent
ASSETS = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parent
"""A wheel holds static/ and templates/ inside the package; a checkout has them beside it."""


@dataclass(frozen=True)
class Settings:
    database_url: str = ""
    """Where short links are kept. Empty means SQLite in the user's data folder."""
    public_url: str = ""
    """The base of links, with any path prefix. Empty means the address being served."""
    trusted_proxy: str = ""
    """The address of the one proxy whose X-Forwarded-For header is trusted."""
    link_rate: str = "600 per minute"
    picture_rate: str = "300 per minute"

    @classmethod
    def from_environment(cls) -> "Settings":
        given = {field.name: os.environ.get(variable(field.name), "") for field in fields(cls)}
        return cls(**{name: value.strip() for name, value in given.items() if value.strip()})

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url).path.rstrip("/")

    def base_url(self, port: int | str = DEFAULT_PORT) -> str:
        return self.public_url.rstrip("/") or f"http://{DEFAULT_HOST}:{port}"


def variable(name: str) -> str:
    return f"GRIDTRACE_{name.upper()}"


def default_database() -> Path:
    return user_data_path("gridtrace", appauthor=False) / "links.sqlite3"
