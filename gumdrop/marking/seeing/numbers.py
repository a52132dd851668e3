"""Finds the numbers that a game prints or draws, and what it calls each."""

import re
from collections import defaultdict
from functools import lru_cache

_NUMBER = re.compile(r"([^\W\d_]*)[^\w\n/]*?(/\s*)?(-?\d+(?:,\d{3})*)(?:\.0+)?\s*(?=([^\W\d_]*))")
_LONGEST_LINE = 300
_FILLER = re.compile(r"\b(?:is|was|now|so far)\b")


def numbers_in(lines: list[str]) -> dict[str, tuple[int, ...]]:
    """Return the numbers in some lines, each under the word before it, or else the word after.

    >>> numbers_in(["Score: 1,030 / 9000", "40 points"])
    {'score': (1030,), '/': (9000,), 'points': (40,)}
    """
    found = defaultdict(list)
    for line in lines:
        for label, number in _labelled(line[:_LONGEST_LINE]):
            found[label].append(number)
    return {label: tuple(values) for label, values in found.items()}


@lru_cache(maxsize=4096)
def _labelled(line: str) -> list[tuple[str, int]]:
    count = len(re.findall(r"\d+", line))
    is_a_boards_row = count > 3 and not re.search(r"[^\W\d_]", line)
    if is_a_boards_row or not count:
        return []
    return [
        ("/" if slash else before or after, int(digits.replace(",", "")[:20]))
        for before, slash, digits, after in _NUMBER.findall(_FILLER.sub("", line.lower()))
    ]
