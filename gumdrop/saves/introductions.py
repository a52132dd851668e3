"""Which rules the player has been introduced to, so that each card shows once."""

from pathlib import Path

from gumdrop.saves.files import JsonFile, JsonObject, Warn
from gumdrop.saves.formats import typed

INTRODUCED_VERSION = 1


class Introduced:
    def __init__(self, path: Path | None, warn: Warn) -> None:
        """With no path, or one that cannot be written, it remembers while it lasts."""
        self._file = JsonFile(path, INTRODUCED_VERSION, _names_in, warn) if path else None
        self._names: set[str] = set()

    def __contains__(self, name: str) -> bool:
        if self._file and name not in self._names:
            self._names |= self._file.read() or set()
        return name in self._names

    def add(self, name: str) -> None:
        self._names.add(name)
        if self._file:
            self._file.write({"seen": sorted(self._names)})


def _names_in(record: JsonObject) -> set[str]:
    return {typed(name, str) for name in typed(record["seen"], list)}
