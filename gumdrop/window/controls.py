"""The mouse and the keyboard: input waits here in order, and is turned into cells."""

import math
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from gumdrop.core.commands import Command
from gumdrop.core.grid import Cell
from gumdrop.window.cells import Grid

# A key or two wait for an animation to end. With this many, the player is clearly in a hurry.
KEY_BACKLOG = 3
DOUBLE_CLICK_SECONDS = 0.35
DOUBLE_CLICK_PIXELS = 6
LEAST_DRAG = 0.5  # of a cell

SOUND_KEY = "s"
ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


class Click(NamedTuple):
    x: int
    y: int
    # The last picture that the player had seen at rest. The second half of a double click
    # has the picture of the first, since it was not aimed afresh.
    picture: int


class Drag(NamedTuple):
    start: Click
    x: int
    y: int

    def target(self, grid: Grid) -> Cell | None:
        """Return the neighbour that the piece is being dragged towards, once that is clear."""
        right, down = self.x - self.start.x, self.y - self.start.y
        if max(abs(right), abs(down)) < grid.cell * LEAST_DRAG:
            return None
        if abs(right) > abs(down):
            return grid.cell_at(self.start.x + grid.cell * (1 if right > 0 else -1), self.start.y)
        return grid.cell_at(self.start.x, self.start.y + grid.cell * (1 if down > 0 else -1))


Event = Click | Drag | str


class Controls:
    def __init__(self) -> None:
        self.waiting: deque[Event] = deque()
        self.closing = False
        self.interrupted = False
        self.minimised = False
        self.size = (0, 0)  # of the window
        self.pointer: tuple[int, int] | None = None
        self.pointer_moved = False
        self.cursor: Cell = (0, 0)
        self.by_keyboard = False  # the cursor shows, and the preview follows it
        self.hinted: Sequence[Cell] = ()
        self.picture = 0  # counts the pictures that have come to rest on screen
        self._settles_in: dict[Cell, int] = {}  # the first picture to show each piece at rest
        self._last_click = Click(0, 0, 0), -math.inf

    def on_click(self, x: int, y: int, seconds: float) -> None:
        last, then = self._last_click
        is_near = math.dist((x, y), last[:2]) <= DOUBLE_CLICK_PIXELS
        is_double = is_near and 0 <= seconds - then < DOUBLE_CLICK_SECONDS
        click = Click(x, y, last.picture if is_double else self.picture)
        self._last_click = click, -math.inf if is_double else seconds
        self.on_pointer((x, y))
        self.waiting.append(click)

    def on_drag(self, x: int, y: int) -> None:
        self.on_pointer((x, y))
        if self.waiting and isinstance(self.waiting[-1], Drag):
            self.waiting.pop()
        self.waiting.append(Drag(self._last_click[0], x, y))

    def on_key(self, key: str) -> None:
        if key == Command.QUIT:
            self.closing = True
        self._last_click = self._last_click[0], -math.inf
        self.waiting.append(key)

    def on_pointer(self, position: tuple[int, int] | None) -> None:
        if position != self.pointer:
            self.pointer, self.pointer_moved = position, True

    def on_resize(self, width: int, height: int) -> None:
        self.size = (width, height)

    def on_minimise(self, minimised: bool) -> None:
        self.minimised = minimised

    def on_close(self, interrupted: bool) -> None:
        if interrupted:
            self.interrupted = True
        self.on_key(Command.QUIT.value)

    def forget_keys(self, keys: Collection[str]) -> None:
        self.waiting = deque(event for event in self.waiting.copy() if event not in keys)

    def next_event(self) -> Event:
        if self.interrupted and self.waiting[0] == Command.QUIT:
            raise KeyboardInterrupt
        return self.waiting.popleft()

    @property
    def in_a_hurry(self) -> bool:
        """Whether animations should finish at once."""
        if self.closing or len(self.waiting) >= KEY_BACKLOG:
            return True
        # A copy, since a signal's handler may add to the queue at any moment.
        return any(isinstance(event, Click) for event in self.waiting.copy())

    def pieces_changed(self, cells: Iterable[Cell]) -> None:
        self._settles_in.update(dict.fromkeys(cells, self.picture + 1))
        self.hinted = ()

    def picture_settled(self) -> None:
        self.picture += 1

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
        while self.waiting and isinstance(key := self.waiting[0], str) and key in ARROWS:
            self.waiting.popleft()
            self.choose(key, grid)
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
