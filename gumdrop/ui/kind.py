"""What a game tells the shared machinery about itself."""

from argparse import ArgumentParser
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from gumdrop.rules.game import MAX_SIDE, Game, Settings
from gumdrop.rules.grid import Cell
from gumdrop.ui.looks import Look
from gumdrop.ui.view import View


@dataclass(frozen=True)
class Status:
    """The status bar: up to four figures, a progress bar, and a line on what to do."""

    figures: Mapping[str, int | str]
    progress: float | None = None  # 0 to 1
    prompt: str = ""


@dataclass(frozen=True)
class Preview:
    """The cells that a click would affect, and the points it would earn."""

    cells: Collection[Cell]
    points: int | None = None


def colors_only(settings: Settings) -> Collection[int]:
    return range(1, settings.colors + 1)


def final_score(game: Game) -> str:
    return f"Final score: {game.score}"


@dataclass(frozen=True, kw_only=True)
class GameKind:
    """A game, apart from its click loop."""

    name: str  # names its saved files
    title: str
    rules: str  # a few short lines for the help
    looks: Mapping[Any, Look]  # for each value that draw is given
    defaults: Settings
    status: Callable[[Game], Status]

    cell_size: int = 40
    board_size: int = 0  # pixels a side, for a board whose cells shrink as it grows
    max_side: int = MAX_SIDE
    # Any of: rows, cols, target, colors, seed, board, resume, diagonals, items.
    flags: Collection[str] = ("rows", "cols", "seed", "resume")
    add_flags: Callable[[ArgumentParser], None] | None = None
    # The values a board may hold between moves.
    pieces: Callable[[Settings], Collection[int]] = colors_only
    # Raises UserError for settings that allow no game.
    check: Callable[[Settings], None] | None = None

    preview: Callable[[Game, Cell], Preview | None] | None = None
    previews_points: bool = False
    hint: Callable[[Game, View], None] | None = None
    hint_name: str = "Hint"
    undo: bool = True
    clicks_per_move: int = 1
    move_name: str = "click"
    # Where pieces move, a click on one that the player has not yet seen at rest is dropped.
    pieces_move: bool = True

    banner: bool = True  # the ending is shown over the board, not just beneath it
    next_round: Callable[[Settings], Settings] | None = None
    last_line: Callable[[Game], str] = final_score

    def commands(self) -> dict[str, str]:
        """Return the keys that this game answers to, each with its name."""
        undo = {"u": "Undo", "r": "Redo"} if self.undo else {}
        hint = {"h": self.hint_name} if self.hint else {}
        return {**undo, **hint, "n": "New", "?": "Help", "q": "Quit"}
