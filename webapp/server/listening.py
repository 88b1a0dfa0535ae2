"""Serving the site with waitress, and stopping without dropping a request.

This drives waitress's own loop, channels and dispatcher, which are not public. That is why
pyproject.toml holds it to one minor version.
"""

import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from webapp.server.addresses import network_addresses
from webapp.server.body import MAX_BODY
from webapp.server.tuning import allow_open_files, tune_process
from webapp.server.workload import MOST_THREADS
from webapp.settings import DEFAULT_HOST, Settings

EVERY_ADDRESS = ("0.0.0.0", "::")
GRACE_SECONDS = 60
BUFFER_SIZE = 64 * 1024
"""What a connection may hold in memory each way. The rest of a body waits in a temporary file."""
MOST_CONNECTIONS = 400
FILES_A_CONNECTION, OTHER_FILES = 3, 40
"""File descriptors needed. A connection holds its socket and perhaps a temporary file each way.
OTHER_FILES are for the database and the like."""
IDLE_SECONDS_WHEN_FULL = 1


class GrowingDispatcher(ThreadedTaskDispatcher):
    """A thread pool that adds a thread only when all the others are busy or waiting in a lane."""

    def add_task(self, task: Any) -> None:
        if self.active_count + len(self.queue) >= len(self.threads):
            self.set_thread_count(min(len(self.threads) + 1, MOST_THREADS))
        super().add_task(task)


def listen(host: str, port: int) -> socket.socket:
    """Bind a socket to the port. Raises OSError if the port is taken, on Windows too."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if sys.platform == "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError:
        listener.close()
        raise
    return listener


class Server:
    """The web server. Creating it binds the port, and `run` serves until `stop` is set."""

    def __init__(
        self, build_app: Callable[[Settings], Flask], settings: Settings, host: str, port: int
    ) -> None:
        listener = listen(host, port)
        files = allow_open_files(MOST_CONNECTIONS * FILES_A_CONNECTION + OTHER_FILES)
        names = (network_addresses() or [DEFAULT_HOST]) if host in EVERY_ADDRESS else [host]
        names = [f"[{name}]" if ":" in name else name for name in names]
        urls = [f"http://{name}:{listener.getsockname()[1]}" for name in names]
        self.url, *self.other_urls = [settings.base_url()] if settings.public_url else urls
        self.stop = threading.Event()
        self.channels: dict[int, Any] = {}
        proxy: dict[str, Any] = {}
        if settings.trusted_proxy:
            proxy = {
                "trusted_proxy": settings.trusted_proxy,
                "trusted_proxy_headers": "x-forwarded-for",
            }
        self.waitress: Any = create_server(
            build_app(replace(settings, public_url=self.url)),
            map=self.channels,
            sockets=[listener],
            _dispatcher=GrowingDispatcher(),
            inbuf_overflow=BUFFER_SIZE,
            outbuf_overflow=BUFFER_SIZE,
            max_request_header_size=BUFFER_SIZE,
            connection_limit=max(4, (files - OTHER_FILES) // FILES_A_CONNECTION),
            channel_request_lookahead=1,  # Keep reading, to notice a client that disconnects.
            channel_timeout=60,
            # Higher than Flask's limit, so that Flask refuses first, in the user's language.
            max_request_body_size=4 * MAX_BODY,
            ident="gridtrace",
            **proxy,
        )

    def stop_on_signals(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop.set())

    def run(self) -> None:
        tune_process()
        while not self.stop.is_set():
            self.poll()
            self.accept_the_rest()
            self.make_room()
        wasyncore.dispatcher.close(self.waitress)  # The listening socket only.
        deadline = time.monotonic() + GRACE_SECONDS
        while self.is_answering() and time.monotonic() < deadline:
            self.poll()
        self.waitress.task_dispatcher.shutdown()
        wasyncore.close_all(self.channels)

    def poll(self) -> None:
        wasyncore.loop(timeout=0.2, map=self.channels, use_poll=True, count=1)

    def accept_the_rest(self) -> None:
        """Accept all waiting connections. Waitress accepts only one for each pass of its loop, and
        under load the passes are slow and the backlog long."""
        before = 0
        while len(self.channels) > before and self.waitress.readable():
            before = len(self.channels)
            self.waitress.handle_accept()

    def make_room(self) -> None:
        """Close idle connections at the limit, or browsers' spare ones would lock others out."""
        if len(self.channels) >= self.waitress.adj.connection_limit:
            for channel in list(self.waitress.active_channels.values()):
                is_idle = time.time() - channel.last_activity > IDLE_SECONDS_WHEN_FULL
                if is_idle and not is_in_use(channel):
                    channel.will_close = True

    def is_answering(self) -> bool:
        return any(map(is_in_use, list(self.waitress.active_channels.values())))


def is_in_use(channel: Any) -> bool:
    return bool(channel.request or channel.requests or channel.total_outbufs_len)
