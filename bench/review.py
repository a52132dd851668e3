"""The review's benchmark: classes of 200 and 2,000 that have been played, half with a fault."""

import contextlib
import csv
import io
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from typing import Any
from unittest.mock import patch

from bench.desktop import Desktop
from bench.grader import Figures
from gumdrop.grade.command import run
from gumdrop.marking.grader import play
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.results import Outcome

ROOT = Path(__file__).resolve().parent.parent
RIGHT = ROOT / "tests" / "marking" / "games" / "right"
SIZES = 200, 2000
OPENINGS = 3
EDITS_OF_EACH_KIND = 40
SLIPS = {
    "while spread(": "if spread(",
    "while gravity(": "if gravity(",
    "moved += 1": "moves += 1",
    "row > 0 and board": "board",
}
EDITS = {
    "a verdict": 'decide(rows()[selected].dataset.word === "passed" ? "failed" : "passed")',
    "a comment": 'send(one("#comment"), `At ${start}`)',
    "a price": 'send(one(".price"), `${Math.round(start) % 900 / 100}`)',
    "a partner": 'send(one(".chip") ?? one("#partner"), "A Partner")',
}
FIRST_STUDENT = 'return one(".card a").href'
TIMED = """
const done = arguments[0], start = performance.now();
%s;
queue.then(() => {
  document.body.offsetHeight;  // so that laying the page out is counted
  done([one("#status").textContent, performance.now() - start]);
});
"""


def name_of(number: int) -> str:
    return "Student " + "".join(ascii_lowercase[int(digit)] for digit in str(number)).upper()


def games_for(students: int) -> dict[str, str]:
    right = [path.read_text(encoding="utf-8") for path in sorted(RIGHT.glob("*.py"))]
    textbook = (RIGHT / "textbook.py").read_text(encoding="utf-8")
    faulty = [textbook.replace(old, new, 1) for old, new in SLIPS.items()]
    assert textbook not in faulty
    games = {}
    for number in range(1, students + 1):
        kind, name = faulty if number % 2 else right, name_of(number)
        games[name] = f"# By {name}\n{kind[number // 2 % len(kind)]}"
    return games


def write_class(folder: Path, games: Mapping[str, str]) -> list[str]:
    """Return the words that grade it. One more student has handed in nothing."""
    rows = [["Identifier", "Full name", "Grade", "Maximum grade", "Last modified (grade)"]]
    with zipfile.ZipFile(folder / "class.zip", "w") as archive:
        for number, (name, game) in enumerate(games.items(), start=1):
            archive.writestr(f"{name}_{number}_assignsubmission_file/game.py", game)
            rows.append([f"Participant {number}", name, "", "100", "-"])
    rows.append([f"Participant {len(games) + 1}", "A Partner", "", "100", "-"])
    with (folder / "book.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return [f"{folder}/class.zip", "--gradebook", f"{folder}/book.csv", "--out", f"{folder}/graded"]


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def grade_for_the_first_time(words: list[str], outcomes: dict[str, Outcome]) -> None:
    """Students who differ only in their first line share a result, or this would take an hour."""

    def play_once(submission: Submission, *more: Any) -> Outcome:
        game = submission.sources[submission.main].partition("\n")[2]
        if game not in outcomes:
            outcomes[game] = play(submission, *more)
        return outcomes[game]

    quietly = contextlib.redirect_stdout(io.StringIO())
    with patch("gumdrop.classroom.record.results.play", play_once), quietly:
        run(words)


def _opening(folder: Path, students: int, outcomes: dict[str, Outcome]) -> Figures:
    from bench.browser import chromium, reviewing  # only this benchmark needs selenium

    words = write_class(folder, games_for(students))
    grade_for_the_first_time(words, outcomes)

    def grade() -> None:
        command = [sys.executable, "-m", "gumdrop.grade", *words]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        assert f"not played again: {students} of {students}" in done.stdout, done.stderr

    yield f"review of {students}, an unchanged rerun", f"{_seconds(grade):.1f} s"

    ready, opened = [], []
    with chromium() as browser:
        for _ in range(OPENINGS):
            start = time.perf_counter()
            with reviewing(folder) as (address, process):
                ready.append(time.perf_counter() - start)
                opened.append(_seconds(lambda: browser.get(address)))
                assert "Both go to these" in browser.page_source
                process.kill()  # or it would write every file
    yield f"review of {students}, from the command to its address", f"{median(ready):.1f} s"
    yield f"review of {students}, the page opens", f"{median(opened):.2f} s"


def _editing(folders: dict[int, Path]) -> Figures:
    """The classes take turns, so that a busy moment of the machine's costs them alike."""
    from bench.browser import chromium, reviewing

    with contextlib.ExitStack() as stack:
        browsers = {students: stack.enter_context(chromium()) for students in folders}
        for students, folder in folders.items():
            address, process = stack.enter_context(reviewing(folder))
            stack.callback(process.kill)
            browsers[students].get(address)
            browsers[students].get(browsers[students].execute_script(FIRST_STUDENT))
        for kind, script in EDITS.items():
            times: dict[int, list[float]] = {students: [] for students in folders}
            for students in [*folders] * EDITS_OF_EACH_KIND:
                status, milliseconds = browsers[students].execute_async_script(TIMED % script)
                assert status == "Saved"
                times[students].append(milliseconds)
            for students, each in times.items():
                yield f"review of {students}, {kind} is saved and shown", f"{median(each):.0f} ms"


def review(desktop: Desktop) -> Figures:
    outcomes: dict[str, Outcome] = {}
    with tempfile.TemporaryDirectory() as name:
        folders = {students: Path(name, str(students)) for students in SIZES}
        for students, folder in folders.items():
            folder.mkdir()
            yield from _opening(folder, students, outcomes)
        yield from _editing(folders)
