"""Compares names, which lose accents and marks on their way into the name of a file."""

import re
import unicodedata
from functools import cache

Words = tuple[str, ...]

_APOSTROPHE = re.compile("['\u2019]")
_MOODLE_ESCAPE = re.compile(r"(amp|lt|gt|quot);")  # what is left of &, <, > and "


@cache
def words(name: str) -> Words:
    """Return a name's plain words.

    >>> words("Zoë O'Brien-Lee"), words("Pair_B & Co") == words("Pair B amp; Co")
    (('zoe', 'obrien', 'lee'), True)
    """
    text = _MOODLE_ESCAPE.sub(" ", _APOSTROPHE.sub("", name)).casefold()
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(each for each in letters if not unicodedata.combining(each))
    return tuple(re.findall(r"[^\W_]+", text))


def letters(name: str) -> str:
    return "".join(words(name))


def agree(in_download: str, in_gradebook: str) -> bool:
    """Return whether they are one person's. An older Moodle adds the group in a download."""
    is_within = set(words(in_gradebook)) <= set(words(in_download))
    return is_within or letters(in_download) == letters(in_gradebook)
