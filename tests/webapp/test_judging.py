"""Which mistakes the page is told that a hand trace is consistent with."""

import pytest

BUILDING = {"rows": ["********", "..$A.$**", "*****B$*", "*$*a.**.", "****.***"]}


def mistakes_for(client, attempt):
    body = {"puzzle": "keys", "boards": [BUILDING], "attempt": attempt | {"final": True}}
    reply = client.post("/ui/judge", json=body).json
    assert reply["status"] == "wrong"
    return {mistake["id"] for mistake in reply["mistakes"]}


@pytest.mark.parametrize(
    "cells", [[[1, 2], [1, 5], [2, 5]], [[1, 2], [1, 5], [3, 1]], [[1, 0], [1, 5]]]
)
def test_a_mistake_that_does_not_give_the_marks_is_not_named(client, cells):
    assert mistakes_for(client, {"mode": "marks", "cells": cells}) == set()


def test_a_mistake_that_gives_the_marks_is_named(client):
    named = mistakes_for(client, {"mode": "marks", "cells": [[1, 0], [1, 1], [1, 2]]})
    assert "one-entrance-only" in named
    assert named <= {"one-entrance-only", "stops-on-item", "door-never-retried"}


def test_a_range_of_answers_is_no_reproduction(client):
    """Searching again counts the first document twice or three times, and never gives 6."""
    assert mistakes_for(client, {"mode": "number", "number": "6"}) == set()
