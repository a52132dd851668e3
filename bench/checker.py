"""The checker's benchmark, on the submissions that were made for its tests."""

import importlib
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import median

from bench.desktop import Desktop
from bench.player import ROOT

CLASS_SIZE = 200


def _check(path: Path) -> tuple[float, str]:
    start = time.perf_counter()
    command = [sys.executable, "-m", "gumdrop.check", str(path)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    return time.perf_counter() - start, done.stdout


def checker(desktop: Desktop) -> Iterator[tuple[str, str]]:
    yield "checker, one file", f"{median(_check(ROOT / 'board.py')[0] for _ in range(9)):.2f} s"
    samples = importlib.import_module(
        "tests.marking.functions.samples"
    )  # by name, to keep mypy out of tests
    codes = cycle([*samples.RIGHT.values(), *(code for _, code, _ in samples.WRONG.values())])
    with tempfile.TemporaryDirectory() as folder:
        for number in range(CLASS_SIZE):
            Path(folder, f"game_{number}.py").write_text(next(codes))
        seconds, out = _check(Path(folder))
    if f"of {CLASS_SIZE} submissions passed" not in out:
        sys.exit("the checker did not get through the class")
    yield f"checker, {CLASS_SIZE} files", f"{seconds:.0f} s"
