"""Tells a function that fits another design from one that is wrong.

The assignment lets students design their program as they like. So a function that disagrees with
ours is wrong only if nothing in its file explains why.
"""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gumdrop.marking import rules
from gumdrop.marking.functions import hints
from gumdrop.marking.functions.cases import COLORS
from gumdrop.marking.functions.facts import RANDOM, Facts
from gumdrop.marking.functions.ignored import UNKNOWN
from gumdrop.marking.functions.judge import Faults, Trial, count_in, is_board, palette
from gumdrop.marking.functions.runner import Attempt, Observations
from gumdrop.marking.rules import EMPTY, Board

_CHANGE_THE_BOARD = ("fill_board", "spread", "replace", "gravity")
_OUR_VALUES = {"-1", "0", "1", "2", "3", "4", "True", "False"}


@dataclass(frozen=True)
class Excuse:
    note: str
    right: bool = False  # it is known to be right in its design; otherwise it is not checked


def right(note: str) -> Excuse:
    return Excuse(f"Allowed difference: {note}.", right=True)


def cannot_run(attempt: Attempt, facts: Facts, seen: Observations) -> Excuse | None:
    """Return why a function could not be given a fair trial outside its game."""
    crash = attempt.crash or {"text": "", "place": "", "exception": ""}
    missing = re.match(r"NameError: name '(\w+)'", crash["text"])
    if missing and (trouble := seen.troubles.get(missing[1]) or seen.troubles.get("*")):
        return Excuse(f"It needs {missing[1]}, which an import may have brought. {trouble}")
    if crash["exception"] in ("FileNotFoundError", "ModuleNotFoundError"):
        return Excuse(f"It needs something that is not here. {crash['text']}")
    if "input" in facts.uses and crash["exception"] in ("Timeout", "ValueError"):
        return Excuse("It asks the player a question.")

    # A window is unset too, but drawing in it changes no answer.
    mattered = attempt.consulted or UNKNOWN in str(attempt.trials) or "Ignored" in crash["text"]
    unset = [name for name in facts.unset if mattered or name not in facts.ignored]
    if mattered and not unset and not forgotten_imports(facts):
        unset = facts.ignored
    if unset:
        return Excuse(f"It relies on {', '.join(unset[:4])}, which only the running game sets.")
    return None


def forgotten_imports(facts: Facts) -> list[str]:
    """Return the names that a star import of graphics hides the lack of."""
    return [name for name in facts.ignored if name in sys.stdlib_module_names or name in RANDOM]


