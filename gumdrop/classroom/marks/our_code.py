"""Knows this project's own code again: its answers, and what it hands out to start from.

our_code.json has only digests, since an installed copy has no examples.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from gumdrop.classroom.marks.code_facts import CodeFacts
from gumdrop.classroom.marks.entries import digest

DIGESTS = Path(__file__).with_name("our_code.json")
FEWEST_COPIED = 4  # functions. The short ones can come out the same by themselves.


def answers_in(facts: CodeFacts) -> dict[str, int | None]:
    """Return each file of ours that it shares functions with: how many, or None if it is whole."""
    found: dict[str, int | None] = {}
    theirs = set(map(digest, facts.function_skeletons))
    for file, ours in _known()["answers"].items():
        shared = len(theirs.intersection(ours["functions"]))
        if digest(facts.skeleton) == ours["whole"]:
            found[file] = None
        elif shared >= FEWEST_COPIED:
            found[file] = shared
    return found


def is_a_starting_point(facts: CodeFacts) -> bool:
    return digest(facts.skeleton) in _known()["starting points"].values()


@cache
def _known() -> Any:
    return json.loads(DIGESTS.read_bytes())
