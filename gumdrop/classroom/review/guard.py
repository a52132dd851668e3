"""Lets in one browser at a time on this machine, and only for requests from our own pages."""

import secrets
import threading
from collections.abc import Callable

from flask import Flask, Response, g, request

_COOKIE = "gumdrop-review"
_A_MONTH = 30 * 24 * 3600  # so it outlasts the browser. It is worthless once the review has ended.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """Each address lets in one browser, which gets a cookie and takes the place of the last one.

    Other users of this machine can read an address from the browser's command line, so it must not
    work twice. The next one is shown only in the terminal. The path is a secret too, since a cookie
    alone would be sent from any port's page.
    """

    def __init__(self, on_entry: Callable[[], None]) -> None:
        self.root = f"/{_secret()}"
        self.host = ""  # with its port, once there is one
        self._ticket, self._cookie = _secret(), _secret()
        self._on_entry = on_entry
        self._door = threading.Lock()

    @property
    def address(self) -> str:
        return f"http://{self.host}{self.root}/?ticket={self._ticket}"

    def protect(self, app: Flask) -> None:
        app.before_request(self._refuse_strangers)
        app.after_request(self._add_headers)

    def _refuse_strangers(self) -> Response | None:
        # Another site can point a name of its own at this machine.
        is_for_us = request.host == self.host and request.path.startswith(f"{self.root}/")
        # "none" is an address that was typed, or that the browser was started with.
        is_from_us = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if request.method != "GET":
            is_from_us = is_from_us and request.origin == f"http://{self.host}"
        if is_for_us and is_from_us and self._is_our_browser():
            return None
        text = "To come into the review, use the last address in the terminal where you started it."
        return Response(text, 403, mimetype="text/plain")

    def _is_our_browser(self) -> bool:
        with self._door:
            if request.method == "GET" and _is(request.args.get("ticket", ""), self._ticket):
                self._ticket, self._cookie = _secret(), _secret()
                g.cookie = self._cookie
                self._on_entry()
                return True
            return _is(request.cookies.get(_COOKIE, ""), self._cookie)

    def _add_headers(self, response: Response) -> Response:
        response.headers.update(_HEADERS)
        if cookie := g.get("cookie"):
            path = f"{self.root}/"
            response.set_cookie(
                _COOKIE, cookie, _A_MONTH, path=path, httponly=True, samesite="Strict"
            )
        return response


def _secret() -> str:
    return secrets.token_urlsafe(18)


def _is(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
