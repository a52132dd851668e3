"""Gradescope's results.json."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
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
    where: str = ""  # the function and the line
    mend: str = ""


class Visibility(Enum):
    """When a student sees a test. The values are Gradescope's own."""

    AT_ONCE = "visible"
    AFTER_THE_DEADLINE = "after_due_date"
    WHEN_PUBLISHED = "after_published"
    NEVER = "hidden"

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class Timing:
    """When each part of an item is shown. A student can hand in again until the deadline."""

    verdict: Visibility = Visibility.AT_ONCE
    line: Visibility = Visibility.AFTER_THE_DEADLINE
    mend: Visibility = Visibility.WHEN_PUBLISHED


USUAL_TIMING = Timing()


def write(path: Path, summary: str, items: Sequence[Item], timing: Timing = USUAL_TIMING) -> None:
    """Students' text goes only in an item's output, since the summary is shown as HTML."""
    tests = [_test(item, timing.verdict) for item in items]
    # A test is shown or hidden whole, so what comes later needs one of its own.
    for name, visibility, parts in [
        ("Where it goes wrong", timing.line, [item.where for item in items]),
        ("How to mend it", timing.mend, [item.mend for item in items]),
    ]:
        told = [f"{item.name}\n{part}" for item, part in zip(items, parts, strict=True) if part]
        if told:
            tests.append(_test(Item(name, 0, 0, None, "\n\n".join(told)), visibility))
    # What the command prints has the line and the mend too.
    results = {"output": summary, "stdout_visibility": Visibility.NEVER.value, "tests": tests}
    outputs.write(path, (json.dumps(results, indent=2) + "\n").encode("ascii"))


def _test(item: Item, visibility: Visibility) -> dict[str, object]:
    return {
        "name": item.name,
        "score": item.score,
        # With no status, anything short of the maximum would be shown as failed.
        "max_score": item.score if item.passed is None else item.max_score,
        **({} if item.passed is None else {"status": "passed" if item.passed else "failed"}),
        "output": item.output,
        "output_format": "text",
        "visibility": visibility.value,
    }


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
