"""One game from its first picture to the player leaving it: clicks, commands and saving."""

from collections.abc import Callable, Collection

from gumdrop.app.dealing import following_game
from gumdrop.app.flags import Options
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind, Level
from gumdrop.core.grid import Cell
from gumdrop.core.view import Ending, GameScreen, View
from gumdrop.core.words import counted
from gumdrop.saves.bests import Measure
from gumdrop.saves.store import Store

Play = Callable[[Game, "Session"], None]  # a game's click loop

LEAVING = (Command.RESTART, Command.NEW, Command.MENU, Command.QUIT)


class Session:
    """A click loop uses view, options, selected, next_click, select and finish.

    The other members are internal.
    """

    def __init__(
        self, game_kind: GameKind, game: Game, options: Options, screen: GameScreen, store: Store
    ) -> None:
        self.options = options
        self.selected: Cell | None = None
        self.finished = False
        self.level = game_kind.level_of(game.settings)
        self._game_kind = game_kind
        self._game = game
        self._screen = screen
        self.view: View = screen
        self._store = store
        self._move: tuple[Cell, ...] = ()
        self._left_by: Command | None = None
        self._can_go_back = False
        self._can_undo_loss = False
        self._greeting = ""

    def next_click(self) -> Cell | None:
        """Wait for the player to choose a cell. None means that they have left this game."""
        game, level = self._game, self.level
        if self._left_by:
            return None
        if level and game.clicks >= level.limits[-1]:
            self.finish("Out of clicks", _shortfall(game), lost=True)
            return None
        game.record(self._move, keep_past=self._game_kind.undo)
        self._store.save(game)
        if level and not self._introduce(level):
            return None
        if self._greeting:
            self.view.say(self._greeting)
            self._greeting = ""
        while isinstance(choice := self._screen.next_input(self._usable()), Command):
            if choice in LEAVING or (choice is Command.UNDO and self._would_go_back()):
                self._left_by = choice
                return None
            self._obey(choice)
        game.run_clock(True)
        self._move = (self.selected, choice) if self.selected else (choice,)
        return choice

    def select(self, cell: Cell | None) -> None:
        """Show a cell as the first half of a move. Undo, redo and hints clear it."""
        self.selected = cell
        self._screen.select(cell)

    def finish(
        self,
        headline: str,
        summary: str | None = None,
        best: Measure | None = None,
        lost: bool = False,
    ) -> None:
        """End the game. best says how it is ranked: by fewest "clicks" or highest "score".

        If it is lost, the player may undo the last move, and the click loop is called again.
        """
        game = self._game
        game.run_clock(False)
        self.finished = True
        if summary is None:
            summary = f"{counted(game.score, 'point')} in {counted(game.clicks, 'click')}"
        details = [summary] if summary else []
        if best:
            details += self._store.rank(game, best)
        following, offer = self.following()
        self._store.forget(game)
        if self._game_kind.next_round:
            self._store.save_next_round(following)
        stars = None
        if level := self.level:
            stars = level.stars(game.clicks) if game.is_level_won else 0
            details.insert(1, f"{counted(stars, 'star')} of 3" if stars else "No stars this time")
        self._can_undo_loss = lost and self._game_kind.undo and bool(game.history)
        ways_back = [Command.UNDO] if self._can_undo_loss else []
        if self._game_kind.restart and following.seed != game.seed:
            ways_back.append(Command.RESTART)
        self._screen.show_ending(Ending(headline, details, offer, stars, lost, ways_back))

    def following(self) -> tuple[Game, str]:
        """Return what New leads to, and what the player is told that it is."""
        return following_game(self._game_kind, self._game, self.finished)

    def show_note(self, text: str, cells: Collection[Cell] = ()) -> None:
        self._screen.show_note(text, cells)

    def wait_for_key(self) -> bool:
        """Wait in the middle of a move. Return False if the player has left this game."""
        while not self._left_by:
            command = self._screen.wait_for_key({*LEAVING, Command.HELP})
            if command is None:
                return True
            if command is Command.HELP:
                self._screen.show_help()
            else:
                self._left_by = command
        return False

    def run(self, play: Play, can_go_back: bool = False, greeting: str = "") -> Command:
        """Play the game, and return the command by which the player left it.

        That is UNDO if they go back to the game that this one replaced.
        """
        self._can_go_back, self._greeting = can_go_back, greeting
        if (best := self._store.best(self._game.settings)) and not self._game.settings.start:
            measure = f"{self._game_kind.move_name}s" if best[0] == "clicks" else "score"
            self._screen.show_best(f"Best {measure}", best[1])
        if "seed" in self._game_kind.flags:
            print(f"Seed: {self._game.seed}")
        while True:
            try:
                play(self._game, self)
            finally:
                self._save_and_print_result()
            if self._left_by or not self.finished:
                return self._left_by or Command.QUIT
            if (choice := self._wait_at_the_ending()) is not Command.UNDO:
                return choice
            self._game.undo_loss()
            self._screen.take_back_ending()
            self.finished, self._greeting = False, "Move taken back."

    def _wait_at_the_ending(self) -> Command:
        """Return a way to leave the game, or UNDO."""
        while True:
            choice = self._screen.next_input(usable := self._usable())
            if choice is Command.HELP:
                self._screen.show_help()
            elif isinstance(choice, Command) and choice in usable:
                return choice

    def _introduce(self, level: Level) -> bool:
        """Show each rule that is new to the player. Return False if they leave meanwhile."""
        for introduction in level.introductions:
            is_due = not self._left_by and introduction.is_due(self._game.board)
            if is_due and introduction.name not in self._store.introduced:
                self._store.introduced.add(introduction.name)
                self._left_by = self._screen.introduce(introduction, LEAVING)
        return not self._left_by

    def _would_go_back(self) -> bool:
        return self._can_go_back and self._game.clicks == 0 and len(self._game.history) < 2

    def _usable(self) -> set[Command]:
        playing = not self.finished
        can_undo = len(self._game.history) > 1 or self._would_go_back()
        possible = {
            Command.UNDO: can_undo if playing else self._can_undo_loss,
            Command.REDO: playing and bool(self._game.undone),
            Command.HINT: playing and self._game_kind.hint is not None,
            Command.RESTART: self._game_kind.restart,
            Command.COPY_RESULT: False,
            Command.WATCH_PAR: False,
        }
        return {command for command in Command if possible.get(command, True)}

    def _obey(self, command: Command) -> None:
        game = self._game
        if command is Command.HELP:
            self._screen.show_help()
            return
        self.select(None)
        undoing = command is Command.UNDO
        if command is Command.HINT and self._game_kind.hint:
            game.assisted = True
            self._game_kind.hint(game, self.view)
        elif game.undo() if undoing else game.redo():
            self.view.draw(game.board)
            self.view.say("Move taken back." if undoing else "Move played again.")
        else:
            self.view.say(f"Nothing to {command.label.lower()}.")
        self._store.save(game)

    def _save_and_print_result(self) -> None:
        self._game.run_clock(False)
        saved = not self.finished and self._store.save(self._game, leaving=True)
        if saved and self._game.clicks and self._left_by in (None, Command.QUIT):
            print("Your game is saved. Continue it with --resume.")
        if last_line := self._game_kind.last_line(self._game):
            print(last_line)


def _shortfall(game: Game) -> str:
    if pieces := sum(game.goals_left().values()):
        return f"{counted(pieces, 'piece')} short of the goal"
    return f"{counted(game.settings.target - game.score, 'point')} short of the target"
