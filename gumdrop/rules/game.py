"""The state of one game of any kind, with its undo history."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

from board import Board
from gumdrop.rules.grid import Cell

MAX_SIDE = 50
MAX_TARGET = 1_000_000_000
MIN_COLORS = 2
MAX_COLORS = 6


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


class Position(NamedTuple):
    """A game between two moves."""

    board: str  # packed, so that thousands of positions stay small
    score: int
    clicks: int
    move: tuple[Cell, ...]  # the clicks that led here


def pack(board: Board) -> str:
    """Write a board with one character a cell, counting on from "0".

    >>> pack([[1, 2], [0, 4]])
    '12 04'
    """
    return " ".join("".join([chr(ord("0") + value) for value in line]) for line in board)


def unpack(text: str) -> Board:
    return [[ord(char) - ord("0") for char in line] for line in text.split(" ") if line]


@dataclass
class Game:
    """One game. A click loop changes board and score, and calls count_click for each move."""

    settings: Settings
    seed: int
    board: Board = field(default_factory=list)  # empty until it is dealt
    score: int = 0
    clicks: int = 0
    seconds: float = 0.0
    assisted: bool = False  # the player used undo or a hint
    history: list[Position] = field(default_factory=list)  # oldest first; the last is now
    undone: list[Position] = field(default_factory=list)  # the last is the next to redo
    rng: random.Random = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self._reseed()
        if self.history:
            self._return_to(self.history[-1])
        elif self.settings.start:
            self.board = unpack(self.settings.start)

    def count_click(self) -> None:
        """Count a move. Call it before the move draws from rng."""
        self.clicks += 1
        self._reseed()

    def record(self, move: tuple[Cell, ...] = (), keep_past: bool = True) -> bool:
        """Add the present position to the history if it is new. Return whether it was."""
        now = Position(pack(self.board), self.score, self.clicks, move)
        if self.history and now._replace(move=self.history[-1].move) == self.history[-1]:
            return False
        if not keep_past:
            self.history.clear()
        self.history.append(now)
        self.undone.clear()
        return True

    def undo(self) -> bool:
        """Take back the last move. Return whether there was one."""
        if len(self.history) < 2:
            return False
        self.assisted = True
        self.undone.append(self.history.pop())
        self._return_to(self.history[-1])
        return True

    def redo(self) -> bool:
        """Play again the move last taken back. Return whether there was one."""
        if not self.undone:
            return False
        self.history.append(self.undone.pop())
        self._return_to(self.history[-1])
        return True

    def _return_to(self, position: Position) -> None:
        self.board = unpack(position.board)
        self.score = position.score
        self.clicks = position.clicks

    def _reseed(self) -> None:
        # Chance hangs on the seed and the move's number alone, so undo cannot re-roll it.
        self.rng = random.Random(f"{self.seed}:{self.clicks}")
