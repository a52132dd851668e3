"""The player's input to the window, kept in order until the game is ready for it."""

from collections import deque
from typing import NamedTuple

# A key or two wait for an animation to end. With this many, the player is clearly in a hurry.
KEY_BACKLOG = 3


class Click(NamedTuple):
    x: int
    y: int
    seen: int  # the last settled picture that the player had seen


class Inbox:
    def __init__(self) -> None:
        self.waiting: deque[Click | str] = deque()
        self.pointer: tuple[int, int] | None = None
        self.pointer_moved = False
        self.seen = 0  # counts the pictures that have come to rest on screen
        self.closing = False
        self.interrupted = False

    @property
    def in_a_hurry(self) -> bool:
        """Whether animations should finish at once."""
        if self.closing or len(self.waiting) >= KEY_BACKLOG:
            return True
        return any(isinstance(item, Click) for item in self.waiting)

    def on_click(self, x: int, y: int) -> None:
        self.on_pointer((x, y))
        self.waiting.append(Click(x, y, self.seen))

    def on_key(self, key: str) -> None:
        self.closing |= key == "q"
        self.waiting.append(key)

    def on_pointer(self, position: tuple[int, int] | None) -> None:
        self.pointer_moved |= position != self.pointer
        self.pointer = position

    def on_close(self, interrupted: bool) -> None:
        self.interrupted |= interrupted
        self.on_key("q")
