"""A student's functions for a game in progress, with each call run and judged as the checker does.

Their code runs only in worker processes, so nothing that it does can freeze or end the game.
"""

import random
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from gumdrop.errors import UserError
from gumdrop.marking.confining.terms import UNGUARDED
from gumdrop.marking.functions import designs, hints
from gumdrop.marking.functions.cases import COLORS, Arguments
from gumdrop.marking.functions.failures import failure_of, faults_in
from gumdrop.marking.functions.judge import (
    CHANCE_FAULTS,
    COUNT_FAULTS,
    Fault,
    TriedCase,
    count_in,
    is_board,
    palette,
)
from gumdrop.marking.functions.neighborhoods import FOUR_SIDES, WITH_DIAGONALS
from gumdrop.marking.functions.runner import Attempt, Cases, Observations, observe
from gumdrop.marking.intake.finding import find_one
from gumdrop.marking.model import rules
from gumdrop.marking.model.calls import Facts
from gumdrop.marking.model.results import FUNCTIONS, Verdict, WordedFinding
from gumdrop.marking.model.rules import Board, cells, copy_of
from gumdrop.marking.output.findings import describe
from gumdrop.marking.safe_text import printable

SECONDS = 2.5  # before a call counts as endless
CELLS_A_SECOND = 200  # a large board gets longer
LONGEST_HEADING = 48
COLORS_SHOWN = range(1, 7)
_NO_POWERS = (
    "Your fill_board also deals {}. A bomb or a present has no power here: "
    "to try one, run your own file."
)


class RightCall(NamedTuple):
    """One right call: what the turn needs to hear back, and the board afterwards."""

    answer: Any
    board: Board | None = None


@dataclass
class MistakeError(Exception):
    name: str
    failure: WordedFinding
    board: list[list[Any]] | None = None  # as the function left it, if it can be shown
    cells: Sequence[tuple[int, int]] = ()  # the ones at fault
    what: list[str] = field(default_factory=list)  # the first difference, in words

    def in_brief(self) -> list[str]:
        failure = self.failure
        heading = [f"{self.name}: {failure.sentence}"]
        if len(heading[0]) > LONGEST_HEADING:
            heading = [f"A mistake in {self.name}", failure.sentence]
        lines = [*heading, *self.what, failure.place, failure.hint]
        return [printable(line) for line in lines if line]

    def in_full(self) -> list[str]:
        return [f"Play has stopped in {self.name}:", *describe(self.failure)]


