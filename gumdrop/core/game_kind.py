"""What a game tells the shared machinery about itself."""

from argparse import ArgumentParser
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from gumdrop.core.commands import Command
from gumdrop.core.days import day_of
from gumdrop.core.game import Game
from gumdrop.core.grid import EMPTY, Cell
from gumdrop.core.looks import USUAL_LOOKS, Look, Part, VisibleBoard
from gumdrop.core.settings import CELL_SIZE, COLORS, MAX_SIDE, SHARED_SETTINGS, Setting, Settings
from gumdrop.core.view import Introduction, View
from gumdrop.errors import UserError

USUAL_BOARD = 400  # pixels a side


@dataclass(frozen=True)
class Status:
    """The status bar: up to four figures, a progress bar, and a line on what to do."""

    figures: Mapping[str, int | str]
    progress: float | None = None  # 0 to 1
    prompt: str = ""
    goals: Mapping[int, int] = field(default_factory=dict)  # how many of each piece are left
    stars: int | None = None  # still within reach


@dataclass(frozen=True)
class Preview:
    """The cells that a click would affect, and the points it would earn."""

    cells: Collection[Cell]
    points: int | None = None
    earns: Hashable = None  # a piece, which is shown beside the pointer
    note: str = ""  # for the message line


@dataclass(frozen=True)
class Level:
    """A set game: its settings, and the most clicks that earn three stars, two, and one."""

    settings: Settings  # its round is the level's number, or its day's
    seed: int
    limits: tuple[int, int, int]
    introductions: Sequence[Introduction] = ()  # a player sees each once, in whichever level
    chapter: str = ""
    solution: Sequence[Cell] = ()  # a daily board's par

    def stars(self, clicks: int) -> int:
        return sum(clicks <= limit for limit in self.limits)


def _empty_or_a_color(settings: Settings) -> range:
    return range(EMPTY, settings.colors + 1)


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class Appearance:
    """How the board is drawn."""

    looks: Mapping[Any, Look]  # for each value that draw is given
    # For pieces whose look depends on their neighbours. It must not make new Looks every time.
    look_at: Callable[[VisibleBoard, Cell], Look] | None = None
    cell_size: int = 40
    largest_cell_size: int = 0  # on a small board, cells grow up to this
    board_size: int = 0  # pixels a side, for a board whose cells shrink as it grows
    # Where pieces move, a click on one that the player has not yet seen at rest is dropped.
    pieces_move: bool = True
    note_height: int = 0  # internal: pixels under the board, for a lesson
    backdrop: Callable[[Settings], Sequence[Part]] | None = None  # a scene around the board

    def cell_size_for(self, rows: int, cols: int) -> int:
        """Internal."""
        if self.board_size:
            return max(CELL_SIZE.lowest, self.board_size // max(rows, cols))
        return max(self.cell_size, min(self.largest_cell_size, USUAL_BOARD // max(rows, cols)))

    def look_of(self, value: Hashable) -> Look:
        """Internal."""
        try:
            return self.looks[value]
        except KeyError:
            if value in USUAL_LOOKS:
                return USUAL_LOOKS[value]
            raise UserError(f"The board holds {value!r}, but looks has no Look for it.") from None


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class Setup:
    """What a player may choose, and which boards and settings make a game."""

    defaults: Settings
    max_side: int = MAX_SIDE
    # Any of: rows, cols, target, colors, seed, board, resume, diagonals, items, clearable.
    flags: Collection[str] = ("rows", "cols", "seed", "resume")
    switches: Sequence[Setting] = ()  # the game's own, found in session.options
    add_flags: Callable[[ArgumentParser], None] | None = None
    # The values a board may hold between moves, or a function that gives them.
    pieces: Collection[int] | Callable[[Settings], Collection[int]] = _empty_or_a_color
    # Raises UserError for settings that allow no game.
    check: Callable[[Settings], None] | None = None
    levels: Sequence[Level] = ()  # played in order, in place of random deals
    daily: Callable[[date], Level] | None = None  # or else a level for each date

    def pieces_for(self, settings: Settings) -> Collection[int]:
        """Internal."""
        return self.pieces(settings) if callable(self.pieces) else self.pieces

    def level_of(self, settings: Settings) -> Level | None:
        """Internal."""
        if self.daily:
            return self.daily(day_of(settings))
        return self.levels[settings.round - 1] if self.levels else None

    def choices(self) -> list[Setting]:
        """Internal. Return what a player may set in this game."""
        shared = [
            replace(setting, highest=self.max_side) if setting.name in ("rows", "cols") else setting
            for setting in SHARED_SETTINGS
            if setting.name in self.flags
        ]
        return [*shared, *self.switches]

    def require_playable(self, settings: Settings) -> None:
        """Internal. Raise UserError for settings that allow no game."""
        if not (1 <= settings.rows <= self.max_side and 1 <= settings.cols <= self.max_side):
            raise UserError(f"Rows and columns must each be 1 to {self.max_side}.")
        if settings.rows * settings.cols < 2:
            raise UserError("A 1 by 1 board has no move. A board needs at least two cells.")
        if not COLORS.lowest <= settings.colors <= COLORS.highest:
            raise UserError(f"There must be {COLORS.lowest} to {COLORS.highest} colours.")
        if (level := self.level_of(settings)) and level.settings != settings:
            raise UserError("There is no such level.")
        if self.check:
            self.check(settings)


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class Moves:
    """What a move is, and what help the player has with one."""

    clicks_per_move: int = 1
    move_name: str = "click"
    preview: Callable[[Game, Cell], Preview | None] | None = None
    previews_points: bool = False
    hint: Callable[[Game, View], None] | None = None
    hint_name: str = "Hint"
    undo: bool = True
    restart: bool = True  # False for a game that always begins alike
    new: bool = True  # False where a new game would only be a restart

    def commands(self) -> dict[Command, str]:
        """Return the keys that this game answers to, each with its name."""
        undo = [Command.UNDO, Command.REDO] if self.undo else []
        hint = [Command.HINT] if self.hint else []
        restart = [Command.RESTART] if self.restart else []
        new = [Command.NEW] if self.new else []
        return {
            command: self.hint_name if command is Command.HINT else command.label
            for command in (*undo, *hint, *restart, *new, Command.HELP, Command.QUIT)
        }


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class Wording:
    """What the player is told, from the title to the last line."""

    title: str
    rules: str  # a few short lines for the help
    more_rules: Callable[[Settings], str] | None = None  # for the help, when they apply
    status: Callable[[Game], Status]
    banner: bool = True  # the ending is shown over the board, not just beneath it
    last_line: Callable[[Game], str] = lambda game: f"Final score: {game.score}"

    def rules_for(self, settings: Settings) -> str:
        """Internal."""
        more = self.more_rules(settings) if self.more_rules else ""
        return f"{self.rules}\n{more}".strip()


@dataclass(frozen=True, kw_only=True)
class GameKind(Appearance, Setup, Moves, Wording):
    """A game, apart from its click loop. It takes the fields of those four groups as keywords."""

    name: str  # names its saved files
    next_round: Callable[[Settings], Settings] | None = None
    keeps_records: bool = True  # internal: a lesson saves nothing
    shares_cards_with: str = ""  # internal: the name of a game with the same rules to introduce
