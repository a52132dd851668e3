"""record.sqlite3. It is the only file of a class that cannot be made again."""

import contextlib
import dataclasses
import json
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from datetime import datetime, timezone
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from gumdrop.classroom.gradebooks.site_grades import PastUpload
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.record.versions import Files, Version
from gumdrop.errors import UserError
from gumdrop.marking.plain_data import as_plain, from_plain

T = TypeVar("T")

RECORD = "record.sqlite3"
VERSION = 2
SECONDS_TO_WAIT = 120  # for another run that is writing a large class's files

# Each `data` is a dataclass in JSON.
_TABLES = [
    "kept (name TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "versions (id INTEGER PRIMARY KEY AUTOINCREMENT, data TEXT NOT NULL, files TEXT)",
    "decisions (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, data TEXT NOT NULL)",
    "uploads (id INTEGER PRIMARY KEY, data TEXT NOT NULL)",
    "sheet_rows (stamp TEXT PRIMARY KEY, student TEXT NOT NULL, data TEXT NOT NULL)",
]


class Record:
    """All reading and writing is done inside `transaction`, by one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / RECORD
        self._connection: sqlite3.Connection | None = None

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep all that is done inside, or none of it. Other processes wait their turn."""
        if self._connection:
            yield
            return
        try:
            connection = sqlite3.connect(self._path, SECONDS_TO_WAIT, isolation_level=None)
            with contextlib.closing(connection):  # which undoes whatever is not committed
                self._connection = connection
                connection.execute("BEGIN IMMEDIATE")
                self._prepare()
                yield
                connection.commit()
        except sqlite3.Error as error:
            raise UserError(f"{self._path} cannot be used: {error}. Nothing was changed.") from None
        finally:
            self._connection = None

    def roll_back(self) -> None:
        """End the transaction, and undo it."""
        self._run("ROLLBACK")

    def _prepare(self) -> None:
        (version,) = self._run("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise UserError(f"{self._path} was written by a newer gumdrop-grade. Use that one.")
        if version == 0:
            for table in _TABLES:
                self._run(f"CREATE TABLE {table}")
            self._run("CREATE INDEX decisions_by_step ON decisions (step)")
            self._run("CREATE INDEX sheet_rows_by_student ON sheet_rows (student)")
            self.keep("class", secrets.token_hex(8))
            self._start_an_edition()
        if version < VERSION:  # 1 has the same tables, with fewer kinds of decision in them
            self._run(f"PRAGMA user_version = {VERSION}")

    # Single values

    def kept(self, name: str, kind: type[T]) -> T | None:
        row = self._run("SELECT data FROM kept WHERE name = ?", name).fetchone()
        return _read(kind, row[0]) if row else None

    def keep(self, name: str, value: object) -> None:
        self._run("REPLACE INTO kept VALUES (?, ?)", name, _json(value))

    def keep_settings(self, settings: object) -> None:
        self.keep("settings", settings)
        self._start_an_edition()

    def edition(self) -> str | None:
        """While this stays the same, a reader needs only the versions and decisions added since."""
        return self.kept("edition", str)

    def _start_an_edition(self) -> None:
        self.keep("edition", secrets.token_hex(8))

    # Versions of what was handed in

    def versions(self, after: int = 0) -> list[Version]:
        rows = self._run("SELECT id, data FROM versions WHERE id > ? ORDER BY id", after)
        return [_version(number, data) for number, data in rows]

    def newest_version(self) -> int:
        return int(self._run("SELECT max(id) FROM versions").fetchone()[0])

    def files_of(self, version: int) -> Files | None:
        row = self._run("SELECT files FROM versions WHERE id = ?", version).fetchone()
        return _read(Files, row[0]) if row and row[0] else None

    def add_version(self, version: Version, files: Files | None = None) -> int:
        insert = "INSERT INTO versions (data, files) VALUES (?, ?)"
        return self._run(insert, _json(version), files and _json(files)).lastrowid or 0

    def update_version(self, version: Version, files: Files | None = None) -> None:
        update = "UPDATE versions SET data = ?, files = coalesce(?, files) WHERE id = ?"
        self._run(update, _json(version), files and _json(files), version.id)
        self._start_an_edition()

    def remove_version(self, version: int) -> None:
        self._run("DELETE FROM versions WHERE id = ?", version)
        self._start_an_edition()

    # Decisions

    def decisions(self, after: int = 0) -> list[Decision]:
        rows = self._run("SELECT data FROM decisions WHERE id > ? ORDER BY id", after)
        return [_read(Decision, data) for (data,) in rows]

    def step(self, number: int) -> list[Decision]:
        rows = self._run("SELECT data FROM decisions WHERE step = ? ORDER BY id", number)
        return [_read(Decision, data) for (data,) in rows]

    def decide(
        self, decisions: Sequence[Decision], marker: str, source: str, step: int = 0
    ) -> list[Decision]:
        """Add them as one step, or to an earlier one, and return them as they are kept."""
        now = datetime.now(timezone.utc).astimezone().isoformat(" ", "seconds")
        made: list[Decision] = []
        for each in decisions:
            signed = dataclasses.replace(each, time=now, marker=marker, source=source, origin="")
            made.append(self.add_decision(signed, made[0].step if made else step))
        return made

    def add_decision(self, decision: Decision, step: int = 0) -> Decision:
        """Add one that has its time and its marker. With no step, it starts one."""
        (number,) = self._run("SELECT coalesce(max(id), 0) + 1 FROM decisions").fetchone()
        kept = dataclasses.replace(decision, id=number, step=step or number)
        self._run("INSERT INTO decisions VALUES (?, ?, ?)", kept.id, kept.step, _json(kept))
        return kept

    # What upload.csv has held

    def uploads(self) -> list[PastUpload]:
        rows = self._run("SELECT data FROM uploads ORDER BY id")
        return [_read(PastUpload, data) for (data,) in rows]

    def add_upload(self, written: PastUpload) -> None:
        self._run("INSERT INTO uploads (data) VALUES (?)", _json(written))
        self._start_an_edition()

    # What the rows of marks.csv have held

    def sheet_row(self, stamp: str, kind: type[T]) -> T | None:
        row = self._run("SELECT data FROM sheet_rows WHERE stamp = ?", stamp).fetchone()
        return _read(kind, row[0]) if row else None

    def sheet_rows_of(self, key: str, kind: type[T]) -> list[T]:
        rows = self._run("SELECT data FROM sheet_rows WHERE student = ? ORDER BY rowid", key)
        return [_read(kind, data) for (data,) in rows]

    def keep_sheet_row(self, stamp: str, key: str, row: object) -> None:
        self._run("REPLACE INTO sheet_rows VALUES (?, ?, ?)", stamp, key, _json(row))

    def _run(self, statement: str, *values: Any) -> sqlite3.Cursor:
        assert self._connection, "The record is used only inside a transaction."
        return self._connection.execute(statement, values)


def _json(value: object) -> str:
    return json.dumps(value, default=as_plain, separators=(",", ":"))


@cache  # a run reads them many times over
def _version(number: int, data: str) -> Version:
    return dataclasses.replace(_read(Version, data), id=number)


def _read(kind: type[T], data: str) -> T:
    return from_plain(kind, json.loads(data))
