"""Finds the score among the numbers that a game prints or draws."""

import re
from collections import defaultdict
from collections.abc import Mapping

from gumdrop.marking.playing.game import Turn

_NUMBER = re.compile(r"([^\W\d_]*)[^\w\n/]*?(/\s*)?(-?\d+(?:,\d{3})*)(?:\.0+)?\s*(?=([^\W\d_]*))")
_FILLER = re.compile(r"\b(?:is|was|now|so far)\b")
_LABELS = ("score", "total", "have", "has", "points", "pts", "")  # the likeliest first


def numbers_in(lines: list[str]) -> dict[str, list[int]]:
    """Return the numbers in some lines, each under the word before it, or else the word after.

    >>> numbers_in(["Score: 1,030 / 9000", "40 points"])
    {'score': [1030], '/': [9000], 'points': [40]}
    """
    found = defaultdict(list)
    for line in lines:
        if re.search(r"[^\W\d_]", line) or len(re.findall(r"\d+", line)) <= 3:  # not a board's row
            for before, slash, digits, after in _NUMBER.findall(
                _FILLER.sub("", line[:300].lower())
            ):
                found["/" if slash else before or after].append(int(digits.replace(",", "")[:20]))
    return dict(found)


def mentions(turn: Turn, number: int) -> bool:
    return any(number in values for values in numbers_in(turn.said).values())


def shows(totals: Mapping[Turn, int]) -> bool:
    """Does some one label go with the right total after every move, or with what is left to get?"""
    numbers = {turn: numbers_in(turn.said) for turn in totals}
    for label in {label for found in numbers.values() for label in found}:
        for left in (False, True):
            expected = {
                t: t.game.setup.target - total if left else total for t, total in totals.items()
            }
            if all(expected[turn] in found.get(label, ()) for turn, found in numbers.items()):
                return True
    return False


def score_after(turn: Turn) -> int | None:
    """Return what it calls the score, if it uses a word that we know."""
    numbers = numbers_in(turn.said)
    for label in _LABELS:
        values = [value for value in numbers.get(label, ()) if value != turn.game.setup.target]
        if values and (label or len(values) == 1):
            return values[-1]
    return None
