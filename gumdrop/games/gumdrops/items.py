"""The table of the pieces that are not gumdrops. docs/changing.md shows how to add another."""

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
    """A piece that is no gumdrop. Either it clears cells, or a region beside it opens it."""

    look: Look
    help: str
    share: float = 0  # of new pieces, with --items
    clears: Callable[[Board, Cell], set[Cell]] | None = None  # when it is clicked, or hit
    points: int = 0  # for opening it


def square_around(board: Board, bomb: Cell) -> set[Cell]:
    return set(neighbors(board, bomb, diagonals=True))


ITEMS = {
    BOMB: Item(
        BOMB_LOOK,
        "Click a bomb to clear the 3 by 3 square around it.",
        share=0.02,
        clears=square_around,
    ),
    PRESENT: Item(
        PRESENT_LOOK,
        f"Gather a region beside a present for {PRESENT_POINTS} points.",
        share=0.03,
        points=PRESENT_POINTS,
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
