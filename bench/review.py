"""The review's benchmark: a class of 200 that has been played, half of them with a fault."""

import csv
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from string import ascii_lowercase

from bench.desktop import Desktop

ROOT = Path(__file__).resolve().parent.parent
RIGHT = ROOT / "tests" / "marking" / "games" / "right"
STUDENTS = 200
TIMES = 5
SLIPS = {
    "while spread(": "if spread(",
    "while gravity(": "if gravity(",
    "moved += 1": "moves += 1",
    "row > 0 and board": "board",
}
SAVE = """
const done = arguments[0];
decide(rows()[selected].dataset.word === "passed" ? "failed" : "passed");
queue.then(() => done(document.querySelector("#status").textContent));
"""


def _write_class(folder: Path) -> None:
    right = [path.read_text(encoding="utf-8") for path in sorted(RIGHT.glob("*.py"))]
    textbook = (RIGHT / "textbook.py").read_text(encoding="utf-8")
    faulty = [textbook.replace(old, new, 1) for old, new in SLIPS.items()]
    assert textbook not in faulty
    rows = [["Identifier", "Full name", "Grade", "Maximum grade", "Last modified (grade)"]]
    with zipfile.ZipFile(folder / "class.zip", "w") as archive:
        for number in range(1, STUDENTS + 1):
            games = faulty if number % 2 else right
            name = "Student " + "".join(ascii_lowercase[int(digit)] for digit in str(number))
            game = f"# By {name}\n{games[number // 2 % len(games)]}"
            archive.writestr(f"{name}_{number}_assignsubmission_file/game.py", game)
            rows.append([f"Participant {number}", name, "", "100", "-"])
    with (folder / "book.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def review(desktop: Desktop) -> Iterator[tuple[str, str]]:
    from bench.browser import chromium, reviewing  # only this benchmark needs selenium

    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        _write_class(folder)
        words = [f"{name}/class.zip", "--gradebook", f"{name}/book.csv", "--out", f"{name}/graded"]

        def grade() -> None:
            command = [sys.executable, "-m", "gumdrop.grade", *words]
            done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
            assert f"of {STUDENTS} passed all eight" in done.stdout, done.stderr

        def save() -> None:
            assert browser.execute_async_script(SAVE) == "Saved"

        grade()
        yield f"review, unchanged rerun of {STUDENTS}", f"{_seconds(grade):.1f} s"

        ready, opened, saved = [], [], []
        for _ in range(TIMES):
            start = time.perf_counter()
            with reviewing(folder, *words) as (address, _):
                ready.append(time.perf_counter() - start)
                opened.append(_seconds(lambda: browser.get(address)))
                assert f"1 of {STUDENTS}" in browser.page_source
                saved.append(_seconds(save))
        yield "review, from the command to its address", f"{median(ready):.2f} s"
        yield "review, the page opens", f"{median(opened):.2f} s"
        yield "review, an edit is saved and shown", f"{median(saved):.2f} s"
