"""One line of advice, given only when it is true of the function in hand.

A known mistake is named only if making it gives the student's answer in every trial.
Code that would mend it never stands in the first sentence, which is all that a self-check shows.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gumdrop.marking.functions import neighborhoods
from gumdrop.marking.functions.cases import COLORS
from gumdrop.marking.functions.judge import (
    Faults,
    TriedCase,
    count_in,
    has_a_match,
    is_board,
    palette,
    run_out,
)
from gumdrop.marking.functions.neighborhoods import WITH_DIAGONALS, Neighborhood
from gumdrop.marking.model.calls import Facts
from gumdrop.marking.model.results import Verdict, WordedFinding
from gumdrop.marking.model.rules import ASSIGNMENT, EMPTY, SIDES, Board, cells

_DIAGONAL = "It counts diagonal cells. Only the four sides are neighbours."
_SKIPS_INDEX_0 = "It never looks into row 0 or column 0. The test should be >= 0, not > 0."
_WRAPS = "Index -1 wraps round to the far edge. Check {} first."
_WRAPS_EVERY_EDGE = "It wraps round the edges. Cells on opposite edges are not neighbours."

_MISTAKEN_EDGES = {
    neighborhoods.no_top_or_left_test: _WRAPS.format("row > 0 and col > 0"),
    neighborhoods.no_top_test: _WRAPS.format("row > 0"),
    neighborhoods.no_left_test: _WRAPS.format("col > 0"),
    neighborhoods.wrapping_every_edge: _WRAPS_EVERY_EDGE,
    neighborhoods.never_stepping_to_index_0: _SKIPS_INDEX_0,
    neighborhoods.never_index_0: _SKIPS_INDEX_0,
}
_WAYS = dict(zip(SIDES, ("above", "below", "on the left", "on the right"), strict=True))

_BY_KIND = {
    "shared": "The board repeats one list. Make a new list for each row.",
    "tuples": "Use lists, not tuples: the other functions change the board in place.",
    "overwrites": "Only a cell that holds 0 should get a new gumdrop.",
    "one colour": "Each cell needs a random colour of its own.",
    "many": "Neighbours could hardly ever match. random.randint(1, 4) gives four colours.",
    "changes": "This function should only look at the board.",
    "no count": "Return how many cells changed, so that the caller knows when to stop.",
    "count": "The count should be the number of cells that this call changed.",
}


def for_crash(function: str, exception: str, place: str, facts: Facts) -> str:
    looks_next_door = re.search(r"\[[^]]*[-+] *1 *\]", place)
    if exception == "IndexError" and looks_next_door and function != "calc_points":
        return (
            "Check each edge before looking past it. There are len(board) rows and "
            "len(board[0]) columns."
        )
    if exception == "RecursionError" and function == "spread":
        return "The calls never end. Mark a cell before going on to its neighbours."
    if exception == "NotImplementedError" and "raise" in place:
        return "That line is a placeholder. Delete it once the function is written."
    if exception == "SystemExit":
        return "Return from the function instead of ending the program."
    if exception == "Timeout" and facts.has_while:
        return "Look for a loop whose condition never becomes false."
    return "Check its spelling or import." if exception == "NameError" else ""


def for_faults(function: str, faults: Faults, trials: Sequence[TriedCase], facts: Facts) -> str:
    """trials has all that were made, and faults those that went wrong."""
    trial, fault = faults[0]
    only_counts = all(each.kind == "count" for _, each in faults)
    if function == "gravity" and only_counts and _counts_falling_gaps(trials):
        return (
            "It counts moving a 0 onto a 0, so a loop that waits for it to return 0 never ends. "
            "Count a move only when the cell above holds a gumdrop."
        )
    if fault.kind in _BY_KIND:
        return _BY_KIND[fault.kind]
    if fault.kind == "value" and all(case.returned is None for case in trials):
        return "It returns None. Is a return missing, or does it print its answer?"
    if fault.kind in ("board", "range") and all(case.end == case.start for case in trials):
        if is_board(trial.returned) and trial.returned != trial.start and facts.result_dropped:
            return "It returns a new board, which the rest of the program throws away."
        if facts.replaces_its_board:
            return "The board is unchanged. Change the one that was passed in, not a copy."
        if not facts.stores_in_a_list:
            return (
                "No cell is assigned to. That takes board[row][col] =, not == or a loop variable."
            )
        return "It never changes the board."
    if function in ("has_identical_neighbor", "spread"):
        return neighbor_mistake(function, trials)
    return next(_explanations(function, faults, trials), "")


def warning(function: str, trials: Sequence[TriedCase], facts: Facts) -> WordedFinding | None:
    """Return a pass for what the assignment allows, and the student can hardly have meant."""
    if function == "fill_board" and sorted(palette(trials), key=str) == list(COLORS[:-1]):
        hint = "Use random.randint(1, 4), which includes both ends."
        if "randrange" in facts.uses:
            hint = "randrange(1, 4) stops before 4. Use randrange(1, 5) or randint(1, 4)."
        sentence = "It never deals a 4, so there are only three colours. That is allowed."
        return WordedFinding(Verdict.PASSED, sentence, mistake="never deals a 4", hint=hint)
    if advice := lost_count(function, trials, facts):
        return WordedFinding(Verdict.PASSED, advice)
    return None


def lost_count(function: str, trials: Sequence[TriedCase], facts: Facts) -> str:
    """replace need return nothing, unless its own program goes on to use the answer."""
    lost = facts.result_passed_on and trials and all(case.returned is None for case in trials)
    advice = "It returns None, and this program passes that on. Return how many cells it emptied."
    return advice if function == "replace" and lost else ""


def neighbor_mistake(function: str, trials: Sequence[TriedCase]) -> str:
    mistakes = [(Neighborhood(SIDES, test), hint) for test, hint in _MISTAKEN_EDGES.items()]
    for mistaken, hint in *mistakes, (WITH_DIAGONALS, _DIAGONAL):
        inwards = replace(mistaken, spreads_outwards=False)
        if _explains(mistaken, function, trials) or _explains(inwards, function, trials):
            return hint
    for left_out, way in _WAYS.items():
        three_sides = Neighborhood([step for step in SIDES if step != left_out])
        if _explains(three_sides, function, trials):
            misses = "The mark never reaches" if function == "spread" else "It misses"
            return f"{misses} the neighbour {way}."
    return ""


def counts_diagonals(function: str, trials: Sequence[TriedCase]) -> bool:
    return _explains(WITH_DIAGONALS, function, trials)


def _explains(idea: Neighborhood, function: str, trials: Sequence[TriedCase]) -> bool:
    if function == "spread":
        return all(run_out(idea.one_ring, case) == case.end for case in trials)
    return all(has_a_match(idea, case) == case.calls[0]["truth"] for case in trials)


def _counts_falling_gaps(trials: Sequence[TriedCase]) -> bool:
    """Return whether gravity, on a board at rest, counts each gap that has a gap above it."""
    for case in trials:
        gaps = [(row, col) for row, col in cells(case.end) if row and case.end[row][col] == EMPTY]
        if count_in(case.calls[-1]["returned"]) != len(gaps):
            return False
    return True


def _explanations(function: str, faults: Faults, trials: Sequence[TriedCase]) -> Iterator[str]:
    trial, fault = faults[0]
    if function == "gravity" and all(is_board(case.end) for case in trials):
        if _pieces(trial.end) > _pieces(trial.start):
            yield "A piece is copied. The cell that it falls from should become empty."
        elif _pieces(trial.end) < _pieces(trial.start):
            yield "A piece is lost. It should move only into a cell that holds 0."
        elif all(case.end[:1] == case.start[:1] for case in trials):
            yield "The top row never falls. Check where the loop over the rows stops."
        elif all(case.end[-1:] == case.start[-1:] for case in trials):
            yield "Nothing falls into the bottom row. Check where the loop over the rows starts."
    elif function == "fill_board" and fault.kind == "range":
        if any(EMPTY in line for line in trial.end):
            yield "A gap stays 0. Does every cell get a turn, and can the random number be 0?"
    elif function == "make_empty_board":
        if all(
            case.returned == [[EMPTY] * case.arguments[0]] * case.arguments[1] for case in trials
        ):
            yield "Rows and columns are swapped: there should be rows lists of cols zeros."
    elif function == "calc_points":
        sizes = {case.arguments[0]: case.returned for case, _ in faults}
        next_rate = {4: 50, 5: 10, 9: 100, 10: 50}
        if all(size in next_rate and sizes[size] == size * next_rate[size] for size in sizes):
            yield "A threshold is off by one: 5 to 9 earn 50 each, and 10 or more earn 100 each."
        elif gives_points_each(trials):
            yield "Those are the points for one gumdrop. Multiply by how many there are."


def gives_points_each(trials: Sequence[TriedCase]) -> bool:
    sizes = {case.arguments[0]: case.returned for case in trials if case.arguments[0]}
    return bool(sizes) and sizes == {size: ASSIGNMENT.points_for(size) // size for size in sizes}


def _pieces(board: Board) -> int:
    return sum(value != EMPTY for line in board for value in line)
