"""Serves the review to this machine until the instructor ends it."""

import logging
import queue
import threading
import webbrowser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from werkzeug.serving import make_server

from gumdrop.classroom.folder import MARKS, Folder
from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.review.guard import Guard
from gumdrop.classroom.review.screens import Screens
from gumdrop.errors import UserError
from gumdrop.marking.grader import open_in_window
from gumdrop.marking.intake.submission import Submission

THIS_MACHINE = "127.0.0.1"
ANY_FREE_PORT = 0
SECONDS_TO_FAIL = 2  # a game that cannot get a window has said so by then


def review(
    folder: Folder, played: Sequence[tuple[Submission, Entry]], library: Path | None
) -> None:
    games = {
        entry.key: partial(_start_game, submission, library, entry.outcome.answers)
        for submission, entry in played
        if not submission.problem
    }
    screens, guard = Screens(folder, games), Guard()
    app = screens.app(guard.root)
    guard.protect(app)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # or it prints every request
    server = make_server(THIS_MACHINE, ANY_FREE_PORT, app, threaded=True)
    guard.host = f"{THIS_MACHINE}:{server.port}"
    address = f"http://{guard.host}{guard.root}/"

    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        print(f"The review is opening in your browser. If it does not, go to\n  {address}")
        print(f"Each edit is saved in {folder.path / MARKS} at once. Ctrl-C ends the review.\n")
        # With some browsers, this does not return until they close.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while not screens.closed.wait(0.2):  # without a time-out, Windows would not hear Ctrl-C
            pass
    except KeyboardInterrupt:
        pass  # it is an ordinary way to end, and the files are still to be written
    finally:
        server.shutdown()
        screens.writing.acquire()  # let an edit finish, and no more start


def _start_game(submission: Submission, library: Path | None, answers: Sequence[str]) -> str:
    ending: queue.Queue[int | Exception] = queue.Queue()

    def play() -> None:
        try:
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
