"""Tells a function that fits another design from one that is wrong.

The assignment lets students design their program as they like. So a function that disagrees with
ours is wrong only if nothing in its file explains why.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gumdrop.marking.functions import hints
from gumdrop.marking.functions.cases import COLORS
from gumdrop.marking.functions.failures import failure_of, faults_in
from gumdrop.marking.functions.judge import COUNT_FAULTS, TriedCase, count_in, is_board, palette
from gumdrop.marking.functions.runner import Attempt, Observations
from gumdrop.marking.model import rules
from gumdrop.marking.model.calls import RANDOM, UNKNOWN, Facts, Thrown
from gumdrop.marking.model.results import WordedFinding
from gumdrop.marking.model.rules import EMPTY, Board
from gumdrop.marking.wording.confinement import obstacle_in_words

_CHANGE_THE_BOARD = ("fill_board", "spread", "replace", "gravity")
_TAKE_A_BOARD = ("has_identical_neighbor", *_CHANGE_THE_BOARD)
_LOOK_NEXT_DOOR = ("has_identical_neighbor", "spread")
_SAMPLE_SIZE = [5, 8]  # of the empty board from which the file's kind of board is told
_HOLDS_TEXT = "This program's board holds letters or words, not numbers."
_DISAGREEMENT = "diagonals in only one function"
_OUR_VALUES = {"-1", "0", "1", "2", "3", "4", "True", "False"}


@dataclass(frozen=True)
class Excuse:
    note: str
    right: bool = False  # it is known to be right in its design; otherwise it is not checked


def right(note: str) -> Excuse:
    return Excuse(f"Allowed difference: {note}.", right=True)


def cannot_run(attempt: Attempt, facts: Facts, seen: Observations) -> Excuse | None:
    """Return why a function could not be given a fair trial outside its game."""
    crash = attempt.crash or Thrown("", "")
    for refusal in attempt.refusals + seen.refusals:
        if refusal.may_mislead:
            return Excuse(f"It cannot be tried fairly here: {obstacle_in_words(refusal)}.")
    if crash.exception == "PermissionError":
        return Excuse(f"It tries something that we refuse. {crash.text}")
    missing = re.match(r"NameError: name '(\w+)'", crash.text)
    if missing and (
        trouble := seen.loaded.troubles.get(missing[1]) or seen.loaded.troubles.get("*")
    ):
        return Excuse(f"It needs {missing[1]}, which an import may have brought. {trouble}")
    if crash.exception in ("FileNotFoundError", "ModuleNotFoundError"):
        return Excuse(f"It needs something that is not here. {crash.text}")
    if "input" in facts.uses and crash.exception in ("Timeout", "ValueError"):
        return Excuse("It asks the player a question.")

    # A window is unset too, but drawing in it changes no answer.
    mattered = attempt.consulted or UNKNOWN in str(attempt.trials) or "Ignored" in crash.text
    unset = [name for name in facts.unset if mattered or name not in facts.ignored]
    if mattered and not unset and not facts.forgotten_imports:
        unset = list(facts.ignored)
    if unset:
        return Excuse(f"It relies on {', '.join(unset[:4])}, which only the running game sets.")
    return None


class Design:
    """One file's functions, each of which is evidence about the others."""

    def __init__(self, seen: Observations) -> None:
        self._defined = seen.loaded.defined
        self._attempts = {name: each.without_thin_boards() for name, each in seen.attempts.items()}
        self._faults = {name: faults_in(name, each) for name, each in self._attempts.items()}
        # What is wrong with each function that disagrees with ours, unless it has an excuse.
        self.failures: dict[str, WordedFinding] = {}
        for name, attempt in self._attempts.items():
            if failure := failure_of(name, attempt, self._faults[name]):
                self.failures[name] = self._with_disagreement(name, failure)

    def excuse(self, function: str) -> Excuse | None:
        attempt = self._attempts[function]
        facts = attempt.facts or Facts()
        if function == "calc_points":
            return next(self._calc_points(attempt, facts), None)
        if function == "make_empty_board":
            return next(self._make_empty_board(attempt, facts), None)
        return next(self._on_a_board(function, attempt, facts), None)

    def _is_right(self, function: str) -> bool:
        attempt = self._attempts[function]
        return bool(attempt.trials) and not attempt.crash and not self._faults[function]

    def _has_only_our_design(self) -> bool:
        """Return whether nothing else in the file could work on another kind of board."""
        written = [name for name in _TAKE_A_BOARD if self._attempts[name].name]
        if not all(map(self._is_right, written)):
            return False
        is_from_a_starter = any(attempt.unwritten for attempt in self._attempts.values())
        suggested = {attempt.name for attempt in self._attempts.values()}
        return len(written) < len(_TAKE_A_BOARD) and (
            is_from_a_starter or suggested.issuperset(self._defined)
        )

    def _other_board(self) -> str:
        """Return how the file's boards differ from ours, if its functions agree that they do."""
        trials = self._attempts["make_empty_board"].trials
        made = next((trial for trial in trials if trial.arguments == _SAMPLE_SIZE), None)
        board: Any = made.returned if made else None
        if self._has_only_our_design():
            return ""
        if _has_a_wall(board) or self._facts_of_the_file().file_builds_a_wall:
            return "has a border round it"
        if self._is_right("fill_board") or self._is_right("gravity"):
            return ""
        if not is_board(board):
            is_flat = isinstance(board, list) and len(board) == math.prod(_SAMPLE_SIZE)
            is_text = isinstance(board, list) and any(isinstance(line, str) for line in board)
            return "is not a list of rows" if is_flat or is_text or isinstance(board, str) else ""
        values = [value for line in board for value in line]
        if any(map(_is_object, values)):
            return "holds objects, not numbers"
        if values and all(EMPTY != value == values[0] for value in values):
            return f"has {values[0]} for an empty cell"
        return ""

    def _facts_of_the_file(self) -> Facts:
        return next((each.facts for each in self._attempts.values() if each.facts), Facts())

    def _make_empty_board(self, attempt: Attempt, facts: Facts) -> Iterator[Excuse]:
        trials = attempt.trials
        if other := self._other_board():
            yield Excuse(f"This program's board {other}.")
        if attempt.crash or any(trial.calls[0]["shared_rows"] for trial in trials):
            return
        shapes = [(_shape(trial.returned), tuple(trial.arguments)) for trial in trials]
        values = [v for t in trials if is_board(t.returned) for line in t.returned for v in line]
        if all(shape == asked[::-1] for shape, asked in shapes) and not any(values):
            if facts.across_first:
                yield right("takes the columns first")
            if self._keeps_columns(facts):
                yield right("makes a list of columns, as a board[x][y] is")
        if self._has_only_our_design():
            return
        if facts.changes and all(trial.returned is None for trial in trials):
            yield Excuse(f"It keeps the board in the global {facts.changes[0]}.")
        if all(shape == asked for shape, asked in shapes):
            if RANDOM.intersection(facts.uses):
                yield Excuse("It fills the board too.")
            if values and all(value in (None, "''") for value in values):
                yield right(f"has {values[0]} for an empty cell")
            if facts.text_in_cells_elsewhere and all(isinstance(each, str) for each in values):
                yield Excuse(_HOLDS_TEXT)

    def _keeps_columns(self, facts: Facts) -> bool:
        """Return whether the rest of the file takes the board for a list of columns."""
        if self._is_right("gravity"):
            return False
        gravity = self._attempts["gravity"]
        falls_along_lists = gravity.trials and "board[x][y]" in _way_of_falling(gravity.trials)
        return bool(falls_along_lists) or facts.columns_first_elsewhere

    def _on_a_board(self, function: str, attempt: Attempt, facts: Facts) -> Iterator[Excuse]:
        if other := self._other_board():
            yield Excuse(f"This program's board {other}.")
        yield from self._other_values(function, facts)
        for other in _CHANGE_THE_BOARD:
            if other != function and self._attempts[other].name in facts.calls:
                yield Excuse(f"It does the work of {other} too.")
        if function in ("replace", "gravity") and RANDOM.intersection(facts.uses):
            yield Excuse("It deals new gumdrops too.")
        asks = function == "has_identical_neighbor" and facts.across_first
        if asks and (attempt.crash or not hints.neighbor_mistake(function, attempt.trials)):
            yield Excuse("It takes an x and a y, not a row and a column.")
        if attempt.crash:
            return

        trials, kinds = attempt.trials, {fault.kind for _, fault in self._faults[function]}
        if function in _LOOK_NEXT_DOOR and self.takes_diagonals():
            yield right("counts diagonal neighbours, which is one of the challenges")
        if function == "gravity" and (way := _way_of_falling(trials)):
            yield Excuse(f"Pieces fall {way}. Only playing shows whether that is down the window.")
        if function == "fill_board":
            if facts.other_dealers and kinds == {"overwrites"}:
                yield Excuse(f"It deals a whole board, and {facts.other_dealers[0]} deals too.")
            if facts.called and all(map(_fills_the_top_row, trials)):
                yield Excuse("It fills only the top row, from which new gumdrops can fall.")
        if kinds <= COUNT_FAULTS:
            yield from _other_counts(function, trials, facts)

    def _other_values(self, function: str, facts: Facts) -> Iterator[Excuse]:
        """Look for colours, gaps or marks that are not written as ours are."""
        colors = palette(self._attempts["fill_board"].trials)
        if any(map(_is_object, colors)):
            yield Excuse("This program's board holds objects, not numbers.")
        if function != "fill_board" and self._fails_only_on_other_colors(function, colors):
            yield Excuse(f"This program's colours are {_some(colors)}, not 1 to 4.")

        shared = set(facts.values) & set(facts.values_elsewhere)
        if facts.compares and (foreign := shared - _OUR_VALUES):
            yield Excuse(f"This program's board holds {_some(foreign)}, which ours never does.")
        if function in ("fill_board", "gravity") and "-1" in shared and "0" not in facts.values:
            yield Excuse("It takes -1 for a gap, where ours has 0.")
        marks = "-1" in (*facts.values, *facts.values_elsewhere)
        if function in ("spread", "replace") and facts.compares and not marks:
            yield Excuse("This program does not mark gumdrops with -1.")
        if facts.text_in_cells_elsewhere:
            yield Excuse(_HOLDS_TEXT)

    def _fails_only_on_other_colors(self, function: str, its_colors: list[Any]) -> bool:
        attempt = self._attempts[function]
        calls = [trial.arguments for trial, _ in self._faults[function]]
        boards = [arguments[0] for arguments in calls or [attempt.cases[len(attempt.trials)]]]
        strange = {color for color in COLORS if color not in its_colors}
        if len(its_colors) < 2:
            return False
        if len(strange) == len(COLORS):
            return True
        return all(any(strange.intersection(line) for line in board) for board in boards)

    def takes_diagonals(self) -> bool:
        """Return whether those of the two that are written count diagonal neighbours."""
        tried = [name for name in _LOOK_NEXT_DOOR if self._attempts[name].trials]
        return bool(tried) and all(map(self._counts_diagonals, tried))

    def disagreements(self) -> list[str]:
        return [each.hint for each in self.failures.values() if each.mistake == _DISAGREEMENT]

    def _counts_diagonals(self, function: str) -> bool:
        is_ours = not self._faults[function]
        return not is_ours and hints.counts_diagonals(function, self._attempts[function].trials)

    def _with_disagreement(self, function: str, failure: WordedFinding) -> WordedFinding:
        for this, other in _LOOK_NEXT_DOOR, _LOOK_NEXT_DOOR[::-1]:
            if function == this and self._is_right(other) and self._counts_diagonals(this):
                hint = (
                    f"{failure.function} and {self._attempts[other].name} disagree: only "
                    f"{failure.function} counts diagonal cells. Count them in both, or in neither."
                )
                return replace(failure, hint=hint, mistake=_DISAGREEMENT)
        return failure

    def _calc_points(self, attempt: Attempt, facts: Facts) -> Iterator[Excuse]:
        trials = attempt.trials
        if facts.changes:
            yield Excuse(f"It keeps the score in the global {facts.changes[0]}.")
        error = attempt.crash.text if attempt.crash and not trials else ""
        if "'int'" in error and re.search("no len|not iterable|not subscr|no attribute", error):
            yield Excuse("It takes something other than a count.")
        if facts.result_multiplied and hints.gives_points_each(trials):
            yield right("returns the points for one gumdrop, which its caller multiplies")
        wrong_sizes = [trial.arguments[0] for trial, _ in self._faults["calc_points"]]
        if wrong_sizes == [0] and not attempt.crash:
            yield right("has no answer of 0 for no gumdrops, which a turn never removes")


