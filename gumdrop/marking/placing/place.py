"""Chooses how to place a failure, by its kind."""

import re
from typing import NamedTuple

from gumdrop.marking.model.code import locate
from gumdrop.marking.model.findings import Finding
from gumdrop.marking.model.requirements import R7, R8, STAGES, Requirement
from gumdrop.marking.model.source import ADDED, Line, Lines, Source
from gumdrop.marking.model.watch import Watch
from gumdrop.marking.placing.ending import place_ending
from gumdrop.marking.placing.moves import place_move
from gumdrop.marking.placing.opening import Grids, place_opening
from gumdrop.marking.placing.score import place_points


class Seen(NamedTuple):
    """What the code did in the game where a failure shows."""

    run: Lines  # in the opening, or else in the last move
    watch: Watch | None = None
    grids: Grids = ()


def place_of(source: Source, requirement: Requirement, finding: Finding, seen: Seen) -> Line | None:
    line = _line_of(source, requirement, finding, seen)
    found = locate(source, line) if line else None
    if line is None or found is None:
        return line and line._replace(function=_function_by_indent(source, line))
    code, statement = found
    is_a_def = statement in code.functions and not finding.crash
    return line if is_a_def else line._replace(function=code.line_of(statement).function)


def _function_by_indent(source: Source, line: Line) -> str:
    """For a file that cannot be parsed."""
    lines = [each for each in source.texts[line.file].split("\n") if not each.endswith(ADDED)]
    for text in reversed(lines[: line.number]):
        if name := re.match(r"\s*def\s+(\w+)", text):
            return name[1]
        if re.match(r"[^\s#]", text):
            break
    return ""


def _line_of(source: Source, requirement: Requirement, finding: Finding, seen: Seen) -> Line | None:
    if finding.crash:
        return finding.crash.stack[-1] if finding.crash.stack else None
    if requirement is R8:
        return place_ending(source, finding, seen.run)
    if requirement not in (*STAGES, R7):
        return place_opening(source, finding, seen.run, seen.grids)
    if seen.watch is None:
        return None
    if requirement is R7:
        return place_points(source, seen.watch, finding.fields["gain"])
    return place_move(source, seen.watch, requirement, finding.fields.get("mistake"))