class Design:
    """One file's functions, each of which is evidence about the others."""

    def __init__(self, attempts: Mapping[str, Attempt], faults: Mapping[str, Faults]) -> None:
        self._attempts = attempts
        self._faults = faults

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

    def _other_board(self) -> str:
        """Return how the file's boards differ from ours, if its functions agree that they do."""
        made = self._attempts["make_empty_board"]
        if not made.trials or self._is_right("fill_board") or self._is_right("gravity"):
            return ""
        trial = max(made.trials[:8], key=lambda each: each.arguments[0] * each.arguments[1])
        (rows, cols), board = trial.arguments, trial.returned
        if not is_board(board):
            is_flat = isinstance(board, list) and len(board) == rows * cols
            return "is not a list of rows" if is_flat or isinstance(board, str) else ""
        if list(map(len, board)) == [cols + 2] * (rows + 2):
            return "has a border round it"
        values = [value for line in board for value in line]
        if any(map(_is_object, values)):
            return "holds objects, not numbers"
        if values and values[0] != EMPTY and values == values[:1] * len(values):
            return f"has {values[0]} for an empty cell"
        return ""

    def _make_empty_board(self, attempt: Attempt, facts: Facts) -> Iterator[Excuse]:
        trials = attempt.trials
        if other := self._other_board():
            yield Excuse(f"This program's board {other}.")
        if attempt.crash or any(trial.calls[0]["shared_rows"] for trial in trials):
            return
        if facts.changes and all(trial.returned is None for trial in trials):
            yield Excuse(f"It keeps the board in the global {facts.changes[0]}.")
        shapes = [(_shape(trial.returned), tuple(trial.arguments)) for trial in trials]
        values = [v for t in trials if is_board(t.returned) for line in t.returned for v in line]
        if all(shape == asked for shape, asked in shapes):
            if RANDOM.intersection(facts.uses):
                yield Excuse("It fills the board too.")
            if values and all(value in (None, "''") for value in values):
                yield right(f"has {values[0]} for an empty cell")
        elif all(shape == asked[::-1] for shape, asked in shapes) and not any(values):
            if facts.across_first:
                yield right("takes the columns first")
            if not self._is_right("gravity"):
                yield right("makes a list of columns, as a board[x][y] is")

    def _on_a_board(self, function: str, attempt: Attempt, facts: Facts) -> Iterator[Excuse]:
        if other := self._other_board():
            yield Excuse(f"This program's board {other}.")
        yield from self._other_values(function, attempt, facts)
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

        trials, kinds = attempt.trials, {wrong.kind for _, wrong in self._faults[function]}
        if function in ("has_identical_neighbor", "spread") and self._takes_diagonals():
            yield right("counts diagonal neighbours, which is one of the challenges")
        if function == "gravity" and (way := _way_of_falling(trials)):
            yield Excuse(f"Pieces fall {way}. Only playing shows whether that is down the window.")
        if function == "fill_board":
            if facts.other_dealers and kinds == {"overwrites"}:
                yield Excuse(f"It deals a whole board, and {facts.other_dealers[0]} deals too.")
            if facts.called and all(map(_fills_the_top_row, trials)):
                yield Excuse("It fills only the top row, from which new gumdrops can fall.")
        if kinds <= {"count", "no count"}:
            yield from _other_counts(function, trials, facts)

    def _other_values(self, function: str, attempt: Attempt, facts: Facts) -> Iterator[Excuse]:
        """Look for colours, gaps or marks that are not written as ours are."""
        colors = palette(self._attempts["fill_board"].trials)
        if any(map(_is_object, colors)):
            yield Excuse("This program's board holds objects, not numbers.")
        faults = self._faults[function]
        board = (faults[0][0].arguments if faults else attempt.cases[len(attempt.trials)])[0]
        unknown = any(value in COLORS and value not in colors for line in board for value in line)
        if unknown and len(colors) > 1 and function != "fill_board":
            yield Excuse(f"This program's colours are {_some(colors)}, not 1 to 4.")

        shared = set(facts.values) & set(facts.values_elsewhere)
        if facts.compares and (foreign := shared - _OUR_VALUES):
            yield Excuse(f"This program's board holds {_some(foreign)}, which ours never does.")
        if function in ("fill_board", "gravity") and "-1" in shared and "0" not in facts.values:
            yield Excuse("It takes -1 for a gap, where ours has 0.")
        marks = "-1" in (*facts.values, *facts.values_elsewhere)
        if function in ("spread", "replace") and facts.compares and not marks:
            yield Excuse("This program does not mark gumdrops with -1.")

    def _takes_diagonals(self) -> bool:
        pair = {name: self._attempts[name].trials for name in ("has_identical_neighbor", "spread")}
        return all(
            self._faults[name] and hints.neighbor_mistake(name, trials) == hints.DIAGONAL
            for name, trials in pair.items()
            if trials
        )

    def _calc_points(self, attempt: Attempt, facts: Facts) -> Iterator[Excuse]:
        trials = attempt.trials
        if facts.changes:
            yield Excuse(f"It keeps the score in the global {facts.changes[0]}.")
        if attempt.crash and not trials and "'int'" in attempt.crash["text"]:  # noqa: SIM102
            if re.search(
                "no len|not iterable|not subscriptable|no attribute", attempt.crash["text"]
            ):
                yield Excuse("It takes something other than a count.")
        if facts.result_multiplied and hints.gives_points_each(trials):
            yield right("returns the points for one gumdrop, which its caller multiplies")
        if not attempt.crash and [case.arguments for case, _ in self._faults["calc_points"]] == [
            [0]
        ]:
            yield right("has no answer of 0 for no gumdrops, which a turn never removes")


def _other_counts(function: str, trials: Sequence[Trial], facts: Facts) -> Iterator[Excuse]:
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
        counts = [(rules.replace(trial.start), count_in(trial.returned)) for trial in trials]
        if all(answer == rules.calc_points(count) for count, answer in counts if count > 1):
            yield right("returns the points, not the count")
    if facts.changes and all(answer is None for answer, _ in firsts):
        yield right(f"keeps its answer in the global {facts.changes[0]}")


def _way_of_falling(trials: Sequence[Trial]) -> str:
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


def _fills_the_top_row(trial: Trial) -> bool:
    return is_board(trial.end) and trial.end[1:] == trial.start[1:] and all(trial.end[0])


def _shape(board: Any) -> tuple[int, ...]:
    return (len(board), *set(map(len, board))) if is_board(board) else ()


def _is_object(value: Any) -> bool:
    """The worker reports text, and whatever JSON cannot hold, as its repr."""
    return isinstance(value, str) and value[:1] not in "'\"" and value != UNKNOWN


def _some(values: Any) -> str:
    return ", ".join(sorted(map(str, values))[:6])
