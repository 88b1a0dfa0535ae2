"""Links that users made with a release open, whole."""

import sqlite3
from contextlib import closing

import pytest

from solvers.core.limits import MAX_WEB_TEXT
from tests.support.released import DATABASES, LINKS
from webapp.links.token import open_token

SAMPLES = [sample | {"release": release} for release in LINKS for sample in LINKS[release]]
STORED = [sample for sample in SAMPLES if "short" in sample]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda one: f"{one['release']} {one['token'][:6]}")
def test_a_released_token_gives_its_text_and_view(sample):
    link = open_token(sample["token"], MAX_WEB_TEXT)
    assert link.text == sample["text"]
    if "shows" in sample:
        return  # Its view is tested in the browser.
    assert (link.view.case, link.view.step, link.view.challenge) == (
        sample.get("case", 1),
        sample.get("step"),
        sample.get("challenge", False),
    )


@pytest.mark.parametrize("sample", STORED, ids=lambda sample: sample["short"])
def test_a_released_database_opens_and_the_same_link_keeps_its_id(sample, client, sqlite_url):
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as database:
        database.executescript(DATABASES[sample["release"]])
    path = f"/s/{sample['short']}"
    assert sample["token"] in client.get(path).text
    assert client.get(f"{path}.txt").text == sample["text"]
    again = client.post("/api/v1/links", json={"text": sample["token"]}).json
    assert again["short_url"].endswith(path)
