import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from werkzeug.exceptions import TooManyRequests

from tests.support.grids import ROOM
from tests.support.servers import Server
from webapp.links.token import Link
from webapp.links.view import View
from webapp.routes import guarded
from webapp.server import workload
from webapp.server.queues import Lane, WaitingRoom
from webapp.server.workload import LARGE, MEDIUM, SMALL, TINY

BOARD = {"rows": ["111", "101", "111"], "marker": {"cell": [1, 1], "heading": 0}}
PICTURE = {"puzzle": "vacuum", "boards": [BOARD], "view": {}}


def building(side):
    return f"1\n{side} {side}\n" + ("." * side + "\n") * side + "0\n"


TWO_CASES = "2\n2 2\n..\n..\n0" + building(50).removeprefix("1")


def lanes_taken(client, monkeypatch, route, body):
    taken = []
    for most, lane in client.application.extensions["lanes"].items():
        monkeypatch.setattr(lane, "join", lambda _, most=most: taken.append(most) or ExitStack())
    assert client.post(route, json=body).status_code == 200
    return taken


@pytest.mark.parametrize(
    ("route", "body", "lane"),
    [
        ("/api/v1/solve", {"text": ROOM}, TINY),
        ("/api/v1/solve", {"text": building(50)}, SMALL),
        ("/api/v1/solve", {"text": building(100)}, MEDIUM),
        ("/api/v1/solve", {"text": building(200)}, LARGE),
        ("/ui/solve", {"text": Link("keys", building(200)).token()}, LARGE),
        ("/ui/solve", {"text": Link("vacuum", ROOM, View(source="a" * 20_000)).token()}, LARGE),
        ("/api/v1/solve", {"text": ROOM, "unknown": [[]] * 500}, MEDIUM),
        ("/api/v1/compare", {"text": building(50), "attempt": "0"}, LARGE),
        (
            "/api/v1/compare",
            {"text": TWO_CASES, "attempt": "0 9"},
            LARGE,
        ),
    ],
    ids=range(9),
)
def test_work_is_weighed_by_what_it_costs(client, monkeypatch, route, body, lane):
    assert lanes_taken(client, monkeypatch, route, body)[-1] == lane


def test_json_that_would_swell_in_memory_is_refused(client):
    reply = client.post("/api/v1/solve", json={"text": ROOM, "unknown": [[]] * 600_000})
    assert (reply.status_code, reply.json["error"]["code"]) == (413, "limit.text")


def test_brackets_in_a_text_are_no_json(client):
    body = {"text": ROOM, "unknown": '\\"[' * 400_000}
    assert client.post("/api/v1/solve", json=body).status_code == 200


def test_small_requests_are_answered_while_the_costly_ones_fill_their_room(client):
    room = client.application.extensions["lanes"][LARGE].room
    large = {"text": building(200)}
    room.members["another address"] = workload.MOST_COSTLY
    refused = client.post("/api/v1/solve", json=large)
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "2")
    assert client.post("/api/v1/solve", json={"text": ROOM}).status_code == 200
    room.members.clear()
    assert [client.post("/api/v1/solve", json=large).status_code for _ in range(2)] == [200, 200]
    assert not room.members


def test_a_class_behind_one_address_can_all_ask_for_a_gif_at_once(client):
    def status(_):
        body = PICTURE | {"format": "gif"}
        return client.application.test_client().post("/ui/picture", json=body).status_code

    with ThreadPoolExecutor(50) as pool:
        assert set(pool.map(status, range(50))) == {200}


def test_a_lane_runs_so_many_and_keeps_room_for_other_addresses():
    lane = Lane(2, WaitingRoom(most=3, most_from_one_address=2), patience_seconds=0)
    first, second = lane.join("a"), lane.join("a")
    with pytest.raises(TooManyRequests):
        lane.join("a")
    assert lane.join("b") is None
    first.close()
    with lane.join("b"), second:
        assert lane.room.members == {"a": 1, "b": 1}
    assert not lane.room.members


@pytest.mark.parametrize(
    ("text", "most", "refusal"),
    [(ROOM, 4, 503), (ROOM + " " * 120_000, workload.MOST_LARGE_SAVES, 429)],
    ids=["small", "large"],
)
def test_saves_at_a_stuck_store_leave_the_lanes_free(client, monkeypatch, text, most, refusal):
    app, arrived, unstuck = client.application, threading.Semaphore(0), threading.Event()

    def stuck(link):
        arrived.release()
        unstuck.wait()
        return link.short_id()

    def save(_):
        return app.test_client().post("/api/v1/links", json={"text": text}).status_code

    monkeypatch.setattr(app.extensions["store"], "save", stuck)
    app.extensions["store-lane"].patience_seconds = 0
    with ThreadPoolExecutor(most) as pool:
        saves = pool.map(save, range(most))
        try:
            assert all(arrived.acquire(timeout=60) for _ in range(most))
            assert not any(lane.room.members for lane in app.extensions["lanes"].values())
            assert save(None) == refusal
        finally:
            unstuck.set()
        assert set(saves) == {200}


def short_path(client, text=ROOM):
    return urlsplit(client.post("/api/v1/links", json={"text": text}).json["short_url"]).path


def test_nothing_waits_for_a_picture_and_a_links_picture_is_drawn_once(client, monkeypatch):
    app, path = client.application, short_path(client)
    drawn, begun, may_end = [], threading.Event(), threading.Event()

    def draw(puzzle, boards, index, picture, progress):
        drawn.append(picture.language)
        begun.set()
        may_end.wait()
        return picture.language.encode()

    monkeypatch.setattr(guarded, "draw_picture", draw)
    with ThreadPoolExecutor(5) as pool:
        readers = pool.map(lambda _: app.test_client().get(f"{path}.gif").data, range(5))
        try:
            assert begun.wait(60)
            compared = client.post("/api/v1/compare", json={"text": building(50), "attempt": "0"})
            assert compared.status_code == 200
        finally:
            may_end.set()
        assert set(readers) == {b"en"}
    assert client.get(f"{path}.gif?lang=ko").data == b"ko"
    assert drawn == ["en", "ko"]


def test_only_so_much_of_the_pictures_is_kept(client, monkeypatch):
    drawn = []
    monkeypatch.setattr(guarded, "draw_picture", lambda *_: drawn.append(1) or bytes(10_000_000))
    first, second, third = (short_path(client, building(side)) for side in (2, 3, 4))
    for path, total in [(first, 1), (second, 2), (first, 2), (third, 3), (first, 3), (second, 4)]:
        assert client.get(f"{path}.png").status_code == 200
        assert len(drawn) == total


def test_a_picture_is_not_drawn_for_a_reader_who_has_left(sqlite_url):
    with Server(sqlite_url) as running:
        link = urlsplit(running.post("/api/v1/links", text=ROOM)["short_url"])
        with socket.create_connection((link.hostname, link.port)) as reader:
            reader.sendall(f"GET {link.path}.gif HTTP/1.1\r\nHost: here\r\n\r\n".encode())
        time.sleep(0.5)
        assert running.get(f"{link.path}.png")  # Its turn comes after the other's.
        assert running.get("/healthz")
        assert running.logged().count(":kind> 200 ") == 1
