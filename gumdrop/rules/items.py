"""Bombs and presents, the pieces that --items adds to Gumdrop Gatherer."""

import random
from collections.abc import Iterable

from board import EMPTY, MARKED, Board, touches
from gumdrop.rules.grid import Cell, cells, neighbors

BOMB = 7
PRESENT = 8

BOMB_CHANCE = 0.02
PRESENT_CHANCE = 0.03
PRESENT_POINTS = 200


def scatter(board: Board, rng: random.Random) -> None:
    """Put an item in a few of the gaps, and leave the others for gumdrops."""
    for row, col in cells(board):
        if board[row][col] == EMPTY:
            luck = rng.random()
            if luck < BOMB_CHANCE:
                board[row][col] = BOMB
            elif luck < BOMB_CHANCE + PRESENT_CHANCE:
                board[row][col] = PRESENT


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


def count_presents(board: Board, among: Iterable[Cell]) -> int:
    return sum(board[row][col] == PRESENT for row, col in among)


def mark_blast(board: Board, row: int, col: int) -> int:
    """Mark all that the bomb at (row, col) clears. Return how many presents that opens."""
    return _mark(board, blast(board, (row, col)))


def mark_presents(board: Board, diagonals: bool) -> int:
    """Mark the presents that touch the marked region. Return how many."""
    opened = [
        (row, col)
        for row, col in cells(board)
        if board[row][col] == PRESENT and touches(board, row, col, MARKED, diagonals=diagonals)
    ]
    return _mark(board, opened)


def _mark(board: Board, doomed: set[Cell] | list[Cell]) -> int:
    presents = count_presents(board, doomed)
    for row, col in doomed:
        board[row][col] = MARKED
    return presents
