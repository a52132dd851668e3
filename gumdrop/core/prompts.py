"""Questions in the terminal."""

import re
import sys

from gumdrop.console import is_closed
from gumdrop.errors import UserError


def parse_number(text: str, low: int, high: int) -> int | None:
    """Return the whole number from low to high that text spells, if it does.

    >>> parse_number(" 1,000 ", 1, 5000), parse_number("1,0", 1, 5000)
    (1000, None)
    """
    if not re.fullmatch(r"\+?([0-9]{1,18}|[0-9]{1,3}([, ][0-9]{3}){1,5})", text.strip()):
        return None
    number = int(re.sub(r"\D", "", text))
    return number if low <= number <= high else None


def number_wanted(low: int, high: int) -> str:
    return f"a whole number from {low:,} to {high:,}"


def read_line(prompt: str) -> str | None:
    """Return the next line of input, or None at its end."""
    if is_closed(sys.stdout):
        raise UserError("The output is closed, so there is nowhere to ask. Run it in a terminal.")
    if sys.stdin is None:
        return None
    try:
        line = input(prompt)
    except (EOFError, KeyboardInterrupt) as stop:
        if prompt:
            print()
        if isinstance(stop, KeyboardInterrupt):
            raise
        return None
    if prompt and not sys.stdin.isatty():
        print()  # nobody pressed Enter, so the prompt's line is still open
    return line.lstrip("\ufeff").strip()  # PowerShell starts a pipe with a byte-order mark


def ask_number(question: str, low: int, high: int, default: int) -> int:
    """Ask until the answer is a whole number from low to high. Enter takes the default."""
    while True:
        answer = read_line(f"{question} [{default}] ")
        if answer is None:
            raise UserError("The input ended before the questions were answered.")
        number = parse_number(answer, low, high) if answer else default
        if number is not None:
            return number
        print(f"Please type {number_wanted(low, high)}.")
