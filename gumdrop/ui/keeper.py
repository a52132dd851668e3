"""Saving, as the player meets it: what is kept, what counts as a best, and what is said."""

from collections.abc import Collection

from gumdrop.rules.game import Game, Settings
from gumdrop.saves import Bests, Measure, SavedGame
from gumdrop.storage import data_folder
from gumdrop.ui.kind import GameKind
from gumdrop.ui.options import check_settings
from gumdrop.words import counted


class Keeper:
    def __init__(self, kind: GameKind) -> None:
        self._kind = kind
        self._warned: set[str] = set()
        self._folder = data_folder()
        self._saved = None
        if self._folder and "resume" in kind.flags:
            self._saved = SavedGame(self._folder, kind.name, self._pieces, self._warn)

    def load(self) -> Game | None:
        return self._saved.load() if self._can_save() and self._saved else None

    def keep(self, game: Game) -> bool:
        """Save an unfinished game. Return whether --resume will find it."""
        if "resume" not in self._kind.flags or not game.history or not self._can_save():
            return False
        return self._saved is not None and self._saved.keep(game)

    def forget(self, game: Game) -> None:
        if self._saved:
            self._saved.forget(game)

    def rank(self, game: Game, measure: Measure) -> list[str]:
        """Store the result if it is a personal best. Return the lines that say how it stands."""
        if not self._can_save() or self._folder is None:
            return []
        bests = Bests(self._folder, self._kind.name, game.settings, measure, self._warn)
        value, noun = (game.score, "point")
        if measure == "clicks":
            value, noun = (game.clicks, self._kind.move_name)
        best = bests.best()
        standing = [] if best is None else [f"Personal best: {counted(best, noun)}"]
        if game.settings.start:
            return [*standing, "A game from --board sets no best."]
        if game.assisted:
            return [*standing, "A game with undo or hints sets no best."]
        if best is not None and (value >= best if measure == "clicks" else value <= best):
            return standing
        unsaved = "" if bests.add(value) else " (not saved)"
        return [f"New personal best: {counted(value, noun)}{unsaved}"]

    def _can_save(self) -> bool:
        if self._folder is None:
            self._warn("Games and bests are not saved. To save them: pip install platformdirs")
        return self._folder is not None

    def _pieces(self, settings: Settings) -> Collection[int]:
        check_settings(self._kind, settings)
        return self._kind.pieces(settings)

    def _warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            print(text)
