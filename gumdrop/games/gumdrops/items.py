"""Bombs and presents, the pieces that --items adds to Gumdrop Gatherer."""

import random

from gumdrop.kit import EMPTY, Board, Cell, cells, neighbors

BOMB = 7
PRESENT = 8
PRESENT_POINTS = 200

# Each item, and the share of new pieces that are one.
ITEMS = {BOMB: 0.02, PRESENT: 0.03}
REFUSALS = {PRESENT: "Gather a region beside a present to open it."}


def scatter(board: Board, rng: random.Random) -> None:
    """Put an item in a few of the gaps, and leave the others for gumdrops."""
    for row, col in cells(board):
        if board[row][col] == EMPTY:
            luck = rng.random()
            for item, share in ITEMS.items():
                if 0 <= luck < share:
                    board[row][col] = item
                luck -= share


def blast(board: Board, bomb: Cell) -> set[Cell]:
    """Return the 3 by 3 square around a bomb, and around every bomb that it sets off."""
    hit = {bomb}
    lit = [bomb]
    while lit:
        for row, col in neighbors(board, lit.pop(), diagonals=True):
            if (row, col) not in hit:
                hit.add((row, col))
                if board[row][col] == BOMB:
                    lit.append((row, col))
    return hit
