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
from gumdrop.classroom.gradebooks.site_grades import KEEP_THEIRS, SEND_OURS, cell_of
from gumdrop.classroom.marks import columns, line_comments
from gumdrop.classroom.marks.edits import worth_of
from gumdrop.classroom.marks.lateness import DOES_CANVAS_DEDUCT
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.parts import is_in_part
from gumdrop.classroom.record.settings import Settings
from gumdrop.classroom.reports import pages, questions, saved_rubric
from gumdrop.classroom.reports.groups import MistakeGroup, groups_in, screen_of
from gumdrop.classroom.reports.private_notes import on_our_answers, same_code
from gumdrop.classroom.review import changes
from gumdrop.classroom.review.class_changes import ClassRequest
from gumdrop.classroom.update import Update
from gumdrop.errors import UserError
from gumdrop.marking.intake.submission import Submission

StartGame = Callable[[Submission, Settings, tuple[str, ...]], str]  # it returns what to say

# Windows takes these from its registry, where a script is sometimes plain text.
_STATIC_TYPES = {
    **dict.fromkeys(["saving.js", "lines.js", "review.js"], "text/javascript"),
    "review.css": "text/css",
}
_FOR_EVERY_SCREEN = {
    "columns": columns,
    "own_row": changes.own_row,
    "worth_of": worth_of,
    "column_start": line_comments.column_start,
    "screen_of": screen_of,
    "cell_of": cell_of,
    "site_answers": (KEEP_THEIRS, SEND_OURS),
    "canvas_question": DOES_CANVAS_DEDUCT,
}


class Screens:
    def __init__(self, folder: Folder, update: Update, start_game: StartGame) -> None:
        self._folder, self._book = folder, folder.book
        self._update, self._start_game = update, start_game
        self.closed = threading.Event()
        self._sheet_trouble = ""
        self._part: str | None = None

        # The order is fixed now, or settling a student would move them, and their mistakes.
        with self._reading() as roster:
            by_urgency = sorted(roster.marks, key=partial(_urgency, roster))
            self._mistake_places = {name: place for place, name in enumerate(groups_in(roster))}
        self._places = {mark.key: place for place, mark in enumerate(by_urgency)}

    def app(self, root: str) -> Flask:
        app = Flask(__name__, static_folder=None)
        app.get(f"{root}/")(self._first)
        app.get(f"{root}/mistakes")(self._mistakes)
        app.get(f"{root}/mistake-<mistake>")(self._mistakes)
        app.get(f"{root}/class")(self._class)
        app.get(f"{root}/student-<key>")(self._student)
        app.post(f"{root}/student-<key>/window")(self._open_window)
        app.post(f"{root}/<screen>/<action>")(self._change)
        app.get(f"{root}/finish")(self._before_writing)
        app.post(f"{root}/finish")(self._write)
        app.get(f"{root}/files/<any('{UPLOAD}', '{FEEDBACK}'):name>")(self._file)
        app.get(f"{root}/files/rubric.ini")(self._rubric)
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
            self._part = self._book.settings().part
            yield self._book.roster()

    def _first(self) -> ResponseReturnValue:
        return redirect("mistakes")

    def _mistakes(self, mistake: str = "") -> ResponseReturnValue:
        with self._reading() as roster:
            groups = self._groups_in_order(roster)
            if groups and not any(screen_of(each.name) == f"mistake-{mistake}" for each in groups):
                return redirect(screen_of(groups[0].name))
            return self._mistake_screen(f"mistake-{mistake}", roster)

    def _mistake_screen(self, screen: str, roster: Roster) -> bytes:
        groups, marks = self._groups_in_order(roster), self._in_order(roster)
        screens = [screen_of(each.name) for each in groups]
        place = screens.index(screen) if screen in screens else len(screens)
        later = [screen_of(each.name) for each in groups[place + 1 :] if each.marks]
        return self._screen(
            "mistake",
            roster,
            before=screens[place - 1] if place else "",
            after=[*later, *(_link(mark.key) for mark in marks[:1]), "finish"][0],
            groups=groups,
            group=groups[place] if screen in screens else None,
        )

    def _groups_in_order(self, roster: Roster) -> list[MistakeGroup]:
        places = self._mistake_places
        groups = [
            group
            for name, group in groups_in(roster).items()
            if group.marks or group.taken_out or name in roster.rubric.prices
        ]
        return sorted(groups, key=lambda group: places.setdefault(group.name, len(places)))

    def _class(self) -> bytes:
        with self._reading() as roster:
            return self._screen("class", roster, marks=self._in_order(roster))

    def _student(self, key: str) -> bytes:
        with self._reading() as roster:
            mark = changes.mark_with(key, roster)
            marks = self._in_order(roster, mark)
            place = [each.key for each in marks].index(key)
            submission = self._book.submission_of(mark)
            alike = same_code(roster.marks).get(key, [])
            return self._screen(
                "student",
                roster,
                before=_link(marks[place - 1].key) if place else "mistakes",
                after=_link(marks[place + 1].key) if mark is not marks[-1] else "finish",
                mark=self._folder.with_replays(mark),
                place=f"{place + 1} of {len(marks)}",
                same_code=[other for other in alike if other is not mark],
                our_answers=on_our_answers(mark),
                can_start=submission and not submission.problem,
                groups=groups_in(roster),
            )

    def _change(self, screen: str, action: str) -> ResponseReturnValue:
        """Return what it can have changed. For a student, none of that grows with the class."""
        key = screen.removeprefix("student-") if screen.startswith("student-") else ""
        with self._reading():
            for_the_class = ClassRequest(self._book, key, request.form)
            if action == "undo":
                made = self._book.undo(int(request.form["step"]), changes.SOURCE)
            elif action in for_the_class.actions:
                made = for_the_class.make(action)
            else:
                made = changes.PageRequest(self._book, key, request.form).make(action)
            roster, new_mistake = self._book.roster(), for_the_class.new_mistake
            if key:
                html = self._screen("changed", roster, mark=changes.mark_with(key, roster))
            elif screen == "finish":
                html = self._last_screen(None)
            else:
                html = self._mistake_screen(screen, roster)
        return {
            "html": html.decode(),
            "goTo": screen_of(new_mistake) if new_mistake and not key else "",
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

    def _rubric(self) -> Response:
        with self._reading() as roster:
            content = saved_rubric.to_bytes(roster.rubric)
        return Response(content, mimetype="application/octet-stream")

    def _close(self) -> Response:
        response = Response(_message("The review has ended", "You can close this tab."))
        response.call_on_close(self.closed.set)
        return response

    def _in_order(self, roster: Roster, *also: Mark) -> list[Mark]:
        ours = filter(self._is_ours, roster.marks)
        marks = {mark.key: mark for mark in (*ours, *also)}.values()
        return sorted(marks, key=lambda mark: self._places.get(mark.key, len(self._places)))

    def _is_ours(self, mark: Mark) -> bool:
        return is_in_part(mark, self._part)

    def _last_screen(self, handover: Handover | None) -> bytes:
        with self._reading() as roster:
            marks = self._in_order(roster)
            return self._screen(
                "finish",
                roster,
                before=_link(marks[-1].key) if marks else "mistakes",
                groups=self._groups_in_order(roster),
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
            part=self._part,
            waiting=sum(self._is_ours(roster.rows[key]) for key in roster.waiting),
            **_FOR_EVERY_SCREEN,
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
