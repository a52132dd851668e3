"""The table of what two boosters do together, where a level lets them combine."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gumdrop.games.gumdrops.items import ITEMS, commonest_color
from gumdrop.kit import Board, Cell, Settings, cells, neighbors


class Combo(NamedTuple):
    does: str  # a sentence
    reaches: Callable[[Board, Cell], set[Cell]]  # from the booster that is clicked
    turns: bool = False  # what it reaches becomes the weaker of the two, and goes off


class Pair(NamedTuple):
    """Two boosters side by side, of which one is clicked."""

    partner: Cell
    weaker: int
    combo: Combo


def cross(arm: int, board: Board, middle: Cell) -> set[Cell]:
    """Return the rows and columns that lie within arm of the middle."""
    return {
        (row, col)
        for row, col in cells(board)
        if abs(row - middle[0]) <= arm or abs(col - middle[1]) <= arm
    }


def large_square(board: Board, middle: Cell) -> set[Cell]:
    return {
        (row, col)
        for row, col in cells(board)
        if abs(row - middle[0]) <= 2 and abs(col - middle[1]) <= 2
    }


def everything(board: Board, middle: Cell) -> set[Cell]:
    return set(cells(board))


HOW_TO_COMBINE = "Click a booster that touches another, and they combine."
_TURNS = "A rainbow turns the commonest colour into its partner."

# By the names of the two, with the weaker first.
COMBOS = {
    ("rocket", "rocket"): Combo("Two rockets clear a cross.", partial(cross, 0)),
    ("rocket", "bomb"): Combo("A rocket and a bomb clear a wide cross.", partial(cross, 1)),
    ("bomb", "bomb"): Combo("Two bombs clear a 5 by 5 square.", large_square),
    ("rocket", "rainbow"): Combo(_TURNS, commonest_color, turns=True),
    ("bomb", "rainbow"): Combo(_TURNS, commonest_color, turns=True),
    ("rainbow", "rainbow"): Combo("Two rainbows clear the whole board.", everything),
}


def pair_at(board: Board, click: Cell, settings: Settings) -> Pair | None:
    """Pair a booster with the strongest one beside it, if there is one."""
    piece = board[click[0]][click[1]]
    if not settings.combines or piece not in settings.boosters:
        return None
    beside = {
        (row, col): board[row][col]
        for row, col in neighbors(board, click, settings.diagonals)
        if board[row][col] in settings.boosters
    }
    if not beside:
        return None
    partner = max(beside, key=lambda cell: _strength(beside[cell]))
    weaker, stronger = sorted([piece, beside[partner]], key=_strength)
    return Pair(partner, weaker, COMBOS[ITEMS[weaker].name, ITEMS[stronger].name])


def _strength(booster: int) -> int:
    return ITEMS[booster].earned_from
