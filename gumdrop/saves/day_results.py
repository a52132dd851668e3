"""The results of daily boards on disk: a file for each day, which is written once."""

import contextlib
from datetime import date, datetime
from pathlib import Path

from gumdrop.core.days import DayResult
from gumdrop.saves.files import JsonFile, JsonObject, Warn
from gumdrop.saves.formats import typed, whole

DAY_RESULT_VERSION = 1


class DayResults:
    def __init__(self, folder: Path | None, name: str, warn: Warn) -> None:
        """With no folder, or one that cannot be written, it remembers while it lasts."""
        self._folder = folder / "days" if folder else None
        self._name, self._warn = name, warn
        self._known: dict[date, DayResult] = {}

    def get(self, day: date) -> DayResult | None:
        if day not in self._known and (file := self._file(day)) and (result := file.read()):
            self._known[day] = result._replace(day=day)
        return self._known.get(day)

    def all(self) -> list[DayResult]:
        for day in days_with_files(self._folder, f"{self._name}-", ".json"):
            self.get(day)
        return list(self._known.values())

    def add(self, result: DayResult) -> bool:
        """Store the result of a day that has none. Return whether it could be written."""
        self._known[result.day] = result
        record = {
            "day": result.day.isoformat(),
            "opened": result.opened.isoformat(timespec="seconds"),
            "clicks": result.clicks,
            "par": result.par,
            "stars": result.stars,
            "restarted": result.restarted,
        }
        file = self._file(result.day)
        return file is not None and file.write(record)

    def _file(self, day: date) -> JsonFile[DayResult] | None:
        if self._folder is None:
            return None
        path = self._folder / f"{self._name}-{day}.json"
        return JsonFile(path, DAY_RESULT_VERSION, _result_in, self._warn)


def days_with_files(folder: Path | None, before: str, after: str) -> list[date]:
    """Return the dates in the names of a folder's files, in the order that they were written."""
    written = {}
    with contextlib.suppress(OSError):
        for path in folder.glob(f"{before}*{after}") if folder else ():
            with contextlib.suppress(OSError, ValueError):
                day = date.fromisoformat(path.name.removeprefix(before).removesuffix(after))
                written[day] = path.stat().st_mtime_ns
    return sorted(written, key=lambda day: (written[day], day))


def _result_in(record: JsonObject) -> DayResult:
    opened = datetime.fromisoformat(record["opened"])
    if opened.tzinfo is None or not date.min.year < opened.year < date.max.year:
        raise ValueError("no clock gave that time")
    return DayResult(
        date.fromisoformat(record["day"]),
        opened,
        whole(record["clicks"], 1),
        whole(record["par"], 1),
        whole(record["stars"], 0, 3),
        typed(record["restarted"], bool),
    )
