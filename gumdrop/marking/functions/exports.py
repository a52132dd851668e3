"""Results as files: a spreadsheet, feedback to hand back, and Gradescope's results.json."""

import csv
import io
import os
from collections.abc import Sequence
from pathlib import Path

from gumdrop.marking.functions import text
from gumdrop.marking.functions.results import FUNCTIONS, Result, Status
from gumdrop.marking.reports import gradescope, outputs
from gumdrop.marking.safe_text import as_cell, distinct, file_stem

_SCOPE = "These checks cover the seven suggested functions, not the whole game."


def write_csv(results: Sequence[Result], path: Path) -> None:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["student", "id", "file", "result", "functions passed", *FUNCTIONS, "summary"])
    for result in results:
        writer.writerow(
            [
                *map(as_cell, (result.student, result.student_id, result.file)),
                result.status.value,
                len(result.having(Status.PASSED)),
                *(check.status.value for check in result.checks),
                as_cell(result.verdict),
            ]
        )
    # Without the byte-order mark, Excel misreads every name that is not ASCII.
    outputs.write(path, sheet.getvalue().encode("utf-8-sig"))


def feedback_files(students: Sequence[tuple[str, str]], folder: Path) -> list[Path]:
    """Return the file for each name and id."""
    stems = (
        "_".join(filter(None, (file_stem(name[:60]), number[:20]))) for name, number in students
    )
    return [folder / f"{stem}.txt" for stem in distinct(stems)]


def write_feedback(results: Sequence[Result], folder: Path) -> None:
    paths = feedback_files([(result.student, result.student_id) for result in results], folder)
    for result, path in zip(results, paths, strict=True):
        page = f"{text.details(result)}\n\n{_SCOPE}\n"
        outputs.write(path, page.replace("\n", os.linesep).encode("utf-8"))


def write_gradescope(results: Sequence[Result], path: Path) -> None:
    items = []
    several = len(results) > 1
    for number, result in enumerate(results, start=1):
        heading = [text.title(result)] if several else []
        problem = text.describe_failure(result.problem) if result.problem else []
        for check in result.checks:
            passed = check.status is Status.PASSED
            name = f"Submission {number}: {check.function}" if several else check.function
            lines = [*heading, check.status.value.capitalize()]
            lines += problem or text.describe_check(check)
            items.append(gradescope.Item(name, int(passed), 1, passed, "\n".join(lines)))
    gradescope.write(path, _SCOPE, items)
