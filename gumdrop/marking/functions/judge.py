"""Compares what a student's function did with the rules. It runs none of their code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from gumdrop.marking.functions.cases import COLORS, Arguments
from gumdrop.marking.functions.neighborhoods import Neighborhood
from gumdrop.marking.model import rules as model
from gumdrop.marking.model.calls import UNKNOWN, Call
from gumdrop.marking.model.rules import EMPTY, Board, cells, copy_of

MOST_COLORS = 30
COUNT_FAULTS = {"count", "no count"}  # the board is right, and only the answer is not
CHANCE_FAULTS = {"one colour", "fixed", "many"}  # no single deal shows these


@dataclass(frozen=True)
class TriedCase:
    """One case, and the calls made on it: several for spread and gravity, else one."""

    arguments: Arguments
    calls: Sequence[Call]

    @property
    def start(self) -> Board:
        return copy_of(self.arguments[0])

    @property
    def returned(self) -> Any:
        return self.calls[0]["returned"]

    @property
    def end(self) -> Any:
        return self.calls[-1]["board"]


@dataclass(frozen=True)
class Fault:
    kind: str  # which rule is broken, for choosing a hint
    summary: str
    expected: Any
    actual: Any
    before: Board | None = None  # the board before the faulty call, if it was not the first


@dataclass(frozen=True)
class Difference:
    """A difference that the assignment allows, and that only --strict counts as wrong."""

    note: str
    expected: Any
    actual: Any


Discrepancies = Iterator[Fault | Difference]
Faults = Sequence[tuple[TriedCase, Fault]]  # a function's wrong answers, the smallest first


def discrepancies(function: str, trial: TriedCase, neighborhood: Neighborhood) -> Discrepancies:
    if function == "has_identical_neighbor":
        return _has_identical_neighbor(trial, neighborhood)
    if function == "spread":
        return _repeated(trial, neighborhood.one_ring, "does not mark exactly one ring a call")
    return _JUDGES[function](trial)


def is_board(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, list) for row in value)


def run_out(effect_on: Callable[..., model.Effect], trial: TriedCase) -> Board:
    """Return the board on which repeated calls of spread or gravity end."""
    return model.at_rest(trial.start, effect_on, *trial.arguments[1:])


def has_a_match(neighborhood: Neighborhood, trial: TriedCase) -> bool:
    board, row, col = trial.arguments
    return bool(neighborhood.matches(board, (row, col)))


def count_in(returned: Any) -> Any:
    """Return the count from a count, or from a count paired with the board."""
    for value in returned if isinstance(returned, list) and len(returned) == 2 else [returned]:
        if isinstance(value, int | float):
            return value
    return None


def _same_shape(board: Any, like: Board) -> bool:
    return is_board(board) and list(map(len, board)) == list(map(len, like))


def _make_empty_board(trial: TriedCase) -> Discrepancies:
    rows, cols = trial.arguments
    expected = [[EMPTY] * cols for _ in range(rows)]
    if trial.returned != expected:
        yield Fault("value", "returns the wrong board", expected, trial.returned)
    elif trial.calls[0]["shared_rows"]:
        expected[0][0] = 1
        summary = "its rows are all one list, so board[0][0] = 1 changes every row"
        yield Fault("shared", summary, expected, [expected[0]] * len(expected))
    elif not trial.calls[0]["changeable"]:
        yield Fault("tuples", "returns a board that cannot be changed", "lists", "tuples")


def _fill_board(trial: TriedCase) -> Discrepancies:
    start, end = trial.start, trial.end
    expected = [[value or "1-4" for value in line] for line in start]
    if not _same_shape(end, start):
        yield Fault("shape", "changes the shape of the board", expected, end)
    elif any(start[row][col] not in (EMPTY, end[row][col]) for row, col in cells(start)):
        yield Fault("overwrites", "changes a cell that was not empty", expected, end)
    elif any(value in (EMPTY, None, UNKNOWN) for line in end for value in line):
        yield Fault("range", "does not put a gumdrop in every gap", expected, end)
    else:
        if any(value not in COLORS for line in end for value in line):
            yield Difference("deals colours other than 1 to 4", expected, end)
        yield from _changes_in_place(trial)
        if trial.returned is not None:
            yield Difference("returns a value, where ours returns None", None, trial.returned)


def palette(trials: Sequence[TriedCase]) -> list[Any]:
    """Return each value that fill_board put in a gap."""
    filled = [trial for trial in trials if _same_shape(trial.end, trial.arguments[0])]
    dealt = [
        new
        for trial in filled
        for old_line, new_line in zip(trial.arguments[0], trial.end, strict=True)
        for old, new in zip(old_line, new_line, strict=True)
        if old == EMPTY != new
    ]
    return list({repr(value): value for value in dealt}.values())


def lack_of_chance(deals: Sequence[TriedCase], seeds_itself: bool) -> Discrepancies:
    """Judge all of fill_board's deals of a large empty board together."""
    colors, last = palette(deals), deals[-1].end
    striped = all(value == line[0] for deal in deals for line in deal.end for value in line)
    if all(len(palette([deal])) == 1 for deal in deals):
        yield Fault("one colour", "gives every gap the same colour", "a mix", last)
    elif striped or all(line == deal.end[0] for deal in deals for line in deal.end):
        yield Fault("one colour", "repeats its colours in stripes", "a mix", last)
    elif not seeds_itself and all(deal.end == last for deal in deals):
        yield Fault("fixed", "deals the same board every time", "a random board", last)
    elif len(colors) > MOST_COLORS and all(isinstance(color, int | float) for color in colors):
        yield Fault("many", f"deals {len(colors)} different values", "a few colours", last)
    elif len(colors) < len(COLORS):
        listed = ", ".join(sorted(map(str, colors)))
        yield Difference(f"deals only {len(colors)} colours ({listed})", "all of 1 to 4", last)


