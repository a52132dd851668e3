"""What a game can ask of the window or the terminal."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gumdrop.core.commands import Command
from gumdrop.core.grid import EMPTY, MARKED, Board, Cell, put
from gumdrop.core.looks import Part, VisibleBoard

if TYPE_CHECKING:
    from PIL.Image import Image

Bursts = Mapping[Cell, Collection[Cell]]  # each piece that goes off, and the cells that it hits


class View(Protocol):
    """The window or the terminal. A click or a quit cuts any wait or animation short.

    This is only the list of methods. Their code is in gumdrop/window/game_view.py and,
    for --text, in gumdrop/terminal.py.
    """

    def draw(self, faces: VisibleBoard) -> None:
        """Show this board. It reaches the screen at the next wait.

        The code is GameView.draw in gumdrop/window/game_view.py, and the circles are
        made and coloured in gumdrop/window/cells.py.
        """

    def flash(self, seconds: float) -> None:
        """Hold the picture for a moment, even with --no-animation."""

    def pause(self, seconds: float) -> None:
        """Hold the picture for a moment, as a step in an animation."""

    def drop(self, faces: VisibleBoard) -> None:
        """Show this board, with pieces falling into the gaps of the one drawn last."""

    def slide(self, faces: VisibleBoard, origins: Mapping[Cell, Cell]) -> None:
        """Show this board, with the piece in each cell of origins gliding from where it was."""

    def peek(self, faces: VisibleBoard, seconds: float) -> None:
        """Show this board for a while, then the one from before."""

    def say(self, text: str) -> None:
        """Show a short message."""

    def refuse(self, row: int, col: int, reason: str) -> None:
        """Show that a click on this cell did nothing, and why."""

    def blast(self, bursts: Bursts) -> None:
        """Set off a blast, which plays out over whatever is shown next."""

    def show_points(self, points: int) -> None:
        """Show points earned, at the cells that the last draw changed."""

    def point_out(self, cells: Sequence[Cell], text: str) -> None:
        """Give a hint: the cells to click, in order."""

    def strike(self, start: Cell, end: Cell) -> None:
        """Draw a line through a row of cells, until the next game."""

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        """Put a picture behind the pieces."""


class Ending(NamedTuple):
    headline: str
    details: Sequence[str]
    offer: str  # what New leads to, such as "the next round"
    stars: int | None = None  # in a level
    lost: bool = False
    others: Sequence[Command] = ()  # offered beside New, such as UNDO after a loss
    printed: str = ""  # more for the console, which the window has no room for


class Introduction(NamedTuple):
    """A card about a new rule, with a picture of a move."""

    name: str  # stored, once the player has seen it
    title: str
    text: str
    board: VisibleBoard
    cleared: Collection[Cell]
    is_due: Callable[[Board], bool] = lambda board: True  # or else it waits for a later move


class GameScreen(View, Protocol):
    """Internal: the rest of a view, which only the session uses."""

    def next_input(self, usable: Collection[Command]) -> Cell | Command:
        """Wait for a cell or a command. Closing counts as QUIT. Only usable buttons are lit."""
        ...

    def select(self, cell: Cell | None) -> None: ...

    def wait_for_key(self, usable: Collection[Command]) -> Command | None:
        """Wait for any key or click. Return it if it is a usable command."""

    def show_best(self, heading: str, value: int) -> None: ...

    def show_note(
        self, text: str, cells: Collection[Cell] = (), lit: Collection[Cell] = ()
    ) -> None:
        """Write under the board, outline some cells and light others, until the next note."""

    def copy(self, text: str) -> None:
        """Hand over some text for the player to paste elsewhere."""

    def show_help(self) -> None: ...

    def introduce(self, introduction: Introduction, usable: Collection[Command]) -> Command | None:
        """Show it until the player has read it. Return the command that they gave, if usable."""

    def show_ending(self, ending: Ending) -> None: ...

    def take_back_ending(self) -> None: ...


def vanish(view: View, board: Board, doomed: Collection[Cell], seconds: float) -> None:
    """Show these cells marked for a moment, then empty them."""
    put(board, doomed, MARKED)
    view.draw(board)
    view.flash(seconds)
    put(board, doomed, EMPTY)
    view.draw(board)
