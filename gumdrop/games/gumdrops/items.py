"""Bombs and presents, the pieces that --items adds. docs/changing.md shows how to add another."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from gumdrop.games.gumdrops.looks import BOMB_LOOK, PRESENT_LOOK
from gumdrop.kit import EMPTY, Board, Cell, Look, cells, neighbors

# On the board, 1 to 6 are colours. Items take the numbers after them.
BOMB = 7
PRESENT = 8
PRESENT_POINTS = 200


@dataclass(frozen=True)
class Item:
    share: float  # of new pieces
    look: Look
    help: str
    clears: Callable[[Board, Cell], set[Cell]] | None = None  # when it is clicked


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


ITEMS = {
    BOMB: Item(0.02, BOMB_LOOK, "Click a bomb to clear the 3 by 3 square around it.", blast),
    PRESENT: Item(
        0.03,
        PRESENT_LOOK,
        f"Gather a region beside a present for {PRESENT_POINTS} points.",
    ),
}


def scatter(board: Board, rng: random.Random) -> None:
    """Put an item in a few of the gaps, and leave the others for gumdrops."""
    for row, col in cells(board):
        if board[row][col] == EMPTY:
            luck = rng.random()
            for number, item in ITEMS.items():
                if 0 <= luck < item.share:
                    board[row][col] = number
                luck -= item.share
