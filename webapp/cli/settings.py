"""Validating the settings from the environment, with a readable error for a malformed one."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from solvers.core.message import InputError, say
from webapp.settings import Settings, variable


def check_setting(settings: Settings, name: str, read: Callable[[str], object], like: str) -> None:
    """Raise InputError if `read` raises ValueError on the setting. The error shows the example
    `like`, and never the value, which may hold a password."""
    try:
        if value := getattr(settings, name):
            read(value)
    except ValueError:
        raise InputError(say("cli.bad-setting", name=variable(name), example=like)) from None


def read_public_url(url: str) -> None:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url) or urlsplit(url).port == 0:
        raise ValueError(url)


def link_settings() -> Settings:
    """Load the settings, validating only `public_url`, which is all that a link depends on."""
    settings = Settings.from_environment()
    check_setting(settings, "public_url", read_public_url, "https://example.org/grid")
    return settings
