"""The mouse and the keyboard: input waits here in order, and is turned into cells."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gumdrop.core.commands import Command
from gumdrop.core.grid import Cell
from gumdrop.window.cells import Grid

# A key or two wait for an animation to end. With this many, the player is clearly in a hurry.
KEY_BACKLOG = 3

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


class Click(NamedTuple):
    x: int
    y: int
    picture: int  # the last one that the player had seen at rest


class Controls:
    def __init__(self) -> None:
        self.waiting: deque[Click | str] = deque()
        self.closing = False
        self.interrupted = False
        self.pointer: tuple[int, int] | None = None
        self.pointer_moved = False
        self.cursor: Cell = (0, 0)
        self.by_keyboard = False  # the cursor shows, and the preview follows it
        self.hinted: Sequence[Cell] = ()
        self._picture = 0  # counts the pictures that have come to rest on screen
        self._settles_in: dict[Cell, int] = {}  # the first picture to show each piece at rest

    def on_click(self, x: int, y: int) -> None:
        self.on_pointer((x, y))
        self.waiting.append(Click(x, y, self._picture))

    def on_key(self, key: str) -> None:
        self.closing |= key == Command.QUIT
        self.waiting.append(key)

    def on_pointer(self, position: tuple[int, int] | None) -> None:
        self.pointer_moved |= position != self.pointer
        self.pointer = position

    def on_close(self, interrupted: bool) -> None:
        self.interrupted |= interrupted
        self.on_key(Command.QUIT)

    @property
    def in_a_hurry(self) -> bool:
        """Whether animations should finish at once."""
        if self.closing or len(self.waiting) >= KEY_BACKLOG:
            return True
        return any(isinstance(event, Click) for event in self.waiting)

    def pieces_changed(self, cells: Iterable[Cell]) -> None:
        self._settles_in.update(dict.fromkeys(cells, self._picture + 1))
        self.hinted = ()

    def picture_settled(self) -> None:
        self._picture += 1

    def choose(self, event: Click | str, grid: Grid) -> Cell | None:
        """Return the cell that a click or a key plays, if it plays one."""
        if isinstance(event, Click):
            cell = grid.cell_at(event.x, event.y)
            if cell is None:
                return None
            self.cursor, self.by_keyboard, self.hinted = cell, False, ()
            unseen = self._settles_in.get(cell, 0) > event.picture
            return None if unseen else cell
        if event in ARROWS:
            down, right = ARROWS[event]
            row = min(max(self.cursor[0] + down, 0), grid.rows - 1)
            col = min(max(self.cursor[1] + right, 0), grid.cols - 1)
            self.put_cursor((row, col))
        elif event == " ":
            self.put_cursor(self.cursor)
            return self.cursor
        return None

    def steer(self, grid: Grid) -> bool:
        """Obey the arrow keys at the head of the queue. Return whether there were any."""
        before = len(self.waiting)
        while self.waiting and self.waiting[0] in ARROWS:
            self.choose(self.waiting.popleft(), grid)
        return len(self.waiting) < before

    def put_cursor(self, cell: Cell, hinted: Sequence[Cell] = ()) -> None:
        self.cursor, self.by_keyboard, self.hinted = cell, True, hinted
        self.pointer_moved = False

    def focus(self, grid: Grid) -> Cell | None:
        """Return the cell under the pointer or the cursor, whichever was moved last."""
        pointed_at = grid.cell_at(*self.pointer) if self.pointer else None
        if self.pointer_moved and pointed_at:
            self.cursor, self.by_keyboard = pointed_at, False
        self.pointer_moved = False
        return self.cursor if self.by_keyboard else pointed_at
