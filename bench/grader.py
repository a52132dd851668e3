"""The grader's benchmarks, for speed and for accuracy, on the model-written games of its tests."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

from bench import slips
from bench.desktop import Desktop

ROOT = Path(__file__).resolve().parent.parent
GAMES = ROOT / "tests" / "marking" / "games"
CLASS_SIZE = 200
TIMED_CLASS = "novices_kept_aside"
SLIPS_SEED = 2

Figures = Iterator[tuple[str, str]]
Found = dict[str, dict[str, Any]]  # the findings for one game, by requirement


class Course:
    """Some games in a scratch folder, graded by the command itself."""

    def __init__(self, folder: str, games: Mapping[str, str]) -> None:
        self._names, self._folder = list(games), Path(folder)
        (self._folder / "class").mkdir()
        for number, code in enumerate(games.values()):
            (self._folder / "class" / f"game_{number}.py").write_text(code, "utf-8")

    def grade(self) -> float:
        """Return the seconds that it took."""
        start = time.perf_counter()
        flags = [str(self._folder / "class"), "--out", str(self._folder / "out")]
        subprocess.run(
            [sys.executable, "-m", "gumdrop.grade", *flags], cwd=ROOT, capture_output=True
        )
        return time.perf_counter() - start

    def found(self) -> dict[str, Found]:
        stored = json.loads((self._folder / "out" / "verdicts.json").read_bytes())
        by_student = {each["student"]: each["found"] for each in stored["submissions"]}
        return {name: by_student[f"game_{number}"] for number, name in enumerate(self._names)}


def letters(found: Found) -> str:
    return "".join(finding["verdict"][0].upper() for finding in found.values())


def _graded(games: Mapping[str, str]) -> tuple[dict[str, Found], float]:
    with tempfile.TemporaryDirectory() as folder:
        course = Course(folder, games)
        seconds = course.grade()
        return course.found(), seconds


def _games_in(folder: str) -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in sorted((GAMES / folder).glob("*.py"))}


def _labels_in(folder: str) -> dict[str, dict[str, Any]]:
    return dict(json.loads((GAMES / folder / "expected.json").read_bytes()))


def grader(desktop: Desktop) -> Figures:
    right = _games_in("right")
    each = [_graded({name: code})[1] for name, code in right.items()]
    yield (
        "grader, one right game",
        f"{median(each):.1f} s, slowest of {len(each)} {max(each):.1f} s",
    )

    codes = list(_games_in(TIMED_CLASS).values())
    games = {str(n): f"{codes[n % len(codes)]}\n# {n}\n" for n in range(CLASS_SIZE)}
    with tempfile.TemporaryDirectory() as folder:
        course = Course(folder, games)
        first, again = course.grade(), course.grade()
        settled = sum("U" not in letters(found) for found in course.found().values())
    # Giving up on a game is quick, and must not pass for speed.
    yield (
        f"grader, {CLASS_SIZE} games like {TIMED_CLASS}",
        f"{first:.0f} s; {settled} need no person",
    )
    yield "grader, the same again", f"{again:.1f} s"


def novices(desktop: Desktop) -> Figures:
    for folder in sorted(path.name for path in GAMES.glob("novices_*")):
        labels, found = _labels_in(folder), _graded(_games_in(folder))[0]
        got = {name: letters(each) for name, each in found.items()}
        due = {name: each["verdicts"] for name, each in labels.items()}
        pairs = [pair for name in labels for pair in zip(got[name], due[name], strict=True)]
        wrong = sum(letter not in ("U", label) for letter, label in pairs)
        settled = sum("U" not in each for each in got.values())
        yield folder, f"{wrong} wrong verdicts; {settled} of {len(got)} need no person"
        are_named = {
            (name, requirement): _names_one_of(functions, found[name][requirement])
            for name, label in labels.items()
            for requirement, functions in label.get("functions", {}).items()
        }
        if are_named:
            yield (
                "  failures that name their function",
                _share(sum(are_named.values()), len(are_named)),
            )
        for name in labels:
            if got[name] != due[name]:
                yield f"  {name}", f"{got[name]} for {due[name]}"
        for (name, requirement), is_named in are_named.items():
            if not is_named:
                yield f"  {name}, {requirement}", found[name][requirement]["place"] or "no place"


def _names_one_of(functions: list[str], finding: dict[str, Any]) -> bool:
    """The top level of a file has no name, so there it is the line that counts."""
    return (
        finding["verdict"] == "failed"
        and bool(finding["place"])
        and finding["function"] in functions
    )


def one_token_slips(desktop: Desktop) -> Figures:
    every = slips.all_slips(SLIPS_SEED)
    with ProcessPoolExecutor() as pool:
        truth = dict(zip(every, pool.map(slips.broken_requirement, every), strict=True))
    found = _graded({slip.name: slip.code for slip in every})[0]
    got = {slip: letters(found[slip.name]) for slip in every}
    due = {
        slip: "".join("F" if name == truth[slip] else "P" for name in found[slip.name])
        for slip in every
    }
    broken = [slip for slip in every if truth[slip]]
    harmless = [slip for slip in every if not truth[slip]]
    suggested = [slip for slip in broken if slip.suggested_function]
    named = [
        slip
        for slip in suggested
        if any(each["function"] == slip.suggested_function for each in found[slip.name].values())
    ]
    yield (
        "broken slips that pass all eight",
        _share(sum(set(got[s]) == {"P"} for s in broken), len(broken)),
    )
    yield "harmless slips that fail", _share(sum("F" in got[s] for s in harmless), len(harmless))
    yield (
        "slips with exactly the right verdicts",
        _share(sum(got[s] == due[s] for s in every), len(every)),
    )
    yield "slips left with an unsure", _share(sum("U" in got[s] for s in every), len(every))
    yield "slips in a suggested function that name it", _share(len(named), len(suggested))
    for slip in every:
        if got[slip] != due[slip]:
            yield f"  {slip.name}", f"{got[slip]} for {due[slip]}"


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.1%})"
