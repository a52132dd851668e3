"""The rows and columns of marks.csv, in the instructor's order and with all that they added."""

import dataclasses
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gumdrop.classroom.marks.columns import COLUMNS
from gumdrop.classroom.sheets import heading, new_sheet, read_sheet
from gumdrop.errors import UserError
from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.safe_text import as_cell, from_cell

MARKS = "marks.csv"

Cells = Mapping[str, str]  # by column

_NUMBER = re.compile(r"-?\d+([.,]\d+)?%?")


@dataclass(frozen=True)
class Row:
    path: Path
    number: int  # from 0
    cells: Cells  # by heading
    has_lost_letters: bool  # it was saved in an encoding that holds only some

    def get(self, column: str) -> str | None:
        """Return None if there is no such column."""
        cell = self.cells.get(_heading(column))
        return None if cell is None else from_cell(cell.strip())

    def __getitem__(self, column: str) -> str:
        return self.get(column) or ""

    def error(self, text: str) -> UserError:
        return UserError(f"{self.path}, row {self.number + 1}: {text} Nothing has been changed.")


class MarksFile:
    def __init__(self, path: Path, content: bytes, names: Sequence[str] = ()) -> None:
        self._sheet = read_sheet(path, content, names) if content else new_sheet()
        rows = self._sheet.rows or [[]]
        self._top = max(range(len(rows)), key=lambda n: len(_places(COLUMNS, rows[n])))
        present = _places(COLUMNS, rows[self._top])
        absent = [name for name in ("student", *REQUIREMENTS) if name not in present]
        if content and absent:
            raise UserError(
                f"{path} has no column called {absent[0]}, so its edits cannot be read. "
                "Put that heading back, or delete the file if it has none since the last run."
            )
        width = max(map(len, rows))
        for row in rows:
            row += [""] * (width - len(row))
        headings = list(map(_heading, rows[self._top]))
        has_lost_letters = not self._sheet.is_unicode
        self.rows = [
            Row(
                path,
                number,
                dict(reversed(list(zip(headings, row, strict=True)))),
                has_lost_letters,
            )
            for number, row in enumerate(rows)
            if number > self._top
        ]

    def to_bytes(
        self,
        columns: Sequence[str],
        in_place: Mapping[int, Cells | None],
        added: Sequence[Cells],
        dropped_columns: Collection[str],
    ) -> bytes:
        """in_place has the new cells for some rows by their numbers, or None to drop one."""
        sheet = self._sheet
        top = sheet.rows[self._top]
        more = [name for name in columns if name not in _places(columns, top)]
        dropped = set(_places(dropped_columns, top).values())
        places = _places(columns, [*top, *more])
        has_decimal_commas = self._has_decimal_commas()

        def filled(row: Sequence[str], cells: Cells) -> list[str]:
            row = [*row, *[""] * (len(top) + len(more) - len(row))]
            for column, text in cells.items():
                row[places[column]] = _as_written(column, text, has_decimal_commas)
            return [cell for number, cell in enumerate(row) if number not in dropped]

        rows = [
            filled([*row, *more] if number == self._top else row, cells)
            for number, row in enumerate(sheet.rows)
            if (cells := in_place.get(number, {})) is not None
        ]
        rows += [filled([], cells) for cells in added]
        written = dataclasses.replace(sheet, rows=rows, has_bom=True).to_bytes()
        if sheet.delimiter == "\t":  # Excel splits at tabs only in UTF-16
            return written.decode("utf-8-sig").encode("utf-16")
        return written

    def _has_decimal_commas(self) -> bool:
        cells = (cell for row in self._sheet.rows for cell in row)
        decimals = {
            number[1][0] for cell in cells if (number := _NUMBER.fullmatch(cell)) and number[1]
        }
        return "," in decimals if decimals else self._sheet.delimiter == ";"


def loose(text: str) -> str:
    """Return what is sure to be left of a name or an id once Excel has saved it."""
    text = unicodedata.normalize("NFC", " ".join(text.split())).lstrip("'0")
    return text.encode("cp1252", errors="replace").decode("cp1252").casefold()


def _as_written(column: str, text: str, has_decimal_commas: bool) -> str:
    if column in ("student", "id", "file", "comment") or not _NUMBER.fullmatch(text):
        return as_cell(text)
    return text.replace(".", ",") if has_decimal_commas else text


def _heading(cell: str) -> str:
    return heading(cell).replace("\u2019", "'")


def _places(columns: Collection[str], row: Sequence[str]) -> dict[str, int]:
    headings = list(map(_heading, row))
    return {name: headings.index(heading(name)) for name in columns if heading(name) in headings}