def _other_counts(function: str, trials: Sequence[TriedCase], facts: Facts) -> Iterator[Excuse]:
    """The board is right, and only the answer differs."""
    firsts = [(trial.returned, trial.calls[0]["board"] != trial.start) for trial in trials]
    if facts.called and function != "replace" and not facts.result_tested:
        at_once = all(trial.calls[0]["board"] == trial.end for trial in trials)
        if at_once or facts.result_dropped:
            yield right("returns no count of changes, and its caller needs none")
    if function == "replace" and facts.result_dropped:
        yield right("returns a number that its caller does not use")
    if function != "replace" and all(answer is (not changed) for answer, changed in firsts):
        yield right("returns whether it has finished")
    if all(isinstance(answer, list) and bool(answer) == changed for answer, changed in firsts):
        yield right("returns the cells, not their count")
    if function == "replace":
        counts = [
            (rules.marks_emptied(each.start).cells_counted, count_in(each.returned))
            for each in trials
        ]
        if all(
            answer == rules.ASSIGNMENT.points_for(count) for count, answer in counts if count > 1
        ):
            yield right("returns the points, not the count")
    if facts.changes and all(answer is None for answer, _ in firsts):
        yield right(f"keeps its answer in the global {facts.changes[0]}")


def _way_of_falling(trials: Sequence[TriedCase]) -> str:
    def turned(board: Board) -> Board:
        return [list(line) for line in zip(*board, strict=True)]

    def packed(board: Board, to_the_end: bool) -> Board:
        return [sorted(line, key=lambda value: bool(value) == to_the_end) for line in board]

    for way, across, to_the_end in (
        ("to the end of each inner list, as in a board[x][y]", True, True),
        ("to the start of each inner list, as in a board[x][y]", True, False),
        ("towards row 0", False, False),
    ):
        view = (lambda board: board) if across else turned
        if all(view(packed(view(trial.start), to_the_end)) == trial.end for trial in trials):
            return way
    return ""


def _has_a_wall(board: Any) -> bool:
    """Return whether the sample has a cell more on every side, or other values along two sides."""
    rows, cols = _SAMPLE_SIZE
    if _shape(board) == (rows + 1, cols + 1):  # index -1 lets one wall serve opposite sides
        return bool(board[0][0] != board[-1][-1])
    return _shape(board) == (rows + 2, cols + 2)


def _fills_the_top_row(trial: TriedCase) -> bool:
    return is_board(trial.end) and trial.end[1:] == trial.start[1:] and all(trial.end[0])


def _shape(board: Any) -> tuple[int, ...]:
    return (len(board), *set(map(len, board))) if is_board(board) else ()


def _is_object(value: Any) -> bool:
    """The worker reports text, and whatever JSON cannot hold, as its repr."""
    return isinstance(value, str) and value[:1] not in "'\"" and value != UNKNOWN


def _some(values: Any) -> str:
    return ", ".join(sorted(map(str, values))[:6])
