"""Colours, tables and the progress bar."""

import os
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil

from gumdrop.marking.safe_text import printable

RED, GREEN, YELLOW, PLAIN = 31, 32, 33, 0
WIDEST_NAME = 40
_LONG_WAIT = 90  # seconds, from which it is told in minutes

Paint = Callable[[str, int], str]
Painted = tuple[str, int]


def unpainted(text: str, color: int) -> str:
    return text


def painted(text: str, color: int) -> str:
    return f"\x1b[{color}m{text}\x1b[0m" if color else text


def painter() -> Paint:
    # The old Windows console prints the codes instead of obeying them.
    understood = os.name != "nt" or "WT_SESSION" in os.environ
    understood = understood and "idlelib" not in type(sys.stdout).__module__  # and so does IDLE
    declined = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return painted if sys.stdout.isatty() and understood and not declined else unpainted


def warn(message: str) -> None:
    sys.stdout.flush()
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def labels(students: Sequence[tuple[str, str]]) -> list[str]:
    """Return a short label for each name and id. The id shows where names repeat."""
    names = [_shortened(name) for name, _ in students]
    times = Counter(names)
    return [
        f"{name} {number}".strip() if times[name] > 1 else name
        for name, (_, number) in zip(names, students, strict=True)
    ]


def table(headings: Sequence[str], rows: Sequence[Sequence[Painted]], paint: Paint) -> str:
    lines = [
        [(heading, PLAIN) for heading in headings],
        *([(printable(text), color) for text, color in row] for row in rows),
    ]
    widths = [max(_width(text) for text, _ in column) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            paint(text, color) + " " * (width - _width(text))
            for (text, color), width in zip(line, widths, strict=True)
        ).rstrip()
        for line in lines
    )


def progress_bar(done: int, total: int, seconds_left: float | None) -> str:
    """Return a line of a fixed width, so that it covers the last.

    >>> progress_bar(20, 200, 95).rstrip()
    '[###---------------------------] 20 of 200, about 2 min left'
    """
    left = ""
    if seconds_left is not None and done < total:
        is_long = seconds_left >= _LONG_WAIT
        left = f"{round(seconds_left / 60)} min" if is_long else f"{5 * ceil(seconds_left / 5)} s"
        left = f", about {left} left"
    return f"[{'#' * (30 * done // total):-<30}] {done} of {total}{left:<22}"


def _shortened(name: str) -> str:
    half = WIDEST_NAME // 2 - 2
    return name if len(name) <= WIDEST_NAME else f"{name[:half]}...{name[-half:]}"


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))
