"""The review's screens, and what their controls do. Nothing is held here that marks.csv holds."""

import threading
from collections.abc import Callable, Mapping
from functools import partial

from flask import Flask, Response, redirect, request
from flask.typing import ResponseReturnValue

from gumdrop.classroom.folder import FEEDBACK, UPLOAD, Folder, Handover
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.reports import pages
from gumdrop.classroom.reports.private_notes import same_code
from gumdrop.classroom.review import changes
from gumdrop.errors import UserError


class Screens:
    def __init__(self, folder: Folder, games: Mapping[str, Callable[[], str]]) -> None:
        """games has, by key, what starts each game and returns something to say."""
        self._folder, self._games = folder, games
        self.writing = threading.Lock()
        self.closed = threading.Event()

        # The order is fixed now, or settling a student would move them.
        roster = folder.write_records()
        self._places = {
            mark.key: place
            for place, mark in enumerate(sorted(roster.marks, key=partial(_urgency, roster)))
        }

    def app(self, root: str) -> Flask:
        app = Flask(__name__, static_url_path=f"{root}/static")
        app.get(f"{root}/")(self._first)
        app.get(f"{root}/class")(self._class)
        app.get(f"{root}/student-<key>")(self._student)
        app.post(f"{root}/student-<key>/cell")(self._set_cell)
        app.post(f"{root}/student-<key>/mistake")(self._comment_on_mistake)
        app.post(f"{root}/student-<key>/window")(self._start_game)
        app.get(f"{root}/finish")(self._before_writing)
        app.post(f"{root}/finish")(self._write)
        app.get(f"{root}/files/<any('{UPLOAD}', '{FEEDBACK}'):name>")(self._file)
        app.post(f"{root}/close")(self._close)
        app.register_error_handler(UserError, _trouble)
        app.register_error_handler(OSError, _trouble)
        return app

    def _first(self) -> ResponseReturnValue:
        return redirect(_link(min(self._places, key=self._places.__getitem__)))

    def _class(self) -> bytes:
        return self._screen("class", self._read())

    def _student(self, key: str) -> bytes:
        return self._student_in(self._read(), key)

    def _set_cell(self, key: str) -> bytes:
        column, text, was = (request.form[name] for name in ("column", "text", "was"))
        with self.writing:
            roster = self._folder.update_marks(partial(changes.set_cell, key, column, text, was))
        return self._student_in(roster, key)

    def _comment_on_mistake(self, key: str) -> str:
        mistake, text = request.form["mistake"], request.form["text"]
        with self.writing:
            self._folder.update_marks(partial(changes.comment_on_mistake, mistake, text))
        return "Saved"

    def _start_game(self, key: str) -> str:
        if key not in self._games:
            raise UserError("That game is not among this run's files.")
        return self._games[key]()

    def _before_writing(self) -> bytes:
        return self._last_screen(self._read(), None)

    def _write(self) -> bytes:
        with self.writing:
            roster = self._folder.write_records()
            handover = self._folder.write_uploads(roster)
        return self._last_screen(roster, handover)

    def _file(self, name: str) -> Response:
        return Response(
            (self._folder.path / name).read_bytes(), mimetype="application/octet-stream"
        )

    def _close(self) -> Response:
        response = Response(_message("The review has ended", "You can close this tab."))
        response.call_on_close(self.closed.set)
        return response

    def _read(self) -> Roster:
        with self.writing:  # Windows cannot replace a file while it is being read
            return self._folder.read()

    def _in_order(self, roster: Roster) -> list[Mark]:
        return sorted(roster.marks, key=lambda mark: self._places.get(mark.key, len(self._places)))

    def _student_in(self, roster: Roster, key: str) -> bytes:
        mark = changes.mark_with(key, roster.marks)
        keys = [each.key for each in self._in_order(roster)]
        place = keys.index(key)
        return self._screen(
            "student",
            roster,
            before=_link(keys[place - 1]) if place else "",
            after=_link(keys[place + 1]) if key != keys[-1] else "finish",
            mark=mark,
            place=place + 1,
            same_code=same_code(roster.marks)[key],
            can_start=key in self._games,
            version_of=changes.version_of,
            with_mistake=changes.with_mistake,
            shared_with=changes.shared_with,
        )

    def _last_screen(self, roster: Roster, handover: Handover | None) -> bytes:
        before, folder = _link(self._in_order(roster)[-1].key), str(self._folder.path.resolve())
        return self._screen("finish", roster, before=before, handover=handover, folder=folder)

    def _screen(
        self, name: str, roster: Roster, before: str = "", after: str = "", **more: object
    ) -> bytes:
        return pages.render(
            f"review/{name}.html",
            roster=roster,
            marks=self._in_order(roster),
            waiting=sum(map(roster.needs_a_person, roster.marks)),
            surprises=self._folder.surprises(roster),
            before=before,
            after=after,
            **more,
        )


def _urgency(roster: Roster, mark: Mark) -> tuple[bool, bool, bool, str]:
    """First those who need a person, then those with a mistake. A rubric can leave a line of
    everyone's to fill in, so among the first, those with a doubt about the game lead."""
    has_doubtful_game = any(line not in mark.rubric.own_lines for line in mark.unsure)
    name = roster.name_of(mark).casefold()
    return not roster.needs_a_person(mark), not has_doubtful_game, mark.is_perfect, name


def _link(key: str) -> str:
    return f"student-{key}"


def _message(title: str, text: str, advice: str = "") -> bytes:
    return pages.render("review/message.html", title=title, text=text, advice=advice)


def _trouble(error: Exception) -> Response:
    if request.accept_mimetypes.best != "text/html":  # the script asked, and will show it
        return Response(str(error).encode(errors="replace"), 409, mimetype="text/plain")
    advice = "Put that right, then reload this page."
    return Response(_message("The review cannot go on", str(error), advice), 409)
