"""Internal. The unfinished game and the personal bests. docs/saved-data.md has the formats."""

import dataclasses
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, Literal, TypeVar

from gumdrop.errors import UserError
from gumdrop.rules.game import Game, Position, Settings, pack
from gumdrop.storage import JsonFile, Record

GAME_VERSION = 1
BEST_VERSION = 1

T = TypeVar("T")
Measure = Literal["clicks", "score"]  # fewest clicks, or highest score
Warn = Callable[[str], None]


class SavedGame:
    """The one unfinished game that is kept for each kind of game."""

    def __init__(
        self, folder: Path, name: str, pieces: Callable[[Settings], Collection[int]], warn: Warn
    ) -> None:
        """pieces gives the values a board may hold, and raises UserError for bad settings."""
        self._pieces = pieces
        self._file = JsonFile(folder / f"{name}-game.json", GAME_VERSION, self._parse, warn)

    def load(self) -> Game | None:
        return self._file.read()

    def keep(self, game: Game) -> bool:
        """Save the game. One that has not begun never takes the place of one that has."""
        if not _has_begun(game) and (kept := self.load()) and _has_begun(kept):
            return False
        return self._file.write(
            {
                "settings": dataclasses.asdict(game.settings),
                "seed": game.seed,
                "seconds": int(game.seconds),
                "assisted": game.assisted,
                "history": game.history,
                "undone": game.undone,
            }
        )

    def forget(self, game: Game) -> None:
        """Drop a game that has ended, but not another that was saved in the meantime."""
        kept = self.load()
        if kept and (kept.seed, kept.settings) == (game.seed, game.settings):
            self._file.delete()

    def _parse(self, record: Record) -> Game:
        fields = dataclasses.asdict(Settings(rows=0, cols=0))
        settings = Settings(
            **{name: _typed(record["settings"][name], type(like)) for name, like in fields.items()}
        )
        try:
            symbols = set(pack([list(self._pieces(settings))]) + " ")
        except UserError as error:
            raise ValueError(error) from error

        def checked(board: str) -> str:
            widths = [len(line) for line in _typed(board, str).split(" ")]
            if widths != [settings.cols] * settings.rows or not symbols.issuperset(board):
                raise ValueError("the board does not suit the settings")
            return board

        def positions(key: str) -> list[Position]:
            return [
                Position(
                    checked(board),
                    _typed(score, int),
                    _typed(clicks, int),
                    tuple((_typed(row, int), _typed(col, int)) for row, col in move),
                )
                for board, score, clicks, move in record[key]
            ]

        if settings.start:
            checked(settings.start)
        if not record["history"]:
            raise ValueError("no position")
        return Game(
            settings,
            _typed(record["seed"], int),
            seconds=_typed(record["seconds"], int),
            assisted=_typed(record["assisted"], bool),
            history=positions("history"),
            undone=positions("undone"),
        )


class Bests:
    """The personal best for one game, size, target and set of rules.

    Each result is a file of its own, and is removed only once a better one is on disk.
    So two games at once need no lock, and a kill at any moment loses nothing.
    """

    def __init__(
        self, folder: Path, name: str, settings: Settings, measure: Measure, warn: Warn
    ) -> None:
        rules = "-diagonals" * settings.diagonals + "-items" * settings.items
        size = f"{settings.rows}x{settings.cols}"
        self._key = f"{name}-{size}-target{settings.target}-colors{settings.colors}{rules}"
        self._folder = folder / "bests"
        self._measure = measure
        self._pick = min if measure == "clicks" else max
        self._warn = warn

    def best(self) -> int | None:
        return self._pick((value for value, _ in self._results()), default=None)

    def add(self, value: int) -> bool:
        """Store a result. Return whether it could be written."""
        file = self._file(self._folder / f"{self._key}.{self._measure}{value}.json")
        if not file.write({"game": self._key, self._measure: value}):
            return False
        for other, beaten in self._results():
            if other != self._pick(other, value):
                beaten.delete()
        return True

    def _results(self) -> list[tuple[int, JsonFile[int]]]:
        try:
            paths = list(self._folder.glob(f"{self._key}.{self._measure}*.json"))
        except OSError as error:
            self._warn(f"Cannot read {self._folder} ({error.strerror}).")
            return []
        files = [self._file(path) for path in paths]
        return [(value, file) for file in files if (value := file.read()) is not None]

    def _file(self, path: Path) -> JsonFile[int]:
        return JsonFile(path, BEST_VERSION, lambda r: _typed(r[self._measure], int), self._warn)


def _has_begun(game: Game) -> bool:
    return game.clicks > 0 or bool(game.undone)


def _typed(value: Any, wanted: type[T]) -> T:
    if type(value) is not wanted:
        raise TypeError(f"{value!r} is no {wanted.__name__}")
    return value
