"""Code of ours that a mended copy may call. The student's own version never gets it."""

import random
import sys

from gumdrop.marking.model import rules
from gumdrop.marking.model.rules import EMPTY, Board, Rules

_COLORS = 4


class RightFunctions:
    make_empty_board = staticmethod(rules.make_empty_board)
    spread = staticmethod(rules.spread)
    replace = staticmethod(rules.replace)
    gravity = staticmethod(rules.gravity)

    def __init__(self, course_rules: Rules) -> None:
        self.tally = 0  # what the score should be after the move that is under way
        self._rules = course_rules

    def fill_board(self, board: Board) -> None:
        for row, col in rules.cells(board):
            if board[row][col] == EMPTY:
                board[row][col] = random.randint(1, _COLORS)

    def has_identical_neighbor(self, board: Board, row: int, col: int) -> bool:
        size = len(rules.region(board, (row, col)))
        return board[row][col] > 0 and size >= self._rules.smallest_region

    def calc_points(self, numreplaced: int) -> int:
        return self._rules.points_for(numreplaced)

    def score(self) -> int:
        """It is left among the program's variables, where the score is looked for."""
        vars(sys.modules["__main__"])["right_score"] = self.tally
        return self.tally
