"""What the group's table is told of one link."""

import pytest

from tests.support.grids import CORRIDOR, ROOM
from tests.support.links import link, number, output


def cases_of(client, **view):
    address = "http://localhost" + link(CORRIDOR + ROOM + CORRIDOR, challenge=True, **view)
    return client.post("/ui/review", json={"text": address}).json["cases"]


@pytest.mark.parametrize(
    ("attempts", "statuses"),
    [
        ({"2": output("3\n10\n3\n")}, ["right", "right", "right"]),
        ({"1": output("3 9 4")}, ["right", "wrong", "wrong"]),
        ({"1": output("3 9 3"), "2": number(10)}, ["right", "right", "right"]),
        ({"1": output("3 10 4"), "2": output("3 10 3")}, ["right", "right", "unknown"]),
        ({"1": output("hello")}, ["unknown", None, None]),
    ],
)
def test_each_case_is_marked_by_its_own_attempt_or_else_by_an_output(client, attempts, statuses):
    assert [case["status"] for case in cases_of(client, attempts=attempts)] == statuses


@pytest.mark.parametrize(
    ("revealed", "expected"), [([2, "3", True, 9], [False, True, False]), ("1", [False] * 3)]
)
def test_a_link_opens_whatever_it_says_was_revealed(client, revealed, expected):
    assert [case["revealed"] for case in cases_of(client, revealed=revealed)] == expected
