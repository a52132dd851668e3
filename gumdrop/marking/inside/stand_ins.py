"""Code of ours that a mended copy may call. The student's own version never gets it."""

import random
import sys
from collections.abc import Callable
from typing import Any

from gumdrop.marking.model import rules
from gumdrop.marking.model.rules import EMPTY, Board, Effect, Rules

_COLORS = 4


def _new_gumdrops(board: Board) -> Effect:
    dealt = {}
    for cell in sorted(rules.cells_holding(board, EMPTY)):
        dealt[cell] = random.randint(1, _COLORS)
    return Effect(dealt, len(dealt))


_EFFECTS: dict[str, Callable[..., Effect]] = {
    "fill_board": _new_gumdrops,
    "spread": rules.one_ring,
    "replace": rules.marks_emptied,
    "gravity": rules.one_row_down,
}


class RightFunctions:
    def __init__(self, course_rules: Rules) -> None:
        self.tally = 0  # what the score should be after the move that is under way
        self._rules = course_rules

    def call(self, name: str, *arguments: Any) -> Any:
        """Do what the assignment's function of that name should."""
        if name == "calc_points":
            return self._rules.points_for(*arguments)
        if name == "make_empty_board":
            rows, cols = arguments
            return [[EMPTY] * cols for _ in range(rows)]
        if name == "has_identical_neighbor":
            board, row, col = arguments
            size = len(rules.region(board, (row, col)))
            return board[row][col] > 0 and size >= self._rules.smallest_region
        count = _EFFECTS[name](*arguments).make_on(arguments[0])
        return None if name == "fill_board" else count

    def score(self) -> int:
        """It is left among the program's variables, where the score is looked for."""
        vars(sys.modules["__main__"])["right_score"] = self.tally
        return self.tally
