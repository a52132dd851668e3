"""The grader's benchmark, on the model-written games of its tests."""

import json
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.desktop import Desktop

ROOT = Path(__file__).resolve().parent.parent
GAMES = sorted((ROOT / "tests" / "marking" / "games" / "right").glob("*.py"))
SMALL_CLASS, SCALE = 20, 10


def _grade(path: Path, students: int) -> float:
    with tempfile.TemporaryDirectory() as out:
        start = time.perf_counter()
        command = [sys.executable, "-m", "gumdrop.grade", str(path), "--out", out]
        subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
        seconds = time.perf_counter() - start
        graded = json.loads(Path(out, "verdicts.json").read_bytes())["submissions"]
    # Giving up on a game is quick, and must not pass for speed.
    if sum("unsure" not in each["requirements"].values() for each in graded) < 0.9 * students:
        sys.exit(f"the grader did not get through {path.name}")
    return seconds


def _class_of(students: int) -> float:
    """Grade a Moodle download. A class of any size has the same mix of games."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "class.zip")
        with zipfile.ZipFile(path, "w") as archive:
            for number in range(students):
                game = GAMES[number % SMALL_CLASS % len(GAMES)]
                archive.write(game, f"Student_{number}_assignsubmission_file/game.py")
        return _grade(path, students)


def grader(desktop: Desktop) -> Iterator[tuple[str, str]]:
    each = [_grade(game, 1) for game in GAMES]
    yield "grader, one game", f"{median(each):.2f} s, slowest of {len(each)} {max(each):.2f} s"
    # The small class goes on both sides of the large, as a machine's speed drifts.
    before, large, after = map(_class_of, (SMALL_CLASS, SMALL_CLASS * SCALE, SMALL_CLASS))
    small = (before + after) / 2
    yield f"grader, {SMALL_CLASS} games", f"{small:.1f} s"
    yield (
        f"grader, {SMALL_CLASS * SCALE} games",
        f"{large:.0f} s, {large / small:.1f} times as long",
    )
