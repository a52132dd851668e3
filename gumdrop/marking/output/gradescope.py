"""Gradescope's results.json."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.output import outputs

_UNFINISHED = "The marking did not finish. This is no verdict on your work: tell your instructor."


@dataclass(frozen=True)
class Item:
    name: str
    score: float
    max_score: float
    passed: bool | None  # None if it is neither, as when a person must decide
    output: str


def write(path: Path, summary: str, items: Sequence[Item]) -> None:
    """Students' text goes only in an item's output, since the summary is shown as HTML."""
    tests = [
        {
            "name": item.name,
            "score": item.score,
            # With no status, anything short of the maximum would be shown as failed.
            "max_score": item.score if item.passed is None else item.max_score,
            **({} if item.passed is None else {"status": "passed" if item.passed else "failed"}),
            "output": item.output,
            "output_format": "text",
            "visibility": "visible",
        }
        for item in items
    ]
    content = json.dumps({"output": summary, "tests": tests}, indent=2) + "\n"
    outputs.write(path, content.encode("ascii"))


@contextlib.contextmanager
def always_written(path: Path | None) -> Iterator[None]:
    """See that there are results at path, however the work inside ends."""

    def give_up(reason: str) -> None:
        if path and not outputs.is_stream(path):
            outputs.prepare([path])
            write(path, _UNFINISHED, [Item("Marking", 0, 0, None, reason)])

    give_up("It was stopped, or ran out of time.")
    try:
        yield
    except (UserError, OSError) as error:
        give_up(str(error))
        raise
