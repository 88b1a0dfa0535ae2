"""Headers for every response, and the refusal of posts made from other sites."""

import ipaddress
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden

from webapp.server.context import base_url

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}


def refuse_other_sites() -> None:
    """Refuse a request whose Origin is not this site.

    An Origin that merely equals the Host header is not enough: an attacker can point their own
    domain at this server (DNS rebinding), and the two would match. So that is accepted only for an
    IP address or localhost. Clients other than browsers send no Origin, and are let through."""
    origin = request.headers.get("Origin")
    if origin is None:
        return
    site = origin.partition("://")[2]
    if site != urlsplit(base_url()).netloc and not (
        site == request.host and is_ip_or_localhost(site)
    ):
        raise Forbidden


def is_ip_or_localhost(site: str) -> bool:
    try:
        name = urlsplit(f"//{site}").hostname or ""
        return name == "localhost" or bool(ipaddress.ip_address(name))
    except ValueError:
        return False


def install(app: Flask) -> None:
    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response
