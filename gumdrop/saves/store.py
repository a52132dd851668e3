"""Saving, as the player meets it: what is kept, what counts as a best, and what is said."""

import dataclasses
from datetime import date
from functools import partial

from gumdrop.core.days import day_of
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.core.settings import Settings
from gumdrop.core.words import counted
from gumdrop.saves.bests import Bests, Measure, settings_with_bests
from gumdrop.saves.day_results import DayResults, days_with_files
from gumdrop.saves.files import JsonFile, data_folder, remove_drafts
from gumdrop.saves.formats import GAME_VERSION, change_to_record, game_from_record, game_to_record
from gumdrop.saves.introductions import Introduced


class Store:
    """The unfinished game, bests, daily results and introductions of one kind of game.

    A daily board has an unfinished game for each day, so that no day takes another's place.
    """

    def __init__(self, game_kind: GameKind) -> None:
        self._game_kind = game_kind
        self._warned: set[str] = set()
        self._folder = data_folder() if game_kind.keeps_records else None
        self._files: dict[date | None, JsonFile[Game]] = {}
        self._on_disk: tuple[Game, Game] | None = None  # a game, and a copy of it as it was saved
        seen = f"{game_kind.shares_cards_with or game_kind.name}-introduced.json"
        self.introduced = Introduced(self._folder / seen if self._folder else None, self._warn)
        self.days = DayResults(self._folder, game_kind.name, self._warn)
        if self._folder:
            remove_drafts(self._folder)

    def load(self, day: date | None = None) -> Game | None:
        """For a daily board, no day stands for the unfinished one that was played last."""
        if self._game_kind.daily and day is None:
            day = next(reversed(self.unfinished_days()), None)
        file = self._file(day) if self._can_save() else None
        return file.read() if file else None

    def unfinished_days(self) -> list[date]:
        return days_with_files(self._folder, f"{self._game_kind.name}-", "-game.json")

    def save(self, game: Game, leaving: bool = False) -> bool:
        """Save an unfinished game. Return whether --resume will find it.

        During play only the change is written. On leaving, the file is tidied into one record.
        """
        file = self._file_of(game)
        if "resume" not in self._game_kind.flags or not self._can_save() or not file:
            return False
        if not game.history or (self._game_kind.daily and not game.has_begun):
            return False
        if self._on_disk and self._on_disk[0] is game:
            appended = file.append(change_to_record(*self._on_disk))
            if appended and not leaving:
                return True
        if not game.has_begun and (kept := file.read()) and self.is_worth_keeping(kept):
            return False  # a game opened by mistake must cost nothing
        return self._write(game)

    def save_next_round(self, game: Game) -> None:
        self._write(game)

    def is_worth_keeping(self, game: Game) -> bool:
        return game.has_begun or bool(self._game_kind.next_round and game.settings.round > 1)

    def forget(self, game: Game) -> None:
        """Drop a game that has ended, but not another that was saved in the meantime."""
        file = self._file_of(game)
        kept = file and file.read()
        if file and kept and (kept.seed, kept.settings) == (game.seed, game.settings):
            file.delete()

    def best(self, settings: Settings) -> tuple[Measure, int] | None:
        """Return the best to beat. A game says how it is ranked only as it ends, so try both."""
        measures: list[Measure] = ["clicks", "score"] if self._folder else []
        found = [(measure, self._bests(settings, measure).best()) for measure in measures]
        return next(((measure, best) for measure, best in found if best is not None), None)

    def all_bests(self) -> list[tuple[Settings, str]]:
        played = settings_with_bests(self._folder, self._game_kind.name) if self._folder else []
        return [(each, self._in_words(*best)) for each in played if (best := self.best(each))]

    def stars(self) -> list[int]:
        """Return the stars won in each level. They follow from its fewest clicks."""
        bests = [(level, self.best(level.settings)) for level in self._game_kind.levels]
        return [level.stars(best[1]) if best else 0 for level, best in bests]

    def rank(self, game: Game, measure: Measure) -> list[str]:
        """Store the result if it is a personal best. Return the lines that say how it stands."""
        if not self._can_save():
            return []
        bests = self._bests(game.settings, measure)
        value, best = game.clicks if measure == "clicks" else game.score, bests.best()
        standing = [] if best is None else [f"Personal best: {self._in_words(measure, best)}"]
        if game.settings.start:
            return [*standing, "A game from --board sets no best."]
        if game.assisted:
            return [*standing, "A game with undo, hints or a restart sets no best."]
        if best is not None and (value >= best if measure == "clicks" else value <= best):
            return standing
        unsaved = "" if bests.add(value) else " (not saved)"
        return [f"New personal best: {self._in_words(measure, value)}{unsaved}"]

    def _bests(self, settings: Settings, measure: Measure) -> Bests:
        assert self._folder
        return Bests(self._folder, self._game_kind.name, settings, measure, self._warn)

    def _in_words(self, measure: Measure, value: int) -> str:
        return counted(value, self._game_kind.move_name if measure == "clicks" else "point")

    def _file_of(self, game: Game) -> JsonFile[Game] | None:
        return self._file(day_of(game.settings) if self._game_kind.daily else None)

    def _file(self, day: date | None) -> JsonFile[Game] | None:
        game_kind = self._game_kind
        if self._folder and "resume" in game_kind.flags and day not in self._files:
            name = f"{game_kind.name}-{day}" if day else game_kind.name
            parse = partial(game_from_record, game_kind)
            path = self._folder / f"{name}-game.json"
            self._files[day] = JsonFile(path, GAME_VERSION, parse, self._warn)
        return self._files.get(day)

    def _write(self, game: Game) -> bool:
        file = self._file_of(game)
        written = file is not None and file.write(game_to_record(game))
        copy = dataclasses.replace(game, history=list(game.history), undone=list(game.undone))
        self._on_disk = (game, copy) if written else None
        return written

    def _can_save(self) -> bool:
        if self._folder is None and self._game_kind.keeps_records:
            self._warn("Games and bests are not saved. To save them: pip install platformdirs")
        return self._folder is not None

    def _warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            print(text)
