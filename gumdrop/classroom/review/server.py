"""Serves the review to this machine until the instructor ends it."""

import logging
import os
import queue
import sys
import threading
import webbrowser
from collections.abc import Sequence

from werkzeug.serving import make_server

from gumdrop.classroom.folder import Folder
from gumdrop.classroom.record.settings import Settings
from gumdrop.classroom.review.guard import Guard
from gumdrop.classroom.review.screens import Screens
from gumdrop.classroom.update import Update
from gumdrop.errors import UserError
from gumdrop.marking.grader import open_in_window
from gumdrop.marking.intake.submission import Submission

THIS_MACHINE = "127.0.0.1"
ANY_FREE_PORT = 0
SECONDS_TO_FAIL = 2  # a game that cannot get a window has said so by then


def review(folder: Folder, update: Update) -> None:
    def show_the_way_back() -> None:
        print(f"To come back in, or to change browsers, go to\n  {guard.address}", flush=True)

    folder.write_sheet()
    screens, guard = Screens(folder, update, _start_game), Guard(show_the_way_back)
    app = screens.app(guard.root)
    guard.protect(app)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # or it prints every request
    server = make_server(THIS_MACHINE, ANY_FREE_PORT, app, threaded=True)
    guard.host = f"{THIS_MACHINE}:{server.port}"
    address = guard.address

    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        print(f"Each edit is saved in {folder.path} at once. Ctrl-C ends the review.")
        print(f"If it does not open in your browser, go to\n  {address}", flush=True)
        if _has_a_screen():
            # With some browsers, this does not return until they close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while not screens.closed.wait(0.2):  # without a time-out, Windows would not hear Ctrl-C
            pass
    except KeyboardInterrupt:
        pass  # it is an ordinary way to end, and the files are still to be written
    finally:
        screens.closed.set()
        server.shutdown()


def _has_a_screen() -> bool:
    """Without one, Python starts a text browser, which hides the terminal and its address."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))


def _start_game(submission: Submission, settings: Settings, answers: Sequence[str]) -> str:
    ending: queue.Queue[int | Exception] = queue.Queue()

    def play() -> None:
        try:
            with settings.library_folder() as library:
                ending.put(open_in_window(submission, library, answers))
        except (UserError, OSError) as error:
            ending.put(error)

    threading.Thread(target=play, daemon=True).start()
    try:
        result = ending.get(timeout=SECONDS_TO_FAIL)
    except queue.Empty:
        if answers:
            return "Started, with its questions answered. It prints in the terminal."
        return "Started. Answer its questions in the terminal."
    if isinstance(result, Exception):
        raise result
    return "It ended at once. The terminal has what it printed."
