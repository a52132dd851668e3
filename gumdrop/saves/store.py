"""Saving, as the player meets it: what is kept, what counts as a best, and what is said."""

from functools import partial

from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.core.words import counted
from gumdrop.saves.bests import Bests, Measure
from gumdrop.saves.files import JsonFile, data_folder
from gumdrop.saves.formats import GAME_VERSION, game_from_record, game_to_record


class Store:
    """The unfinished game and the personal bests of one kind of game."""

    def __init__(self, game_kind: GameKind) -> None:
        self._game_kind = game_kind
        self._warned: set[str] = set()
        self._folder = data_folder()
        self._file = None
        if self._folder and "resume" in game_kind.flags:
            path = self._folder / f"{game_kind.name}-game.json"
            parse = partial(game_from_record, game_kind)
            self._file = JsonFile(path, GAME_VERSION, parse, self._warn)

    def load(self) -> Game | None:
        return self._file.read() if self._can_save() and self._file else None

    def save(self, game: Game) -> bool:
        """Save an unfinished game. Return whether --resume will find it."""
        if "resume" not in self._game_kind.flags or not game.history:
            return False
        if not _has_begun(game) and (kept := self.load()) and _has_begun(kept):
            return False  # a game opened by mistake must cost nothing
        return self._can_save() and bool(self._file and self._file.write(game_to_record(game)))

    def forget(self, game: Game) -> None:
        """Drop a game that has ended, but not another that was saved in the meantime."""
        kept = self._file and self._file.read()
        if self._file and kept and (kept.seed, kept.settings) == (game.seed, game.settings):
            self._file.delete()

    def rank(self, game: Game, measure: Measure) -> list[str]:
        """Store the result if it is a personal best. Return the lines that say how it stands."""
        if not self._can_save() or self._folder is None:
            return []
        bests = Bests(self._folder, self._game_kind.name, game.settings, measure, self._warn)
        value, noun = (game.score, "point")
        if measure == "clicks":
            value, noun = (game.clicks, self._game_kind.move_name)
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

    def _warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            print(text)


def _has_begun(game: Game) -> bool:
    return game.clicks > 0 or bool(game.undone)
