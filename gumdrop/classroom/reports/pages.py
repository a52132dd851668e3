"""Makes pages from templates, which escape all that they are given."""

from collections.abc import Iterable

import jinja2
from markupsafe import Markup

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.tally import Tally
from gumdrop.classroom.reports import decision_words, history, questions, text
from gumdrop.classroom.reports.listing import code_changes, excerpt, listings
from gumdrop.classroom.reports.private_notes import private_notes
from gumdrop.marking.model.results import RGB
from gumdrop.marking.points import figure, signed
from gumdrop.marking.safe_text import printable_lines


def _shown(value: object) -> object:
    is_raw_text = isinstance(value, str) and not isinstance(value, Markup)
    return printable_lines(str(value)) if is_raw_text else value


def _color(rgb: RGB | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*map(int, rgb)) if rgb else "none"


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("gumdrop.classroom.reports"),
    autoescape=True,
    finalize=_shown,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(figure=figure, signed=signed, color=_color)
_TEMPLATES.filters.update(listings=listings, excerpt=excerpt, code_changes=code_changes)
_TEMPLATES.globals.update(questions=questions, words=decision_words, history=history, text=text)


def render(template: str, **values: object) -> bytes:
    return _TEMPLATES.get_template(template).render(values).encode("utf-8")


def report(roster: Roster, marks: Iterable[Mark]) -> bytes:
    """The marks are the roster's, with their replays."""
    marks = sorted(marks, key=lambda mark: (roster.name_of(mark).casefold(), mark.student_id))
    tally, private = Tally(marks, questions.held(roster)), private_notes(roster)
    return render("report.html", roster=roster, marks=marks, tally=tally, private=private)
