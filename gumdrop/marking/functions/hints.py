"""One line of advice, given only when it is true of the function in hand.

A known mistake is named only if making it gives the student's answer in every trial.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from gumdrop.marking.functions.facts import Facts
from gumdrop.marking.functions.judge import Faults, Trial, is_board, run_out
from gumdrop.marking.rules import (
    EMPTY,
    MARKED,
    SIDES,
    SIDES_AND_CORNERS,
    Board,
    Cell,
    calc_points,
    cells,
)

DIAGONAL = "It counts diagonal cells. Only the four sides are neighbours."
_SHY = "It never looks into row 0 or column 0. The test should be >= 0, not > 0."
_WRAPS = "Index -1 wraps round to the far edge. Check {} first."

# Mistaken ideas of a neighbour: the steps taken, and how the edges are treated.
_NEIGHBOR_MISTAKES = [
    (SIDES, "row -1, col -1", _WRAPS.format("row > 0 and col > 0")),
    (SIDES, "row -1", _WRAPS.format("row > 0")),
    (SIDES, "col -1", _WRAPS.format("col > 0")),
    (SIDES, "modulo", "It wraps round the edges. Cells on opposite edges are not neighbours."),
    (SIDES, "shy", _SHY),
    (SIDES, "shyer", _SHY),
    (SIDES_AND_CORNERS, "right", DIAGONAL),
]
_MISSING_SIDES = [
    ([step for step in SIDES if step != left_out], "right", f"It misses the neighbour {way}.")
    for left_out, way in zip(SIDES, ("above", "below", "on the left", "on the right"), strict=True)
]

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
            "Check each edge before looking past it, with len(board) for the rows and "
            "len(board[0]) for the columns."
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


def for_faults(function: str, faults: Faults, trials: Sequence[Trial], facts: Facts) -> str:
    """trials has all that were made, and faults those that went wrong."""
    trial, wrong = faults[0]
    if wrong.kind in _BY_KIND:
        return _BY_KIND[wrong.kind]
    if wrong.kind == "value" and all(case.returned is None for case in trials):
        return "It returns None. Is a return missing, or does it print its answer?"
    if wrong.kind in ("board", "range") and all(case.end == case.start for case in trials):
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


def lost_count(function: str, trials: Sequence[Trial], facts: Facts) -> str:
    """replace need return nothing, unless its own program goes on to use the answer."""
    lost = facts.result_passed_on and trials and all(case.returned is None for case in trials)
    advice = "It returns None, and this program passes that on. Return how many cells it emptied."
    return advice if function == "replace" and lost else ""


def neighbor_mistake(function: str, trials: Sequence[Trial]) -> str:
    for steps, edges, hint in *_NEIGHBOR_MISTAKES, *_MISSING_SIDES:
        if function == "has_identical_neighbor":
            if all(_finds_twin(case, steps, edges) == case.calls[0]["truth"] for case in trials):
                return hint
            continue
        # A student may look from the mark to the gumdrop, or from the gumdrop to the mark.
        for outwards in (True, False) if len(steps) >= len(SIDES) else (True,):
            mistaken = partial(_mistaken_spread, steps=steps, edges=edges, outwards=outwards)
            if all(run_out(mistaken, case) == case.end for case in trials):
                one_way = len(steps) < len(SIDES)
                return hint.replace("It misses", "The mark never reaches") if one_way else hint
    return ""


def _explanations(function: str, faults: Faults, trials: Sequence[Trial]) -> Iterator[str]:
    trial, wrong = faults[0]
    if function == "gravity" and all(is_board(case.end) for case in trials):
        if _pieces(trial.end) > _pieces(trial.start):
            yield "A piece is copied. The cell that it falls from should become empty."
        elif _pieces(trial.end) < _pieces(trial.start):
            yield "A piece is lost. It should move only into a cell that holds 0."
        elif all(case.end[:1] == case.start[:1] for case in trials):
            yield "The top row never falls. Check where the loop over the rows stops."
        elif all(case.end[-1:] == case.start[-1:] for case in trials):
            yield "Nothing falls into the bottom row. Check where the loop over the rows starts."
    elif function == "fill_board" and wrong.kind == "range":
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


def gives_points_each(trials: Sequence[Trial]) -> bool:
    sizes = {case.arguments[0]: case.returned for case in trials if case.arguments[0]}
    return bool(sizes) and all(each == calc_points(size) // size for size, each in sizes.items())


def _pieces(board: Board) -> int:
    return sum(value != EMPTY for line in board for value in line)


def _near(board: Board, cell: Cell, steps: Sequence[Cell], edges: str) -> Iterator[Cell]:
    rows, cols = len(board), len(board[0])
    for down, right in steps:
        row, col = cell[0] + down, cell[1] + right
        inside = (row >= 0 or "row -1" in edges) and (col >= 0 or "col -1" in edges)
        inside = inside and row < rows and col < cols
        too_shy = edges == "shy" and ((down < 0 and row == 0) or (right < 0 and col == 0))
        too_shy |= edges == "shyer" and 0 in (row, col)
        if edges == "modulo" or (inside and not too_shy):
            yield row % rows, col % cols


def _finds_twin(trial: Trial, steps: Sequence[Cell], edges: str) -> bool:
    board, row, col = trial.arguments
    return any(board[r][c] == board[row][col] for r, c in _near(board, (row, col), steps, edges))


def _mistaken_spread(
    board: Board, num: int, steps: Sequence[Cell], edges: str, outwards: bool
) -> int:
    marked = 0
    for cell in cells(board):
        for other in _near(board, cell, steps, edges):
            (mark_row, mark_col), (row, col) = (cell, other) if outwards else (other, cell)
            if board[mark_row][mark_col] == MARKED and board[row][col] == num:
                board[row][col] = MARKED
                marked += 1
    return marked
