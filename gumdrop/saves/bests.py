"""Personal bests on disk."""

import contextlib
import os
import re
from dataclasses import astuple
from pathlib import Path
from typing import Literal

from gumdrop.core.settings import Settings
from gumdrop.saves.files import JsonFile, Warn
from gumdrop.saves.formats import LARGEST, whole

BEST_VERSION = 1
RULES_IN_NAME = ("diagonals", "items", "clearable")

Measure = Literal["clicks", "score"]  # fewest clicks, or highest score


class Bests:
    """The personal best for one game, size, target and set of rules.

    Each result is a file of its own, and is removed only once a better one is on disk.
    So two games at once need no lock, and a kill at any moment loses nothing.
    """

    def __init__(
        self, folder: Path, name: str, settings: Settings, measure: Measure, warn: Warn
    ) -> None:
        rules = "".join(f"-{rule}" for rule in RULES_IN_NAME if getattr(settings, rule))
        if settings.goals or settings.boosters:  # two such levels may be alike in all the rest
            rules += f"-level{settings.round}"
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
        lowest = 0 if self._measure == "clicks" else -LARGEST
        return JsonFile(path, BEST_VERSION, lambda r: whole(r[self._measure], lowest), self._warn)


def settings_with_bests(folder: Path, name: str) -> list[Settings]:
    """Return the settings of a game's stored bests, as their files are named."""
    numbers = r"-(\d{1,2})x(\d{1,2})-target(\d{1,18})-colors(\d)"
    pattern = re.compile(re.escape(name) + numbers + r"(-diagonals)?(-items)?(-clearable)?\..*json")
    found = set()
    with contextlib.suppress(OSError):
        for match in filter(None, map(pattern.fullmatch, os.listdir(folder / "bests"))):
            rows, cols, target, colors = map(int, match.groups()[:4])
            diagonals, items, clearable = map(bool, match.groups()[4:])
            found.add(Settings(rows, cols, colors, target, diagonals, items, clearable=clearable))
    return sorted(found, key=astuple)
