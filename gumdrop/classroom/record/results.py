"""Has each game played once. A result is kept as it comes, under a digest of all that it rests on.

A kept result is `played/<digest>.json` in the output folder: {"version": 1, "outcome": {...}}.
"""

import contextlib
import hashlib
import json
import sys
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking import commands
from gumdrop.marking.grader import play
from gumdrop.marking.intake.libraries import library_files
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.intake.uploads import MAX_DATA_MB
from gumdrop.marking.model.results import Outcome, all_unsure
from gumdrop.marking.model.rules import Rules
from gumdrop.marking.output import outputs
from gumdrop.marking.plain_data import as_plain, from_plain
from gumdrop.marking.referee import OtherCores
from gumdrop.marking.running.libraries import OUR_WRAPPER
from gumdrop.marking.wording.confinement import our_failure

VERSION = 1
PLAYED = "played"

_MARKING = Path(__file__).resolve().parents[2] / "marking"
# All the rest of the package counts as the grader, so that a new part of it cannot be forgotten.
_NOT_THE_GRADER = {"intake", "output", "commands.py"}


class Results:
    def __init__(
        self, library: Path | None, seconds: float, rules: Rules, out: Path | None, play_all: bool
    ) -> None:
        self._library, self._seconds, self._rules = library, seconds, rules
        self._out, self._play_all = out, play_all
        settings = [sys.version, repr(rules), repr(float(seconds))]
        self._conditions = _digest([*settings, *_grader_source(), *_library_source(library)])
        self._results: dict[str, tuple[Outcome, str]] = {}  # of this run, by name
        self._reused: set[str] = set()
        self._cores: OtherCores | None = None

    @property
    def reused(self) -> int:
        return len(self._reused)

    def outcomes_of(self, submissions: Sequence[Submission]) -> list[tuple[Outcome, str]]:
        """Play on every core. One game is done sooner with no second process to judge it."""
        with contextlib.closing(OtherCores(len(submissions))) as cores:
            self._cores = cores if len(submissions) > 1 else None
            try:
                return commands.for_each(submissions, self.outcome_of)
            finally:
                self._cores = None

    def outcome_of(
        self, submission: Submission, stop: threading.Event | None = None
    ) -> tuple[Outcome, str]:
        """Return what play finds, and the name under which that is kept, if it is."""
        if submission.problem:  # it may be a right game in a form that we cannot read
            return all_unsure(f"There is {submission.problem}."), ""
        name = _digest([self._conditions, *_contents(submission)])
        if name not in self._results:
            self._results[name] = self._kept_or_played(name, submission, stop or threading.Event())
        return self._results[name]

    def _kept_or_played(
        self, name: str, submission: Submission, stop: threading.Event
    ) -> tuple[Outcome, str]:
        if self._out and not self._play_all and (kept := kept_outcome(self._out, name)):
            self._reused.add(name)
            return kept, name

        outcome = self._play(submission, stop)
        if not self._out or not outcome.is_final or stop.is_set():
            return outcome, ""
        path = _path_of(self._out, name)
        path.parent.mkdir(exist_ok=True)
        stored = {"version": VERSION, "outcome": outcome}
        content = json.dumps(stored, default=as_plain, separators=(",", ":"))
        outputs.write(path, content.encode("ascii"))
        return outcome, name

    def _play(self, submission: Submission, stop: threading.Event) -> Outcome:
        try:
            return play(submission, self._library, self._seconds, stop, self._rules, self._cores)
        except UserError:
            raise
        except Exception as error:  # one row's trouble must not cost the class its results
            return replace(all_unsure(our_failure(error)), is_final=False)


def kept_outcome(out: Path, name: str) -> Outcome | None:
    """Return None for a result that is absent, damaged or newer: it can be played again."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        stored = json.loads(_path_of(out, name).read_bytes())
        if stored["version"] == VERSION:
            return from_plain(Outcome, stored["outcome"])
    return None


def _path_of(out: Path, name: str) -> Path:
    return out / PLAYED / f"{name}.json"


def _contents(submission: Submission) -> list[str | bytes]:
    # The site's number outlasts a change of name, as when blind marking ends.
    whose = submission.student_id or submission.student
    parts: list[str | bytes] = [whose, str(submission.main), submission.wrapper]
    parts += submission.too_large
    for path, text in sorted(submission.sources.items()):
        parts += [str(path), text]
    for path, upload in sorted(submission.data.items()):
        with contextlib.suppress(UserError):  # the game does not get this file either
            parts += [str(path), upload.read(MAX_DATA_MB)]
    return parts


def _grader_source() -> list[bytes]:
    return [
        file.read_bytes()
        for file in sorted(_MARKING.rglob("*.py"))
        if file.relative_to(_MARKING).parts[0] not in _NOT_THE_GRADER
    ] + [OUR_WRAPPER.read_bytes()]


def _library_source(library: Path | None) -> list[bytes]:
    return [content for _, content in sorted(library_files(library).items())]


def _digest(parts: Iterable[str | bytes]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        content = part.encode("utf-8", errors="backslashreplace") if isinstance(part, str) else part
        whole.update(hashlib.sha256(content).digest())
    return whole.hexdigest()[:24]
