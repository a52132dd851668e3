"""Results as files: a spreadsheet, feedback to hand back, and Gradescope's results.json."""

import csv
import json
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from gumdrop.check import text
from gumdrop.check.results import FUNCTIONS, Result, Status


def write_csv(results: Sequence[Result], path: Path) -> None:
    # Without the byte-order mark, Excel misreads every name that is not ASCII.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(
            ["student", "id", "file", "result", "functions passed", *FUNCTIONS, "summary"]
        )
        for result in results:
            writer.writerow(
                [
                    *map(_as_text, (result.student, result.student_id, result.file)),
                    "passed" if result.passed else "failed",
                    len(result.having(Status.PASSED)),
                    *(check.status.value for check in result.checks),
                    _as_text(result.verdict),
                ]
            )


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from taking a student's text for a formula."""
    cell = text.harmless(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def write_feedback(results: Sequence[Result], folder: Path) -> None:
    taken: set[str] = set()
    for result in results:
        label = "_".join(filter(None, (result.student[:60], result.student_id)))
        stem = re.sub(r"[^\w .'-]", "_", text.harmless(label)).strip(" .") or "student"
        if re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem, re.IGNORECASE):
            stem = f"_{stem}"  # Windows keeps these names for devices
        names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        closing = "These checks cover the board functions. The prompts, the drawing, the flash\n"
        closing += "and the ending are marked by a person."
        (folder / f"{name}.txt").write_text(f"{text.details(result)}\n\n{closing}\n", "utf-8")


def write_gradescope(results: Sequence[Result], path: Path) -> None:
    """Students' text goes only in each test's output: the top-level output is shown as HTML."""
    tests = []
    for number, result in enumerate(results, start=1):
        several = len(results) > 1
        for check in result.checks:
            passed = check.status is Status.PASSED
            lines = (
                text.describe_failure(result.problem)
                if result.problem
                else text.describe_check(check)
            )
            heading = [text.title(result)] if several else []
            tests.append(
                {
                    "name": f"Submission {number}: {check.function}" if several else check.function,
                    "score": int(passed),
                    "max_score": 1,
                    "status": "passed" if passed else "failed",
                    "output": "\n".join([*heading, check.status.value.capitalize(), *lines]),
                    "output_format": "text",
                    "visibility": "visible",
                }
            )
    summary = "These tests cover the board functions. The rest of the game is marked by a person."
    path.write_text(json.dumps({"output": summary, "tests": tests}, indent=2) + "\n", "utf-8")
