"""The state of one game of any kind, with its undo history."""

import random
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from gumdrop.core.grid import Board, Cell
from gumdrop.core.settings import Settings


class Position(NamedTuple):
    """A game between two moves."""

    board: str  # packed, so that thousands of positions stay small
    score: int
    clicks: int
    move: tuple[Cell, ...]  # the clicks that led here
    gathered: tuple[tuple[int, int], ...] = ()  # as in Game


def pack(board: Board) -> str:
    """Write a board with one character a cell, counting on from "0".

    >>> pack([[1, 2], [0, 4]])
    '12 04'
    """
    return " ".join("".join([chr(ord("0") + value) for value in line]) for line in board)


def unpack(text: str) -> Board:
    return [[ord(char) - ord("0") for char in line] for line in text.split(" ") if line]


@contextmanager
def repeatable(rng: random.Random) -> Iterator[None]:
    """Make the random module draw from rng for a while, so that a seed repeats what it does."""
    before = random.getstate()
    random.setstate(rng.getstate())
    try:
        yield
    finally:
        rng.setstate(random.getstate())
        random.setstate(before)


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
    gathered: dict[int, int] = field(default_factory=dict)  # how many of each piece with a goal
    rng: random.Random = field(init=False, compare=False)
    _clock_zero: float | None = field(default=None, init=False, compare=False, repr=False)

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

    def gather(self, pieces: Iterable[int]) -> None:
        """Count these pieces towards the goals in the settings."""
        wanted = dict(self.settings.goals)
        for piece in pieces:
            if piece in wanted:
                self.gathered[piece] = self.gathered.get(piece, 0) + 1

    def goals_left(self) -> dict[int, int]:
        """Return how many more of each piece a level wants. Most games have no such goals."""
        left = {piece: count - self.gathered.get(piece, 0) for piece, count in self.settings.goals}
        return {piece: count for piece, count in left.items() if count > 0}

    @property
    def is_level_won(self) -> bool:
        """Internal. Whether the target and every goal are met."""
        return self.score >= self.settings.target and not self.goals_left()

    def record(self, move: tuple[Cell, ...] = (), keep_past: bool = True) -> bool:
        """Add the present position to the history if it is new. Return whether it was."""
        now = Position(
            pack(self.board), self.score, self.clicks, move, tuple(self.gathered.items())
        )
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

    def undo_loss(self) -> None:
        """Internal. Take back the move that ended the game, which was never recorded."""
        self.assisted = True
        self._return_to(self.history[-1])

    def redo(self) -> bool:
        """Play again the move last taken back. Return whether there was one."""
        if not self.undone:
            return False
        self.history.append(self.undone.pop())
        self._return_to(self.history[-1])
        return True

    @property
    def has_begun(self) -> bool:
        """Internal. Whether there is anything to lose."""
        return self.clicks > 0 or bool(self.undone)

    @property
    def clock_is_running(self) -> bool:
        """Internal."""
        return self._clock_zero is not None

    def run_clock(self, running: bool | None = None) -> None:
        """Internal. Bring seconds up to date, then start or stop the clock if told to."""
        now = time.monotonic()
        if self._clock_zero is not None:
            self.seconds = now - self._clock_zero
        if running is not None:
            self._clock_zero = now - self.seconds if running else None

    def _return_to(self, position: Position) -> None:
        self.board = unpack(position.board)
        self.score = position.score
        self.clicks = position.clicks
        self.gathered = dict(position.gathered)

    def _reseed(self) -> None:
        # Chance hangs on the seed and the move's number alone, so undo cannot re-roll it.
        self.rng = random.Random(f"{self.seed}:{self.clicks}")
