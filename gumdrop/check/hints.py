"""One line of advice, given only when a known mistake explains what went wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from board import EMPTY, MARKED, Board, calc_points
from gumdrop.check.judge import Trial, Wrong, is_board, run_out
from gumdrop.rules.grid import SIDES, SIDES_AND_CORNERS, Cell, cells

Faults = Sequence[tuple[Trial, Wrong]]

_SHY = "It never looks into row 0 or column 0. The test should be >= 0, not > 0."

# Mistaken ideas of a neighbour: the steps taken, and how the edges are treated.
_NEIGHBOR_MISTAKES = [
    (SIDES, "index -1", "Index -1 wraps round to the far edge. Check row > 0 and col > 0 first."),
    (SIDES, "modulo", "It wraps round the edges. Cells on opposite edges are not neighbours."),
    (SIDES, "shy", _SHY),
    (SIDES, "shyer", _SHY),
    (SIDES_AND_CORNERS, "right", "It counts diagonal cells. Only the four sides are neighbours."),
]
_MISSING_SIDES = [
    ([step for step in SIDES if step != left_out], way)
    for left_out, way in zip(SIDES, ("above", "below", "on the left", "on the right"), strict=True)
]

_BY_KIND = {
    "shared": "[[0] * cols] * rows repeats one list. Make a new list for each row.",
    "tuples": "Use lists, not tuples: the other functions change the board in place.",
    "overwrites": "Only a cell that holds 0 should get a new gumdrop.",
    "one colour": "Draw a new random number for each cell, inside the inner loop.",
    "absent": "randint(1, 4) includes both ends; randrange(1, 4) and range(1, 4) leave out 4.",
    "fixed": "Use the random module to choose each colour.",
    "changes": "This function should only look at the board.",
    "no count": "Return how many cells changed, so that the caller knows when to stop.",
    "count": "Start the count at 0, and add 1 exactly where a cell changes.",
}

_BY_EXCEPTION = {
    "IndexError": "Check each edge before looking past it, with len(board) for the rows and "
    "len(board[0]) for the columns.",
    "RecursionError": "The function calls itself without end. Mark a cell before leaving it.",
    "SystemExit": "Return from the function instead of ending the program.",
    "MemoryError": "Something grows without end. Look for a loop that keeps appending.",
    "Timeout": "Look for a loop whose condition never becomes false.",
}


def for_crash(exception: str) -> str:
    return _BY_EXCEPTION.get(exception, "")


def for_faults(function: str, faults: Faults) -> str:
    """faults has every wrong answer that the function gave, the smallest first."""
    trial, wrong = faults[0]
    if wrong.kind in _BY_KIND:
        return _BY_KIND[wrong.kind]
    if wrong.kind == "value" and trial.returned is None:
        return "It returns None. Is a return missing, or does it print its answer?"
    if wrong.kind in ("board", "range") and all(case.end == case.start for case, _ in faults):
        if is_board(trial.returned) and trial.returned != trial.start:
            return "It returns a new board. Change the one that was passed in."
        if function == "replace":
            return "The board is unchanged. Assign to board[row][col], not to a loop variable."
        return "The board is unchanged. Change the one that was passed in, not a copy."
    return next(_explanations(function, faults), "")


def _explanations(function: str, faults: Faults) -> Iterator[str]:
    trial, wrong = faults[0]
    trials = [case for case, _ in faults]
    if function == "has_identical_neighbor":
        for steps, edges, hint in _NEIGHBOR_MISTAKES:
            if all(_finds_twin(case, steps, edges) == case.calls[0]["truth"] for case in trials):
                yield hint
        for steps, way in _MISSING_SIDES:
            if all(_finds_twin(case, steps, "right") == case.calls[0]["truth"] for case in trials):
                yield f"It misses the neighbour {way}."
    elif function == "spread":
        for steps, edges, hint in _NEIGHBOR_MISTAKES:
            # A student may look from the gumdrop to the mark, or from the mark to the gumdrop.
            for outwards in (False, True):
                mistaken = partial(_mistaken_spread, steps=steps, edges=edges, outwards=outwards)
                if all(run_out(mistaken, case) == case.end for case in trials):
                    yield hint
        for steps, way in _MISSING_SIDES:
            mistaken = partial(_mistaken_spread, steps=steps, edges="right", outwards=True)
            if all(run_out(mistaken, case) == case.end for case in trials):
                yield f"The mark never reaches the neighbour {way}."
    elif function == "gravity" and is_board(trial.end):
        if _pieces(trial.end) > _pieces(trial.start):
            yield "A piece is copied. Empty the cell that it falls from."
        elif _pieces(trial.end) < _pieces(trial.start):
            yield "A piece is lost. Move it only into a cell that holds 0."
        elif all(case.end[:1] == case.start[:1] for case in trials):
            yield "The top row never falls. Check where the loop over the rows stops."
        elif all(case.end[-1:] == case.start[-1:] for case in trials):
            yield "Nothing falls into the bottom row. Check where the loop over the rows starts."
    elif function == "fill_board" and wrong.kind == "range":
        if any(value != EMPTY and value not in range(5) for line in trial.end for value in line):
            yield "Colours are the ints 1 to 4, as random.randint(1, 4) gives."
        else:
            yield "A gap stays 0. Check the loops' ranges, and that the random number starts at 1."
    elif function == "make_empty_board":
        rows, cols = trial.arguments
        if trial.returned == [[EMPTY] * rows] * cols:
            yield "Rows and columns are swapped: there should be rows lists of cols zeros."
    elif function == "calc_points":
        sizes = {case.arguments[0]: case.returned for case in trials}
        if set(sizes) <= {4, 5, 9, 10}:
            yield "A threshold is off by one: 5 to 9 earn 50 each, and 10 or more earn 100 each."
        elif all(
            size and points == calc_points(size) // size for size, points in sizes.items() if size
        ):
            yield "Those are the points for one gumdrop. Multiply by how many there are."


def _pieces(board: Board) -> int:
    return sum(value != EMPTY for line in board for value in line)


def _near(board: Board, cell: Cell, steps: Sequence[Cell], edges: str) -> Iterator[Cell]:
    rows, cols = len(board), len(board[0])
    for down, right in steps:
        row, col = cell[0] + down, cell[1] + right
        inside = row < rows and col < cols and (edges == "index -1" or min(row, col) >= 0)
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
