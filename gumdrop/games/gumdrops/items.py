"""The table of the pieces that are not gumdrops. docs/changing.md shows how to add another."""

import random
from collections import Counter
from collections.abc import Callable, Set
from typing import NamedTuple

from gumdrop.games.gumdrops import looks
from gumdrop.kit import EMPTY, Board, Cell, Look, Settings, cells, neighbors

# On the board, 1 to 6 are colours. Items take the numbers after them, and saves hold those.
BOMB = 7
PRESENT = 8
ROW_ROCKET = 9
COLUMN_ROCKET = 10
RAINBOW = 11
CRATE = 12
STONE = 13

PRESENT_POINTS = 200


class Item(NamedTuple):
    """A piece that is no gumdrop. It clears cells, or lasts, or a region beside it opens it."""

    name: str
    look: Look
    help: str
    share: float = 0  # of new pieces, with --items
    clears: Callable[[Board, Cell], set[Cell]] | None = None  # when it is clicked, or hit
    points: int = 0  # for opening it
    earned_from: int = 0  # the size of region that leaves it, where it is one of the boosters
    suits: Callable[[Set[Cell]], bool] = lambda region: True  # the shapes that leave it
    lasts: bool = False  # nothing clears it


def square_around(board: Board, bomb: Cell) -> set[Cell]:
    return set(neighbors(board, bomb, diagonals=True))


def whole_row(board: Board, rocket: Cell) -> set[Cell]:
    return {(rocket[0], col) for col in range(len(board[0]))}


def whole_column(board: Board, rocket: Cell) -> set[Cell]:
    return {(row, rocket[1]) for row in range(len(board))}


def commonest_color(board: Board, rainbow: Cell) -> set[Cell]:
    counts = Counter(piece for line in board for piece in line if EMPTY < piece < BOMB)
    color = max(sorted(counts), key=counts.__getitem__, default=None)
    return {(row, col) for row, col in cells(board) if board[row][col] == color}


def is_tall(region: Set[Cell]) -> bool:
    return len({row for row, _ in region}) > len({col for _, col in region})


_ROCKET_HELP = "Click a rocket to clear the line that it points along."

ITEMS = {
    BOMB: Item(
        "bomb",
        looks.BOMB,
        "Click a bomb to clear the 3 by 3 square around it.",
        share=0.02,
        clears=square_around,
        earned_from=7,
    ),
    PRESENT: Item(
        "present",
        looks.PRESENT,
        f"Gather a region beside a present for {PRESENT_POINTS} points.",
        share=0.03,
        points=PRESENT_POINTS,
    ),
    ROW_ROCKET: Item(
        "rocket",
        looks.ROW_ROCKET,
        _ROCKET_HELP,
        clears=whole_row,
        earned_from=5,
        suits=lambda region: not is_tall(region),
    ),
    COLUMN_ROCKET: Item(
        "rocket",
        looks.COLUMN_ROCKET,
        _ROCKET_HELP,
        clears=whole_column,
        earned_from=5,
        suits=is_tall,
    ),
    RAINBOW: Item(
        "rainbow",
        looks.RAINBOW,
        "Click a rainbow to clear the commonest colour.",
        clears=commonest_color,
        earned_from=9,
    ),
    CRATE: Item("crate", looks.CRATE, "Gather a region beside a crate to break it."),
    STONE: Item("stone", looks.STONE, "Stones never move, and blasts pass over them.", lasts=True),
}


def in_play(settings: Settings) -> list[int]:
    """Return the items that a game with these settings can hold."""
    scattered = [number for number, item in ITEMS.items() if settings.items and item.share]
    placed = [number for number, _ in settings.placed]
    return list(dict.fromkeys([*scattered, *settings.boosters, *placed]))


def how_it_works(number: int, settings: Settings) -> str:
    item = ITEMS[number]
    if number in settings.boosters:
        return f"A region of {item.earned_from} or more leaves a {item.name}. {item.help}"
    return item.help


def booster_for(region: Set[Cell], settings: Settings) -> int | None:
    """Return the best booster that a region of gumdrops earns, if it earns one."""
    earned = [
        number
        for number in settings.boosters
        if len(region) >= ITEMS[number].earned_from and ITEMS[number].suits(region)
    ]
    return max(earned, key=lambda number: ITEMS[number].earned_from, default=None)


def scatter(board: Board, rng: random.Random) -> None:
    """Put an item in a few of the gaps, and leave the others for gumdrops."""
    for row, col in cells(board):
        if board[row][col] == EMPTY:
            luck = rng.random()
            for number, item in ITEMS.items():
                if 0 <= luck < item.share:
                    board[row][col] = number
                luck -= item.share
