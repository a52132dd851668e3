"""What a player may choose about a game. Flags, prompts and the menu all read it here."""

from dataclasses import dataclass

from gumdrop.core.grid import Cell

MAX_SIDE = 50


@dataclass(frozen=True)
class Settings:
    """What is fixed for the length of a game."""

    rows: int
    cols: int
    colors: int = 4
    target: int = 0  # 0 when there is none
    diagonals: bool = False
    items: bool = False
    round: int = 1
    start: str = ""  # a packed board to start from, in place of a deal
    clearable: bool = False  # the deal is one that can be played to the end
    # Only a level sets these four.
    boosters: tuple[int, ...] = ()  # the pieces that a big region may earn
    goals: tuple[tuple[int, int], ...] = ()  # each a piece, and how many of it to gather
    placed: tuple[tuple[int, tuple[Cell, ...]], ...] = ()  # each a piece, and where it is dealt
    combines: bool = False  # two boosters side by side do more than each alone


@dataclass(frozen=True)
class Setting:
    """One choice: a whole number within limits or, with no limits, a switch."""

    name: str  # of its flag, and of its field in Options
    label: str
    meaning: str
    lowest: int = 0
    highest: int = 0
    usual: int = 0  # what a prompt offers

    @property
    def is_switch(self) -> bool:
        return self.highest == 0


ROWS = Setting("rows", "Rows", "rows on the board", 1, MAX_SIDE, usual=10)
COLS = Setting("cols", "Columns", "columns on the board", 1, MAX_SIDE, usual=10)
TARGET = Setting("target", "Target", "the score that wins", 1, 1_000_000_000, usual=2000)
COLORS = Setting("colors", "Colours", "kinds of piece", 2, 6)
DIAGONALS = Setting("diagonals", "Diagonals", "regions join diagonally too")
ITEMS = Setting("items", "Bombs and presents", "add bombs and presents")
CLEARABLE = Setting("clearable", "Clearable", "deal a board that can be cleared")
SHARED_SETTINGS = (ROWS, COLS, TARGET, COLORS, DIAGONALS, ITEMS, CLEARABLE)

CELL_SIZE = Setting("cell_size", "Cell size", "pixels to a cell", 10, 200)
