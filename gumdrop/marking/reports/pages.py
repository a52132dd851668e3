"""report.html, and the feedback for each student, from templates that escape all they are given."""

import io
import zipfile
from collections.abc import Sequence

import jinja2
from markupsafe import Markup

from gumdrop.marking.marks.marks import Mark, Tally, figure, private_notes
from gumdrop.marking.reports.text import UNSURE_MEANS
from gumdrop.marking.results import REQUIREMENTS, RGB
from gumdrop.marking.safe_text import distinct, file_stem, printable_lines


def _shown(value: object) -> object:
    is_raw_text = isinstance(value, str) and not isinstance(value, Markup)
    return printable_lines(str(value)) if is_raw_text else value


def _color(rgb: RGB | None) -> str:
    return "#" + bytes(map(int, rgb)).hex() if rgb else "none"


TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("gumdrop.marking.reports"),
    autoescape=True,
    finalize=_shown,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(figure=figure, color=_color)
TEMPLATES.globals.update(REQUIREMENTS=REQUIREMENTS, UNSURE_MEANS=UNSURE_MEANS)


def render(template: str, **values: object) -> bytes:
    return TEMPLATES.get_template(template).render(values).encode("utf-8")


def report(marks: Sequence[Mark]) -> bytes:
    marks = sorted(marks, key=lambda mark: (mark.entry.student.casefold(), mark.student_id))
    return render("report.html", marks=marks, tally=Tally(marks), private=private_notes(marks))


def feedback_zip(marks: Sequence[Mark]) -> bytes:
    starts = [
        mark.entry.return_name or file_stem(f"{mark.entry.student} {mark.student_id}") + "_"
        for mark in marks
    ]
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for mark, name in zip(marks, distinct(f"{start}feedback" for start in starts), strict=True):
            archive.writestr(f"{name}.html", render("feedback.html", mark=mark))
    return content.getvalue()
