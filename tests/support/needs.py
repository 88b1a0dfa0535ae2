"""Tests of compilers and PostgreSQL are skipped where those are missing, but never in CI."""

import os

import pytest


def need(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
