"""CSV files, however a spreadsheet program has saved them."""

import codecs
import contextlib
import csv
import io
import locale
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low

from gumdrop.errors import UserError

# Excel's plain "CSV" is in the code page of the instructor's country, and does not say which.
_CODE_PAGES = ["cp1252", "mac_roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"]
_CODE_PAGES += ["cp850", "cp932", "gbk", "cp949", "cp950"]
_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@dataclass
class Sheet:
    rows: list[list[str]]
    delimiter: str = ","
    has_bom: bool = True
    is_unicode: bool = True  # the file that it was read from was

    def to_bytes(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(self.rows)
        return text.getvalue().encode("utf-8-sig" if self.has_bom else "utf-8", errors="replace")


def new_sheet() -> Sheet:
    """Return an empty sheet that Excel here will split: by ; where the decimal is a comma."""
    before, point = locale.setlocale(locale.LC_NUMERIC), "."
    with contextlib.suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
        point = str(locale.localeconv()["decimal_point"])
        locale.setlocale(locale.LC_NUMERIC, before)
    return Sheet([[]], ";" if point == "," else ",")


def read_sheet(path: Path, data: bytes, names: Collection[str] = ()) -> Sheet:
    """names are some that the sheet is likely to hold, by which its encoding can be told."""
    text, is_plain_utf8 = _decoded(data, names)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")) or "\0" in text:
        raise UserError(f"{path} is not a CSV file. In Excel, save it as CSV UTF-8.")
    text = re.sub(r"\A\"?sep=.\"?[,;\t]*\r?\n", "", text).rstrip("\x1a")
    csv.field_size_limit(2**30)  # Moodle's worksheet holds whole online texts

    def width(delimiter: str) -> tuple[int, int]:
        widths = [len(row) for row in _parsed(text, delimiter) if any(row)] or [0]
        return median_low(widths), max(widths)

    delimiter = max(",;\t|", key=width)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    rows: list[list[str]] = []
    try:
        rows.extend(reader)
    except csv.Error:
        raise UserError(f"{path}, row {len(rows) + 1}: a quotation mark is out of place.") from None

    # An Excel that expects another delimiter shows each row as one cell, and saves it as one.
    widest = max(map(len, rows), default=0)
    for row in rows:
        if len(row) == 1 and len(split := next(iter(_parsed(row[0], delimiter)), [])) == widest:
            row[:] = split
    is_unicode = data.startswith(_BOMS) or (is_plain_utf8 and not data.isascii())
    return Sheet(rows, delimiter, not is_plain_utf8, is_unicode)


def _parsed(text: str, delimiter: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def _decoded(data: bytes, names: Collection[str]) -> tuple[str, bool]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace"), False
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace"), False
    with contextlib.suppress(UnicodeDecodeError):
        return data.decode("utf-8").lstrip("\ufeff"), not data.startswith(codecs.BOM_UTF8)
    texts = []
    for encoding in locale.getpreferredencoding(False), *_CODE_PAGES:
        with contextlib.suppress(UnicodeDecodeError, LookupError):
            texts.append(data.decode(encoding))
    telling = [name for name in names if not name.isascii()]
    return max(texts, key=lambda text: sum(name in text for name in telling)), False


def heading(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().replace("_", " ").split())
