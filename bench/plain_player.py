"""Finds out whether a game is broken by playing it many times at random.

It shares no code with the grader, and is no grader itself: it plays only the designs in
tests/marking/games/slip_designs, whose questions, functions and `score` variable it knows.
"""

import contextlib
import io
import random
import signal
import sys
from dataclasses import dataclass
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import patch

FAULTS = ("size question", "target question", "start", "crash", "move", "score", "ending")
GAMES, CLICKS = 60, 30
SECONDS = 0.5  # of processor time for one game, after which it is in an endless loop
AIM = 0.6  # how far from its middle a gumdrop is clicked, as a share of its radius

Cell = tuple[int, int]
Board = dict[Cell, str]


class Over(BaseException):
    """Ends a game, with one of FAULTS or with nothing."""


@dataclass
class Move:
    before: Board
    gone: set[Cell]


class Table:
    """One game. Its methods are the wrapper's functions, so the game calls for each click."""

    def __init__(self, luck: random.Random) -> None:
        self.luck = luck
        self.rows, self.cols = luck.randint(4, 9), luck.randint(4, 9)
        self.streaks = luck.choice((0, 0, 0.5, 0.8))
        self.target = luck.choice(
            (10**6, 10**6, 20, 40, 60, 100, 250, 1000, 10 * luck.randint(2, 300) + 1)
        )
        self.answers = [self.rows, self.cols, self.target]
        self.size = (0.0, 0.0)
        self.circles: dict[tuple[float, float], tuple[str, float]] = {}
        self.color, self.click = "black", (0.0, 0.0)
        self.xs: list[float] = []
        self.ys: list[float] = []
        self.move: Move | None = None
        self.score = self.clicks = self.draws = 0
        self.dealt = 0.0

    def ask(self, prompt: str) -> str:
        return str(self.answers.pop(0))

    def randint(self, low: int, high: int) -> int:
        self.draws += 1
        if self.luck.random() >= self.streaks:
            self.dealt = self.luck.random()
        return range(low, high + 1)[int(self.dealt * (high - low + 1))]

    def open_canvas(self, width: float, height: float) -> None:
        self.size = width, height

    def clear_canvas(self) -> None:
        self.circles.clear()

    def set_color(self, color: str) -> None:
        self.color = color.lower()

    def draw_filled_circle(self, x: float, y: float, radius: float) -> None:
        if radius <= 0:
            raise ValueError("radius must be positive")
        is_in_sight = -radius < x < self.size[0] + radius and -radius < y < self.size[1] + radius
        if is_in_sight:
            self.circles[x, y] = self.color, radius

    def draw_string(self, message: str, x: float, y: float, size: float) -> None:
        if not isinstance(message, str) or size <= 0:
            raise TypeError("not a text")

    def get_last_click_x(self) -> float:
        return self.click[0]

    def get_last_click_y(self) -> float:
        return self.click[1]

    def close_canvas(self) -> None:
        raise Over("" if self.score >= self.target else self._why_it_ended(sys._getframe(1)))

    close_canvas_after_click = close_canvas

    def wait_for_click(self) -> None:
        board = self._read()
        if self.move:
            self._check(self.move, board, sys._getframe(1))
        if self.clicks == CLICKS:
            raise Over("")
        self.clicks, self.draws = self.clicks + 1, 0
        row, col = self.luck.choice(sorted(board))
        radius = self.circles[self.xs[col], self.ys[row]][1]
        across, down = self.luck.choice(((AIM, 0), (-AIM, 0), (0, AIM), (0, -AIM)))
        self.click = (
            float(round(self.xs[col] + across * radius)),
            float(round(self.ys[row] + down * radius)),
        )
        self.move = Move(board, region(board, (row, col)))
        count = len(self.move.gone)
        self.score += count * (100 if count >= 10 else 50 if count >= 5 else 10)

    def _read(self) -> Board:
        if not self.move:
            self.xs, self.ys = (sorted({place[n] for place in self.circles}) for n in (0, 1))
        board = {
            (row, col): self.circles.get((x, y), ("white",))[0]
            for row, y in enumerate(self.ys)
            for col, x in enumerate(self.xs)
        }
        if not self.move and not self._is_a_whole_board(board):
            raise Over("start")
        return board

    def _is_a_whole_board(self, board: Board) -> bool:
        if (len(self.ys), len(self.xs)) != (self.rows, self.cols) or "white" in board.values():
            return False
        inside = all(
            line[0] > 1 and line[-1] < end - 1
            for line, end in zip((self.xs, self.ys), self.size, strict=True)
        )
        radius = max(radius for _, radius in self.circles.values())
        apart = 2 * radius <= min(self.xs[1] - self.xs[0], self.ys[1] - self.ys[0]) + 2
        return inside and apart and (self.streaks > 0 or len(set(board.values())) > 1)

    def _check(self, move: Move, board: Board, frame: FrameType) -> None:
        for col in range(self.cols):
            kept = [
                move.before[row, col] for row in range(self.rows) if (row, col) not in move.gone
            ]
            column = [board[row, col] for row in range(self.rows)]
            if column[self.rows - len(kept) :] != kept or "white" in column:
                raise Over("move")
        if self.draws < len(move.gone):  # a gumdrop at the top is an old one
            raise Over("move")
        if score_held(frame) != self.score:
            raise Over("score")
        if self.score >= self.target:
            raise Over("ending")

    def _why_it_ended(self, frame: FrameType) -> str:
        return "ending" if score_held(frame) == self.score else "score"


def region(board: Board, start: Cell) -> set[Cell]:
    """Return what a click removes."""
    alike, found = {cell for cell in board if board[cell] == board[start]}, {start}
    while more := {
        a for a in alike - found for b in found if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
    }:
        found |= more
    return found if len(found) > 1 else set()


def score_held(frame: FrameType) -> Any:
    names = {**frame.f_globals, **frame.f_locals}
    return getattr(names["game"], "score", None) if "game" in names else names.get("score")


def first_fault(code: str) -> str:
    """Return the earliest of FAULTS that any game shows, or nothing."""
    found = set()
    for seed in range(GAMES):
        found.add(_play(code, seed))
        if found.intersection(FAULTS[:4]):  # no other game can show an earlier one
            break
    return next((each for each in FAULTS if each in found), "")


def _play(code: str, seed: int) -> str:
    def stop(*_: object) -> None:
        raise TimeoutError

    table = Table(random.Random(seed))
    wrapper = ModuleType("simplegraphics")
    vars(wrapper).update({name: getattr(table, name) for name in vars(Table) if name[0] != "_"})
    modules = {"simplegraphics": wrapper, "random": table, "time": SimpleNamespace(sleep=float)}
    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        with patch.dict(sys.modules, modules), contextlib.redirect_stdout(io.StringIO()):
            exec(code, {"__name__": "__main__", "input": table.ask})
    except Over as over:
        return str(over)
    except Exception:
        if table.answers:
            return "size question" if len(table.answers) > 1 else "target question"
        is_drawn = table.move or len(table.circles) >= table.rows * table.cols
        return "crash" if is_drawn else "start"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return "ending"