class StudentFunctions:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.written: set[str] = set()
        self.placeholders: set[str] = set()
        self.unusable: dict[str, str] = {}  # those of another design, with the reason
        self.neighborhood = FOUR_SIDES
        self.warnings: list[str] = []  # worth saying before any move shows them
        self._known: dict[str, WordedFinding] = {}  # what the checker's own cases found
        self._uncounted: set[str] = set()  # right, with an answer that is no count
        self._ahead: dict[str, Attempt] = {}
        if path.suffix.lower() != ".py" or path.is_dir():
            raise UserError(f"--mine needs a Python file, and {path} is not one.")
        if mistake := self.reload():
            raise UserError("\n".join(mistake.in_brief()))

    def reload(self) -> MistakeError | None:
        """Read the file again. Return why it cannot be used, if it cannot."""
        try:
            self._submission = find_one([self.path], FUNCTIONS)
        except UserError as error:
            return _mistake(self.path.name, str(error))
        if self._submission.problem:
            return _mistake(self.path.name, self._submission.problem)
        seen = self._observe(None, 0)
        if seen.broken:
            return _mistake(self.path.name, seen.broken.text, place=seen.broken.place)

        design = designs.Design(seen)
        self.neighborhood = WITH_DIAGONALS if design.takes_diagonals() else FOUR_SIDES
        self.unusable, self._known, self._uncounted, self._ahead = {}, {}, set(), {}
        for name in seen.attempts:
            self._sort_out(name, seen, design)
        dealing = seen.attempts["fill_board"]
        dealt = palette(dealing.trials)
        if "fill_board" not in self._known and any(each not in COLORS_SHOWN for each in dealt):
            self.unusable["fill_board"] = "It deals colours that this game cannot show."
        self.warnings = design.disagreements()
        extras = sorted(each for each in dealt if type(each) is int and each > max(COLORS))
        if extras and "fill_board" not in self._known:
            self.warnings.append(_NO_POWERS.format(" and ".join(map(str, extras[:3]))))
        if warning := hints.warning("fill_board", dealing.trials, dealing.facts or Facts()):
            self.warnings.append(f"Your fill_board {warning.mistake}. {warning.hint}")
        self.placeholders = {name for name, each in seen.attempts.items() if each.unwritten}
        found = {name for name, each in seen.attempts.items() if each.name}
        self.written = found - set(self.unusable)
        return None

    def _sort_out(self, name: str, seen: Observations, design: designs.Design) -> None:
        """Note whether a function has a mistake, returns no count, or is of another design."""
        attempt = seen.attempts[name].without_thin_boards()
        if attempt.name and not attempt.facts:
            self.unusable[name] = f"It takes {attempt.signature}."
        if not attempt.facts or name not in design.failures:
            return
        kinds = {fault.kind for _, fault in faults_in(name, attempt, self.neighborhood)}
        excuse = designs.cannot_run(attempt, attempt.facts, seen) or design.excuse(name)
        if excuse is None:
            self._known[name] = design.failures[name]
        elif not excuse.right or attempt.crash or kinds - COUNT_FAULTS:
            self.unusable[name] = excuse.note
        elif kinds:
            self._uncounted.add(name)

    def look_ahead(self, start: Board, row: int, col: int, seed: int) -> None:
        """Make all of a turn's calls in one process, since starting one is slow."""
        board, color = copy_of(start), start[row][col]
        turn: dict[str, Arguments] = {"has_identical_neighbor": [copy_of(board), row, col]}
        if self.neighborhood.matches(board, (row, col)):
            board[row][col] = rules.MARKED
            turn["spread"] = [board, color]
            board = rules.at_rest(board, self.neighborhood.one_ring, color)
            turn["replace"] = [copy_of(board)]
            turn["calc_points"] = [rules.marks_emptied(board).make_on(board)]
            turn["gravity"] = [board]
            turn["fill_board"] = [rules.at_rest(board, rules.one_row_down)]
        cases = {name: [arguments] for name, arguments in turn.items() if name in self.written}
        self._ahead = self._observe(cases, seed).attempts if cases else {}

    def steps(self, name: str, arguments: Arguments) -> list[RightCall]:
        """Return one call, or for spread and gravity every call until the board is at rest.

        Raise MistakeError if it is wrong.
        """
        attempt = self._ahead.pop(name, None)
        if attempt is None or list(attempt.cases) != [arguments]:
            seen = self._observe({name: [arguments]}, random.getrandbits(32))
            attempt = seen.attempts.get(name)
        if attempt is None or not attempt.facts:
            raise _mistake(name, "it could not be loaded this time")
        for line in attempt.printed.splitlines():  # printing is how beginners debug
            print(printable(line))
        faults = faults_in(name, attempt, self.neighborhood)
        if name in self._uncounted:
            faults = [(trial, fault) for trial, fault in faults if fault.kind not in COUNT_FAULTS]
        known = self._known.get(name)
        if failure := failure_of(name, attempt, faults):
            # The checker's many cases tell one mistake from another better than this one can.
            if known and known.hint and known.mistake == failure.mistake != "crash":
                failure = replace(failure, hint=known.hint)
            raise _located(attempt.name, failure, arguments, *faults[:1])
        if advice := hints.lost_count(name, attempt.trials, attempt.facts):
            raise _mistake(attempt.name, "it returns no count", hint=advice)
        if known and known.mistake in CHANCE_FAULTS:
            raise MistakeError(attempt.name, known, attempt.trials[0].end)
        return _steps_of(name, attempt.trials[0], name in self._uncounted)

    def _observe(self, cases: Cases | None, seed: int) -> Observations:
        boards = [each[0][0] for each in (cases or {}).values() if is_board(each[0][0])]
        seconds = (
            SECONDS
            + max((len(each) * len(each[0]) for each in boards), default=0) // CELLS_A_SECOND
        )
        return observe(self._submission, UNGUARDED, {}, seconds, threading.Event(), cases, seed)


def _mistake(name: str, sentence: str, place: str = "", hint: str = "") -> MistakeError:
    return MistakeError(name, WordedFinding(Verdict.FAILED, sentence, place, hint=hint))


def _steps_of(name: str, trial: TriedCase, uncounted: bool) -> list[RightCall]:
    if name == "has_identical_neighbor":
        return [RightCall(trial.calls[0]["truth"])]
    if name in ("make_empty_board", "calc_points"):
        return [RightCall(int(trial.returned) if name == "calc_points" else trial.returned)]
    if name == "fill_board":
        return [RightCall(None, trial.end)]
    steps, before = [], trial.start
    for call in trial.calls:
        after, count = call["board"], count_in(call["returned"])
        if uncounted or type(count) is not int or count < 0:
            count = sum(before[row][col] != after[row][col] for row, col in cells(before))
        steps.append(RightCall(count, after))
        before = after
    return steps


def _located(
    name: str,
    failure: WordedFinding,
    arguments: Arguments,
    fault: tuple[TriedCase, Fault] | None = None,
) -> MistakeError:
    """Find the cells at fault: those that differ, or else the one that was asked about."""
    given = arguments[0] if is_board(arguments[0]) else None
    asked = [(arguments[1], arguments[2])] if len(arguments) == 3 else []
    if fault is None:
        return MistakeError(name, failure, given, asked)
    expected, actual = fault[1].expected, fault[1].actual
    if failure.comparison and not is_board(expected):
        what = f"{failure.comparison.call} gave {str(actual)[:60]}, and should give {expected}."
        return MistakeError(name, failure, fault[1].before or given, asked, [what])
    if not is_board(actual) or list(map(len, actual)) != list(map(len, expected)):
        what = f"The board should have {len(expected)} rows of {len(expected[0])}."
        return MistakeError(name, failure, given, asked, [what])
    wrong = [
        (row, col)
        for row, col in cells(expected)
        if actual[row][col] != expected[row][col]
        if not (expected[row][col] == "1-4" and actual[row][col] in COLORS_SHOWN)
    ]
    said = [
        f"board[{r}][{c}] is {actual[r][c]}, and should be {expected[r][c]}." for r, c in wrong[:1]
    ]
    return MistakeError(name, failure, actual, wrong, said)
