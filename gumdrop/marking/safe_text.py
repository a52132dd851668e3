"""Keeps students' text as text: in a terminal, a spreadsheet and a file's name."""

import re
from collections.abc import Iterable
from itertools import count

_FORMULA = ("=", "+", "-", "@")
# Control characters, halves of a surrogate pair, and the marks that turn text round.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Keep a student's text from steering a terminal, or from failing to encode."""
    return _UNPRINTABLE.sub("?", text)


def printable_lines(text: str) -> str:
    """Do the same for text that is to keep its lines and tabs."""
    return _UNPRINTABLE.sub(lambda found: found[0] if found[0] in "\n\t" else "?", text)


def as_cell(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula.

    >>> as_cell("=1+1"), from_cell(as_cell("=1+1"))
    ("'=1+1", '=1+1')
    """
    text = "\n".join(map(printable, text.replace("\t", " ").splitlines()))
    return f"'{text}" if text.lstrip().startswith(_FORMULA) else text


def from_cell(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and cell[1:].lstrip().startswith(_FORMULA) else cell


def clipped(text: str, limit: int) -> str:
    """Return as much of the start as fits in limit bytes, which is how disks measure names."""
    return text.encode("utf-8", errors="replace")[:limit].decode("utf-8", errors="ignore")


def is_device(name: str) -> bool:
    """Return whether Windows keeps this name for a device."""
    return bool(re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name, re.IGNORECASE))


def file_stem(text: str) -> str:
    stem = clipped(re.sub(r"[^\w .'-]", "_", printable(text)), 120).strip(" .") or "student"
    return f"_{stem}" if is_device(stem) else stem


def distinct(names: Iterable[str]) -> list[str]:
    """Number the names that repeat, in upper or lower case.

    >>> distinct(["Ann", "Bo", "ann"])
    ['Ann', 'Bo', 'ann (2)']
    """
    taken: dict[str, str] = {}
    for name in names:
        tries = (name if number == 1 else f"{name} ({number})" for number in count(1))
        free = next(each for each in tries if each.casefold() not in taken)
        taken[free.casefold()] = free
    return list(taken.values())
