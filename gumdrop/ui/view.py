"""What a game can ask of the window or the terminal, and what they ask in return."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from gumdrop.rules.grid import Cell
from gumdrop.ui.looks import Faces, Part

if TYPE_CHECKING:
    from PIL.Image import Image

    from gumdrop.ui.kind import Preview, Status


class View(Protocol):
    """The window or the terminal. A click or a quit cuts any wait or animation short."""

    def draw(self, faces: Faces) -> None:
        """Show this board. It reaches the screen at the next wait."""

    def flash(self, seconds: float) -> None:
        """Hold the picture for a moment, even with --no-animation."""

    def pause(self, seconds: float) -> None:
        """Hold the picture for a moment, as a step in an animation."""

    def drop(self, faces: Faces) -> None:
        """Show this board, with pieces falling into the gaps of the one drawn last."""

    def slide(self, faces: Faces, origins: Mapping[Cell, Cell]) -> None:
        """Show this board, with the piece in each cell of origins gliding from where it was."""

    def peek(self, faces: Faces, seconds: float) -> None:
        """Show this board for a while, then the one from before."""

    def say(self, text: str) -> None:
        """Show a short message."""

    def refuse(self, row: int, col: int, reason: str) -> None:
        """Show that a click on this cell did nothing, and why."""

    def show_points(self, points: int) -> None:
        """Show points earned, at the cells that the last draw changed."""

    def point_out(self, cells: Sequence[Cell], text: str) -> None:
        """Give a hint: the cells to click, in order."""

    def strike(self, start: Cell, end: Cell) -> None:
        """Draw a line through a row of cells, until the next game."""

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        """Put a picture behind the pieces."""


class Frontend(View, Protocol):
    """Internal: the rest of a view, which only the session uses."""

    def next_input(self) -> Cell | str:
        """Wait for a cell or a command letter. Closing counts as "q"."""

    def select(self, cell: Cell | None) -> None: ...

    def show_help(self) -> None: ...

    def show_ending(self, headline: str, details: Sequence[str], offer: str) -> None: ...

    def begin_game(self) -> None: ...

    def close(self) -> None: ...


class Host(Protocol):
    """Internal: the session, as a view sees it."""

    def status(self) -> Status: ...

    def preview(self, cell: Cell) -> Preview | None: ...

    def unavailable(self) -> Collection[str]:
        """Return the command letters that would do nothing now."""

    def idle(self) -> None:
        """Use a quiet moment, when the view is waiting for the player."""
