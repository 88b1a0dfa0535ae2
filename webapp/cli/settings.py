"""The settings from the environment, refused in words if they are malformed."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from solvers.core.message import InputError, say
from webapp.settings import Settings, variable


def check_setting(settings: Settings, name: str, read: Callable[[str], object], like: str) -> None:
    """`read` raises ValueError. The value is not repeated, since it may hold a password."""
    try:
        if value := getattr(settings, name):
            read(value)
    except ValueError:
        raise InputError(say("cli.bad-setting", name=variable(name), example=like)) from None


def read_public_url(url: str) -> None:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url) or urlsplit(url).port == 0:
        raise ValueError(url)


def link_settings() -> Settings:
    """Only what a link depends on is checked."""
    settings = Settings.from_environment()
    check_setting(settings, "public_url", read_public_url, "https://example.org/grid")
    return settings
