"""One sitting: the view, the commands that every game shares, and game after game."""

import random
import time
from collections.abc import Callable, Collection

from gumdrop.rules.game import Game
from gumdrop.rules.grid import Cell
from gumdrop.saves import Measure
from gumdrop.ui.keeper import Keeper
from gumdrop.ui.kind import GameKind, Preview, Status
from gumdrop.ui.options import Options
from gumdrop.ui.surface import NoWindowError
from gumdrop.ui.terminal import Terminal
from gumdrop.ui.view import Frontend, View
from gumdrop.ui.window import Window
from gumdrop.words import counted

SEED_LIMIT = 1_000_000


class Session:
    """A click loop uses view, options, selected, next_click, select and finish.

    The other members are internal.
    """

    def __init__(self, kind: GameKind, options: Options, keeper: Keeper, game: Game) -> None:
        self.options = options
        self.selected: Cell | None = None
        self._kind = kind
        self._keeper = keeper
        self._game = game
        self._move: tuple[Cell, ...] = ()
        self._unsaved = False
        self._finished = False
        self._leaving_by = ""
        self._clock_zero: float | None = None
        self._view = self._open_view()

    @property
    def view(self) -> View:
        return self._view

    def next_click(self) -> Cell | None:
        """Wait for the player to choose a cell. None means that they have left this game."""
        game = self._game
        self._unsaved |= game.record(self._move, keep_past=self._kind.undo)
        if self._clock_zero is None:
            self._clock_zero = time.monotonic() - game.seconds
        while True:
            choice = self._view.next_input()
            if not isinstance(choice, str):
                self._move = (self.selected, choice) if self.selected else (choice,)
                return choice
            if choice in ("n", "q"):
                self._leaving_by = choice
                return None
            self._obey(choice)

    def select(self, cell: Cell | None) -> None:
        """Show a cell as the first half of a move. Undo, redo and hints clear it."""
        self.selected = cell
        self._view.select(cell)

    def finish(
        self, headline: str, summary: str | None = None, best: Measure | None = None
    ) -> None:
        """End the game. best says how it is ranked: by fewest "clicks" or highest "score"."""
        game = self._game
        self._read_clock()
        self._clock_zero = None
        self._finished = True
        if summary is None:
            summary = f"{counted(game.score, 'point')} in {counted(game.clicks, 'click')}"
        details = [summary] if summary else []
        if best:
            details += self._keeper.rank(game, best)
        self._keeper.forget(game)
        offer = "the next round" if self._kind.next_round else "a new game"
        self._view.show_ending(headline, details, offer)

    def run(self, play: Callable[[Game, "Session"], None]) -> None:
        while True:
            if "seed" in self._kind.flags:
                print(f"Seed: {self._game.seed}")
            self._view.begin_game()
            try:
                play(self._game, self)
            finally:
                self._see_out()
            while self._finished and not self._leaving_by:
                choice = self._view.next_input()
                if choice in ("n", "q"):
                    self._leaving_by = str(choice)
                elif choice == "?":
                    self._view.show_help()
            if self._leaving_by != "n":
                return
            self._start_next_game()

    def status(self) -> Status:
        self._read_clock()
        return self._kind.status(self._game)

    def preview(self, cell: Cell) -> Preview | None:
        if self._finished or self._kind.preview is None:
            return None
        return self._kind.preview(self._game, cell)

    def unavailable(self) -> Collection[str]:
        if self._finished:
            return "urh"
        return "u" * (len(self._game.history) < 2) + "r" * (not self._game.undone)

    def idle(self) -> None:
        if self._unsaved and not self._finished:
            self._unsaved = False
            self._keeper.keep(self._game)

    def close(self) -> None:
        self._view.close()

    def _open_view(self) -> Frontend:
        if not self.options.text:
            settings = self._game.settings
            try:
                return Window(self._kind, self, settings.rows, settings.cols, self.options)
            except NoWindowError as error:
                print(f"{error}\nPlaying in text mode instead.")
        return Terminal(self._kind, self)

    def _obey(self, command: str) -> None:
        game = self._game
        if command == "?":
            self._view.show_help()
            return
        self.select(None)
        self._unsaved = True
        if command == "h" and self._kind.hint:
            game.assisted = True
            self._kind.hint(game, self._view)
        elif command in ("u", "r"):
            if game.undo() if command == "u" else game.redo():
                self._view.draw(game.board)
                self._view.say("Move taken back." if command == "u" else "Move played again.")
            else:
                self._view.say(f"Nothing to {'undo' if command == 'u' else 'redo'}.")

    def _see_out(self) -> None:
        self._read_clock()
        kept = not self._finished and self._keeper.keep(self._game)
        if kept and self._game.clicks and self._leaving_by != "n":
            print("Your game is saved. Continue it with --resume.")
        if last_line := self._kind.last_line(self._game):
            print(last_line)

    def _start_next_game(self) -> None:
        settings = self._game.settings
        if self._finished and self._kind.next_round:
            settings = self._kind.next_round(settings)
        # Each seed follows from the one before, so --seed repeats a whole sitting.
        seed = random.Random(f"{self._game.seed}:next").randrange(SEED_LIMIT)
        self._game = Game(settings, seed)
        self._move = ()
        self._finished = False
        self._leaving_by = ""
        self._clock_zero = None
        self.select(None)

    def _read_clock(self) -> None:
        if self._clock_zero is not None:
            self._game.seconds = time.monotonic() - self._clock_zero
