"""Reads the board that --board names, in the forms that people save one."""

import codecs
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from gumdrop.core.grid import Board
from gumdrop.core.settings import MAX_SIDE
from gumdrop.errors import UserError

MAX_BYTES = 256 * 1024

# A comment or a code fence, but not a spreadsheet's #N/A or #VALUE!
_REMARK = re.compile(r"#(?!N/A|[A-Z/0]+[!?]).*|^```.*")
_SEPARATOR = re.compile(r" *[,;\t] *| +")
_INNER_LIST = re.compile(r"[\[(]([^\[\]()]*)[\])]")
_LIST_START = re.compile(r"\s*(?:[A-Za-z_]\w*\s*(?::[^=]*)?=\s*)?(?=[\[(][\s\d\[(\]-]|[\[(]$)")
_NUMBER = re.compile(r"(-?[0-9]{1,9})(?:\.0+)?")


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_board(path: Path, pieces: Collection[int]) -> Board:
    """Return the board in the file, or raise a UserError that names the line and the cause."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise UserError(f"Cannot read the board file {path}: {cause}.") from None
    try:
        return parse_board(_decode(data), pieces)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def parse_board(text: str, pieces: Collection[int]) -> Board:
    text = unicodedata.normalize("NFKC", text)  # no-break spaces, full-width digits
    lines = [_REMARK.sub("", line) for line in re.split(r"\r\n?|\n", text)]
    _blank_titles(lines)
    first = next((line for line in lines if line.strip()), "")
    rows = _list_rows(lines) if _LIST_START.match(first) else _plain_rows(lines)
    if not rows:
        raise UserError("the file is empty: no line holds a row of numbers.")
    if len(rows) > MAX_SIDE:
        raise UserError(f"line {rows[MAX_SIDE].line}: too many rows; the most is {MAX_SIDE}.")

    width = len(rows[0].cells)
    board = []
    for line, cells in rows:
        if len(cells) > MAX_SIDE:
            raise UserError(f"line {line}: too many columns; the most is {MAX_SIDE}.")
        board.append([_value(cell, line, pieces) for cell in cells])
        if len(cells) != width:
            raise UserError(
                f"line {line}: this row has {len(cells)} cells, but the row on line "
                f"{rows[0].line} has {width}. Every row must be the same length."
            )
    return board


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise UserError(f"the file is too large for a board (over {MAX_BYTES // 1024} kB).")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data and data[1::2].count(0) > len(data) * 0.4:
        encoding = "utf-16-le"
    elif data and data[0::2].count(0) > len(data) * 0.4:
        encoding = "utf-16-be"
    else:
        encoding = "utf-8-sig"
    # Only a title can hold anything but ASCII, so its letters need not survive.
    text = data.decode(encoding, errors="replace").rstrip("\x1a")
    if control := re.search(r"[\x00-\x08\x0e-\x1f]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise UserError(f"line {line}: this is binary data. Save the board as plain text or CSV.")
    return text


def _blank_titles(lines: list[str]) -> None:
    """Blank the lines of words above the board, but never a first row with a typo in it."""
    filled = [index for index, line in enumerate(lines) if any(_split(line))]
    for index, below in zip(filled, [*filled[1:], None], strict=False):
        line = lines[index]
        is_rule = re.fullmatch(r"\s*[-=_*]{3,}\s*", line)
        if _LIST_START.match(line) or not (is_rule or re.search(r"[^\W\d_]", line)):
            return
        cells = [cell for cell in _split(line) if cell]
        if len(cells) == 1:
            cells = list(cells[0])
        digits = sum(len(cell) == 1 and cell.isdigit() for cell in cells)
        starts_with_word = bool(re.match(r"\W*[^\W\d_]{2}", line))  # as "Level 3" does
        below_width = len(_plain_rows([lines[below]])[0].cells) if below else len(cells)
        if 2 * digits >= len(cells) + starts_with_word and digits >= below_width - 1:
            return
        lines[index] = ""


def _split(line: str) -> list[str]:
    return [cell.strip("\"'") for cell in _SEPARATOR.split(line.strip(" "))]


def _plain_rows(lines: list[str]) -> list[_Row]:
    rows = [_Row(number, _split(line)) for number, line in enumerate(lines, start=1)]
    rows = [row for row in rows if any(row.cells)]
    # A spreadsheet saves the unused columns on either side of the board as empty cells.
    indent = min((next(i for i, cell in enumerate(r.cells) if cell) for r in rows), default=0)
    for _, cells in rows:
        del cells[:indent]
        while not cells[-1]:
            cells.pop()
        if len(cells) == 1 and cells[0].isalnum():
            cells[:] = cells[0]  # packed digits
    return rows


def _list_rows(lines: list[str]) -> list[_Row]:
    """Find the rows of a pasted Python list, however it is laid out over the lines."""
    text = "\n".join(lines)
    start = _LIST_START.match(text)
    position = start.end() if start else 0
    rows = []
    for found in [*_INNER_LIST.finditer(text, position), None]:
        end = found.start() if found else len(text)
        if stray := re.compile(r"[^\s\[\](),;]+").search(text, position, end):
            line = text.count("\n", 0, stray.start()) + 1
            raise UserError(f"line {line}: {stray[0][:20]!r} is not inside a row's [brackets].")
        if found:
            position = found.end()
            if inside := " ".join(found[1].split()).removesuffix(","):
                rows.append(_Row(text.count("\n", 0, end) + 1, _split(inside)))
            if len(rows) > MAX_SIDE:
                break
    return rows


def _value(cell: str, line: int, pieces: Collection[int]) -> int:
    if not cell:
        raise UserError(f"line {line}: a cell is blank.")
    number = _NUMBER.fullmatch(cell)
    if number is None:
        raise UserError(f"line {line}: {cell[:20]!r} is not a whole number.")
    if int(number[1]) not in pieces:
        allowed = ", ".join(str(piece) for piece in sorted(pieces))
        raise UserError(f"line {line}: {cell} is out of range. With these options use {allowed}.")
    return int(number[1])
