"""The review's screens. Each shows the record as it is at that moment."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from flask import Flask, Response, redirect, request
from flask.typing import ResponseReturnValue

from gumdrop.classroom.folder import FEEDBACK, UPLOAD, Folder, Handover
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.site_grades import KEEP_THEIRS, SEND_OURS
from gumdrop.classroom.marks.edits import worth_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.record.settings import Settings
from gumdrop.classroom.reports import pages, questions
from gumdrop.classroom.reports.private_notes import same_code
from gumdrop.classroom.review import changes
from gumdrop.classroom.update import Update
from gumdrop.errors import UserError
from gumdrop.marking.intake.submission import Submission

StartGame = Callable[[Submission, Settings, tuple[str, ...]], str]  # it returns what to say

# Windows takes these from its registry, where a script is sometimes plain text.
_STATIC_TYPES = {"review.js": "text/javascript", "review.css": "text/css"}


class Screens:
    def __init__(self, folder: Folder, update: Update, start_game: StartGame) -> None:
        self._folder, self._book = folder, folder.book
        self._update, self._start_game = update, start_game
        self.closed = threading.Event()
        self._sheet_trouble = ""

        # The order is fixed now, or settling a student would move them.
        with self._reading() as roster:
            by_urgency = sorted(roster.marks, key=partial(_urgency, roster))
        self._places = {mark.key: place for place, mark in enumerate(by_urgency)}

    def app(self, root: str) -> Flask:
        app = Flask(__name__, static_folder=None)
        app.get(f"{root}/")(self._first)
        app.get(f"{root}/class")(self._class)
        app.get(f"{root}/student-<key>")(self._student)
        app.post(f"{root}/student-<key>/window")(self._open_window)
        app.post(f"{root}/student-<key>/<action>")(self._change)
        app.get(f"{root}/finish")(self._before_writing)
        app.post(f"{root}/finish")(self._write)
        app.get(f"{root}/files/<any('{UPLOAD}', '{FEEDBACK}'):name>")(self._file)
        app.get(f"{root}/static/<any{tuple(_STATIC_TYPES)}:name>")(_static)
        app.post(f"{root}/close")(self._close)
        app.register_error_handler(UserError, _trouble)
        app.register_error_handler(OSError, _trouble)
        return app

    @contextlib.contextmanager
    def _reading(self) -> Iterator[Roster]:
        try:
            self._folder.sheet.take_edits()
            self._sheet_trouble = ""
        except (UserError, OSError) as error:  # the page's own edits need not wait for it
            self._sheet_trouble = str(error)
        with self._book.transaction():
            if self.closed.is_set():
                raise UserError("The review has ended. Run the command again.")
            yield self._book.roster()

    def _first(self) -> ResponseReturnValue:
        return redirect(_link(min(self._places, key=self._places.__getitem__)))

    def _class(self) -> bytes:
        with self._reading() as roster:
            return self._screen("class", roster, marks=self._in_order(roster))

    def _student(self, key: str) -> bytes:
        with self._reading() as roster:
            mark = changes.mark_with(key, roster)
            marks = self._in_order(roster, mark)
            place = [each.key for each in marks].index(key)
            submission = self._book.submission_of(mark)
            return self._screen(
                "student",
                roster,
                before=_link(marks[place - 1].key) if place else "",
                after=_link(marks[place + 1].key) if mark is not marks[-1] else "finish",
                mark=self._folder.with_replays(mark),
                place=f"{place + 1} of {len(marks)}",
                same_code=[other for other in same_code(marks)[key] if other is not mark],
                can_start=submission and not submission.problem,
                alike=partial(changes.with_mistake, marks),
            )

    def _change(self, key: str, action: str) -> ResponseReturnValue:
        """Return the parts of the page that it can have changed. None grows with the class."""
        with self._reading():
            made = changes.PageRequest(self._book, key, request.form).make(action)
            roster = self._book.roster()
            html = self._screen("changed", roster, mark=roster.rows[key])
        return {
            "html": html.decode(),
            "step": made[0].step if made else 0,
            "isQuestion": any(each.is_question for each in made),
        }

    def _open_window(self, key: str) -> ResponseReturnValue:
        with self._reading() as roster:
            mark = changes.mark_with(key, roster)
            submission, settings = self._book.submission_of(mark), self._book.settings()
        if submission is None:
            raise UserError("That game's files are not in the record. Give its download again.")
        return {"said": self._start_game(submission, settings, mark.entry.outcome.answers)}

    def _before_writing(self) -> bytes:
        return self._last_screen(None)

    def _write(self) -> bytes:
        return self._last_screen(self._folder.write_files())

    def _file(self, name: str) -> Response:
        with self._reading():  # Windows cannot replace a file while it is being read
            content = (self._folder.path / name).read_bytes()
        return Response(content, mimetype="application/octet-stream")

    def _close(self) -> Response:
        response = Response(_message("The review has ended", "You can close this tab."))
        response.call_on_close(self.closed.set)
        return response

    def _in_order(self, roster: Roster, *also: Mark) -> list[Mark]:
        marks = {mark.key: mark for mark in (*roster.marks, *also)}.values()
        return sorted(marks, key=lambda mark: self._places.get(mark.key, len(self._places)))

    def _last_screen(self, handover: Handover | None) -> bytes:
        with self._reading() as roster:
            marks = self._in_order(roster)
            return self._screen(
                "finish",
                roster,
                before=_link(marks[-1].key),
                marks=marks,
                handover=handover,
                update=self._update,
                folder=str(self._folder.path.resolve()),
            )

    def _screen(
        self, name: str, roster: Roster, before: str = "", after: str = "", **more: object
    ) -> bytes:
        surprises = [self._sheet_trouble, *self._folder.surprises()]
        surprises += [f"Not kept, from marks.csv: {text}" for text in self._folder.sheet.stray_text]
        return pages.render(
            f"review/{name}.html",
            roster=roster,
            surprises=list(filter(None, surprises)),
            before=before,
            after=after,
            own_row=changes.own_row,
            worth_of=worth_of,
            site_answers=(KEEP_THEIRS, SEND_OURS),
            **more,
        )


def _urgency(roster: Roster, mark: Mark) -> tuple[bool, bool, bool, str]:
    """First those who need a person, then those with a mistake. A rubric can leave a line of
    everyone's to fill in, so among the first, those with any other doubt lead."""
    has_doubtful_game = any(line not in mark.rubric.own_lines for line in mark.unsure)
    has_doubt = has_doubtful_game or questions.about(mark, roster)
    name = roster.name_of(mark).casefold()
    return not roster.needs_a_person(mark), not has_doubt, mark.is_perfect, name


def _link(key: str) -> str:
    return f"student-{key}"


def _static(name: str) -> Response:
    content = (Path(__file__).parent / "static" / name).read_bytes()
    return Response(content, mimetype=_STATIC_TYPES[name])


def _message(title: str, text: str, advice: str = "") -> bytes:
    return pages.render("review/message.html", title=title, text=text, advice=advice)


def _trouble(error: Exception) -> Response:
    if request.accept_mimetypes.best != "text/html":  # the script asked, and will show it
        return Response(str(error).encode(errors="replace"), 409, mimetype="text/plain")
    advice = "Put that right, then reload this page. Your marks are safe."
    return Response(_message("The review cannot go on", str(error), advice), 409)
