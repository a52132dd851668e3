"""Places wrong points, by following the number back to where it was worked out."""

import ast
from collections.abc import Collection, Iterator
from typing import NamedTuple

from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, locate
from gumdrop.marking.model.findings import Finding
from gumdrop.marking.model.reports import RETURNED, Event
from gumdrop.marking.model.scores import Gain, likeness_to_a_score
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.watch import Watch


class Result(NamedTuple):
    """A number that a line returned or assigned."""

    event: Event
    number: int
    is_returned: bool

    @property
    def line(self) -> Line:
        return self.event.stack[-1]


def place_points(source: Source, watch: Watch, gain: Gain) -> Line | None:
    results, added = list(_results(source, watch)), gain.after - gain.before
    right = _giving(results, {gain.due, gain.before + gain.due}) if gain.due else []
    if right:  # it was worked out, and then lost or spoiled
        last = right[-1]
        spoiled = _giving(results[results.index(last) :], {gain.after}) if added else []
        if spoiled:
            return spoiled[0].line
        return last.event.stack[-2] if last.is_returned and last.event.stack[1:] else last.line

    wrong = _giving(results, {added, gain.after}) if added else []
    rated = _with_the_rates(source, watch, gain)
    line = next((each.line for each in wrong if each.line.function == rated), None)
    line = line or (wrong[0].line if wrong else _last_line_in(watch, rated))
    return _where_it_miscounted(watch, results, gain, line) or line


def shows_the_points_wrong(watch: Watch, finding: Finding, ends_rightly: bool) -> bool:
    """Return whether the code for the points was itself seen not to pay what is due."""
    source = watch.source
    gain, gauge = finding.fields["gain"], finding.fields["gauge"]
    results, size = list(_results(source, watch)), len(gain.move.gone)
    line = place_points(source, watch, gain)
    if _giving(results, {gain.due, gain.before + gain.due}):
        # It may have added them to a score that is out of our sight.
        return bool(likeness_to_a_score(gauge.label)) and not ends_rightly
    if line and not source.is_mended and line.function == _with_the_rates(source, watch, gain):
        paid = _giving(results, {gain.after - gain.before, gain.after})
        if gain.after != gain.before and any(each.line == line for each in paid):
            return True  # so that number is its score, wherever the count came from
    events = [each for each in watch.events if line and each.stack[-1].function == line.function]
    return any(value.number == size for event in events for value in event.values.values())


def _results(source: Source, watch: Watch) -> Iterator[Result]:
    """Leave out drawing and the reading of the click, whose pixels may equal any points."""
    for event in watch.events:
        found = locate(source, event.stack[-1])
        if not found or _is_in_pixels(*found, watch, event):
            continue
        code, statement = found
        names = [RETURNED]
        if isinstance(statement, ast.Assign | ast.AugAssign):
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            names[:0] = map(code.text, targets)
        for name in names:
            if name in event.values and (number := event.values[name].number) is not None:
                yield Result(event, number, name == RETURNED)


def _is_in_pixels(code: Code, statement: ast.stmt, watch: Watch, event: Event) -> bool:
    """A function that only draws text may well work out the score that it shows."""
    painters = [each for each in code.functions if each.name in watch.painters]
    of_the_board = {f.name for f in painters if roles.reached_from(code, f) & roles.DRAWS_A_PIECE}
    is_drawing = any(line.function in of_the_board for line in event.stack)
    return is_drawing or bool(roles.own_calls(statement) & roles.READS_A_CLICK)


def _giving(results: list[Result], numbers: Collection[int]) -> list[Result]:
    return [each for each in results if each.number in numbers]


def _with_the_rates(source: Source, watch: Watch, gain: Gain) -> str | None:
    """Return the function that ran and has the points for a large region, the innermost first."""
    for event in sorted(watch.events, key=lambda each: -len(each.stack)):
        found = locate(source, event.stack[-1])
        function = found and (found[0].function_of(found[1]) or found[1])
        is_painter = found and _is_in_pixels(*found, watch, event)
        if function and not is_painter and roles.has_the_rates(function, gain.move.habits.rules):
            return event.stack[-1].function
    return None


def _last_line_in(watch: Watch, function: str | None) -> Line | None:
    lines = [event.stack[-1] for event in watch.events if event.stack[-1].function == function]
    return lines[-1] if lines else None


def _where_it_miscounted(
    watch: Watch, results: list[Result], gain: Gain, line: Line | None
) -> Line | None:
    """The points may be right for the number that they were worked out from."""
    events = [each for each in watch.events if line and each.stack[-1].function == line.function]
    given = {value.number for event in events for value in event.values.values()}
    if line is None or len(gain.move.gone) in given:
        return None
    rules, added = gain.move.habits.rules, gain.after - gain.before
    counts = {each for each in given if each is not None and rules.points_for(each) == added}
    if any(each.line.function == line.function for each in _giving(results, counts)):
        return None  # it does its own counting
    until = min(watch.events.index(each) for each in events)
    earlier = [each for each in _giving(results, counts) if watch.events.index(each.event) < until]
    returned = [each for each in earlier if each.is_returned]
    if returned:
        return returned[-1].line
    return events[0].stack[-2] if counts and events[0].stack[1:] else None
