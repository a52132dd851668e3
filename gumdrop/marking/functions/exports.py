"""The checker's outcomes as files: a spreadsheet, feedback, and Gradescope's results.json."""

import csv
import io
import os
from collections.abc import Sequence
from pathlib import Path

from gumdrop.marking.functions import edited_exports, text
from gumdrop.marking.functions.summary import Checked
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.results import FUNCTIONS, Verdict
from gumdrop.marking.output import gradescope
from gumdrop.marking.output.findings import gradescope_item
from gumdrop.marking.safe_text import as_cell, distinct, file_stem

_SCOPE = "These checks cover the seven suggested functions, not the whole game."


def write_csv(results: Sequence[Checked], path: Path) -> None:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["student", "id", "file", "result", "functions passed", *FUNCTIONS, "summary"])
    for checked in results:
        submission = checked.submission
        writer.writerow(
            [
                *map(as_cell, (submission.student, submission.student_id, submission.main.name)),
                checked.verdict.value,
                len(checked.having(Verdict.PASSED)),
                *(finding.verdict.value for finding in checked.outcome.findings.values()),
                as_cell(checked.summary),
            ]
        )
    # Without the byte-order mark, Excel misreads every name that is not ASCII.
    edited_exports.write(path, sheet.getvalue().encode("utf-8-sig"))


def feedback_files(submissions: Sequence[Submission], folder: Path) -> list[Path]:
    stems = (
        "_".join(filter(None, (file_stem(each.student[:60]), each.student_id[:20])))
        for each in submissions
    )
    return [folder / f"{stem}.txt" for stem in distinct(stems)]


def write_feedback(results: Sequence[Checked], folder: Path) -> None:
    paths = feedback_files([checked.submission for checked in results], folder)
    for checked, path in zip(results, paths, strict=True):
        page = f"{text.details(checked)}\n\n{_SCOPE}\n"
        edited_exports.write(path, page.replace("\n", os.linesep).encode("utf-8"))


def write_gradescope(results: Sequence[Checked], path: Path) -> None:
    items = []
    for number, checked in enumerate(results, start=1):
        for name, finding in checked.outcome.findings.items():
            heading = finding.verdict.value.capitalize()
            if len(results) > 1:
                name, heading = f"Submission {number}: {name}", f"{text.title(checked)}\n{heading}"
            score = 1 if finding.verdict is Verdict.PASSED else 0
            items.append(gradescope_item(name, heading, finding, score, 1))
    gradescope.write(path, _SCOPE, items)
