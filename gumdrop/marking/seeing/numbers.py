"""Finds the numbers that a game prints or draws, and what it calls each."""

import re
from collections import defaultdict

_NUMBER = re.compile(r"([^\W\d_]*)[^\w\n/]*?(/\s*)?(-?\d+(?:,\d{3})*)(?:\.0+)?\s*(?=([^\W\d_]*))")
_FILLER = re.compile(r"\b(?:is|was|now|so far)\b")


def numbers_in(lines: list[str]) -> dict[str, tuple[int, ...]]:
    """Return the numbers in some lines, each under the word before it, or else the word after.

    >>> numbers_in(["Score: 1,030 / 9000", "40 points"])
    {'score': (1030,), '/': (9000,), 'points': (40,)}
    """
    found = defaultdict(list)
    for line in lines:
        if re.search(r"[^\W\d_]", line) or len(re.findall(r"\d+", line)) <= 3:  # not a board's row
            for before, slash, digits, after in _NUMBER.findall(
                _FILLER.sub("", line[:300].lower())
            ):
                found["/" if slash else before or after].append(int(digits.replace(",", "")[:20]))
    return {label: tuple(values) for label, values in found.items()}
