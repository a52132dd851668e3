"""Lets in one browser on this machine, and only for requests from our own pages."""

import secrets
import threading

from flask import Flask, Response, g, request

_COOKIE = "gumdrop-review"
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
    """The address has a secret, and the first browser to come with it gets a cookie.

    Both are needed from then on. Other users of this machine can read the address from the
    browser's command line, and a cookie alone would be sent from any port's page.
    """

    def __init__(self) -> None:
        self.root = f"/{secrets.token_urlsafe(24)}"
        self.host = ""  # with its port, once there is one
        self._cookie = secrets.token_urlsafe(24)
        self._first_visit = threading.Lock()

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
        text = "The review is open only to the browser that it started. Run the command again."
        return Response(text, 403, mimetype="text/plain")

    def _is_our_browser(self) -> bool:
        if secrets.compare_digest(request.cookies.get(_COOKIE, "").encode(), self._cookie.encode()):
            return True
        g.is_first_visit = request.method == "GET" and self._first_visit.acquire(blocking=False)
        return bool(g.is_first_visit)

    def _add_headers(self, response: Response) -> Response:
        response.headers.update(_HEADERS)
        if g.get("is_first_visit"):
            response.set_cookie(
                _COOKIE, self._cookie, path=f"{self.root}/", httponly=True, samesite="Strict"
            )
        return response