def _has_identical_neighbor(trial: TriedCase, neighborhood: Neighborhood) -> Discrepancies:
    expected, actual = has_a_match(neighborhood, trial), trial.returned
    if trial.end != trial.start:
        yield Fault("changes", "changes the board", trial.start, trial.end)
    elif trial.calls[0]["truth"] != expected:
        yield Fault("value", "gives the wrong answer", expected, actual)
    elif actual is not expected:
        yield Difference("answers with a value that is not True or False", expected, actual)


def _repeated(trial: TriedCase, effect_on: Callable[..., model.Effect], note: str) -> Discrepancies:
    expected = run_out(effect_on, trial)
    before = trial.start
    if trial.end != expected:
        endless = len(trial.calls) > 1 and trial.calls[-2]["board"] != trial.end
        summary = "never comes to rest" if endless else "repeated calls end on the wrong board"
        yield Fault("board", summary, expected, trial.end)
        return
    for call in trial.calls:
        count, changed = count_in(call["returned"]), call["board"] != before
        if count is None and call["returned"] != call["board"]:
            if trial.calls[0]["board"] == expected:
                continue  # it did all the work at once, so nobody needs to know when to stop
            yield Fault("no count", "returns no count", "a number", call["returned"], before)
        elif count == 0 and changed:
            yield Fault("count", "returns 0 after a change", "more than 0", count, before)
        elif count and not changed:
            summary = "gets the board right, but counts a change when there was none"
            yield Fault("count", summary, 0, count, before)
        before = call["board"]

    once = trial.start
    our_count = effect_on(once, *trial.arguments[1:]).make_on(once)
    if trial.calls[0]["board"] != once:
        yield Difference(note, once, trial.calls[0]["board"])
    yield from _exact_count(trial, our_count)


def _gravity(trial: TriedCase) -> Discrepancies:
    return _repeated(trial, model.one_row_down, "does not drop each piece exactly one row a call")


def _replace(trial: TriedCase) -> Discrepancies:
    expected = trial.start
    our_count = model.marks_emptied(expected).make_on(expected)
    count = count_in(trial.returned)
    if trial.end != expected:
        yield Fault("board", "leaves the wrong board", expected, trial.end)
    elif count is not None and count != (our_count > 0 if type(count) is bool else our_count):
        yield Fault("count", "returns the wrong count", our_count, count)
    else:
        yield from _exact_count(trial, our_count)


def _exact_count(trial: TriedCase, our_count: int) -> Discrepancies:
    returned = trial.returned
    if returned is None:
        yield Difference("returns no count", our_count, None)
    elif isinstance(returned, list):
        yield Difference("returns a list or the board, not a plain count", our_count, returned)
    elif type(returned) is not int or returned != our_count:
        yield Difference("counts differently", our_count, returned)
    yield from _changes_in_place(trial)


def _changes_in_place(trial: TriedCase) -> Discrepancies:
    if not all(call["kept_rows"] for call in trial.calls):
        yield Difference("puts new row lists in the board", "the same lists", "new lists")


def _calc_points(trial: TriedCase) -> Discrepancies:
    expected = model.ASSIGNMENT.points_for(*trial.arguments)
    if trial.returned != expected:
        yield Fault("value", "returns the wrong points", expected, trial.returned)
    elif type(trial.returned) is not int:
        yield Difference("returns points that are not an int", expected, trial.returned)


_JUDGES: dict[str, Callable[[TriedCase], Discrepancies]] = {
    "make_empty_board": _make_empty_board,
    "fill_board": _fill_board,
    "replace": _replace,
    "gravity": _gravity,
    "calc_points": _calc_points,
}
