"""Places a wrong removal, fall or refill."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from gumdrop.marking.model import roles
from gumdrop.marking.model.code import locate
from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.reports import RETURNED
from gumdrop.marking.model.requirements import R4, R5, R6, Requirement
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.syntax import called_in, nodes_in
from gumdrop.marking.model.watch import Watch, Write

_ASTRAY = (Mistake.SWAPPED, Mistake.ELSEWHERE)


def place_move(
    source: Source, watch: Watch, stage: Requirement, mistake: Mistake | None
) -> Line | None:
    """Return None if no code was seen to have a part in that stage."""
    if mistake is Mistake.TWO_MOVES:
        return next((event.stack[-1] for event in watch.events), None)
    if line := _where_the_picture_fell_behind(watch):
        return line
    if stage is R4:
        line = _place_removal(source, watch, mistake)
    else:
        line = _place_fall(source, watch, mistake) if stage is R5 else _place_refill(source, watch)
    return line and _where_it_was_made(source, line)


def _where_it_was_made(source: Source, line: Line) -> Line:
    """A line may only store a column or a board that a function has built."""
    found = locate(source, line)
    if found and isinstance(found[1], ast.Assign):
        code, calls = found[0], roles.own_calls(found[1])
        for function in code.functions:
            has_a_loop = any(
                isinstance(n, ast.For | ast.While | ast.ListComp) for n in nodes_in(function)
            )
            if function.name in calls - {line.function} and has_a_loop:
                return code.line_of(function)._replace(function=function.name)
    return line


def _where_the_picture_fell_behind(watch: Watch) -> Line | None:
    """Its own board is right, but it does not draw that again after its last change."""
    if not watch.holds_the_right_board:
        return None
    last = watch.writes[-1]
    drawings = [(at, event.stack) for at, event in enumerate(watch.events) if event.draws]
    writers = {write.line.function for write in watch.writes}
    changes_its_shapes = any(stack[-1].function in writers for _, stack in drawings)
    if changes_its_shapes or any(at >= last.at for at, _ in drawings):
        return None
    others = [watch.writes[0].stack, *(stack for _, stack in drawings[-1:])]
    shared = [line for line in last.stack if all(_is_within(each, line) for each in others)]
    return shared[-1] if shared else last.stack[0]


def _is_within(stack: Sequence[Line], line: Line) -> bool:
    return any(each.function == line.function for each in stack)


def _place_removal(source: Source, watch: Watch, mistake: Mistake | None) -> Line | None:
    aim, taken, marks = watch.aim, watch.taken, watch.marks
    first_write = watch.writes[0].at if watch.writes else len(watch.events)
    is_astray = taken is not None and taken.isdisjoint({aim.cell, *aim.gone})
    if (mistake in _ASTRAY or is_astray or _never_has_the_cell(watch)) and (
        line := _where_it_reads_the_click(source, watch)
    ):
        return line
    if taken is not None and taken != (aim.gone or {aim.cell}):
        if line := _where_it_gathered(watch, taken, first_write):
            return line
        if marks:
            is_only_the_click = taken == {aim.cell}
            idle = _idle_step(source, watch, marks[-1].at) if is_only_the_click else None
            repeats = _counted_repeats(source, marks[-1].stack) if taken < aim.gone else None
            return idle or repeats or _busiest(marks[1:] or marks)
    if taken is None and watch.writes and (line := _where_it_searched(source, watch, first_write)):
        return line
    if not (aim.gone and watch.writes):
        return _where_it_decided(source, watch, first_write)
    clearing = [write for write in watch.writes_for(R4) if write not in marks]
    idle = _idle_step(source, watch, marks[-1].at) if marks and not clearing else None
    return idle or _busiest(clearing or marks or watch.writes)


def _place_fall(source: Source, watch: Watch, mistake: Mistake | None) -> Line | None:
    falls, removals = watch.writes_for(R5), watch.writes_for(R4)
    if falls:
        line = _busiest(falls)
        stack = next(write.stack for write in falls if write.line == line)
        return (mistake is Mistake.SHORT_FALL and _counted_repeats(source, stack)) or line
    shifts = [write for write in watch.writes if len(write.cells) > 1]
    searching = [at for at, name, _ in watch.groups() if name == RETURNED]
    idle = _idle_step(source, watch, max([0, *searching[:1], *(write.at for write in removals)]))
    if shifts or idle:
        return _busiest(shifts) if shifts else idle
    ran = _statements(source, watch, len(watch.events))
    loops = [
        line
        for line, each in ran
        if isinstance(each, ast.For | ast.While) and roles.shifts_cells(each)
    ]
    return next((line for line in loops if not _waits(source, line)), None)


def _calls_itself(source: Source, line: Line) -> bool:
    found = locate(source, line)
    function = found[0].function_of(found[1]) if found else None
    return function is not None and function.name in called_in(function)


def _waits(source: Source, line: Line) -> bool:
    found = locate(source, line)
    return found is not None and roles.waits(*found)


def _place_refill(source: Source, watch: Watch) -> Line | None:
    if refills := watch.writes_for(R6):
        return _busiest(refills)
    for event in watch.events:
        if event.deals:
            return _past_helpers(source, event.stack)
    return _idle_step(source, watch, watch.writes[-1].at if watch.writes else 0, is_a_refill=True)


def _busiest(writes: Iterable[Write]) -> Line:
    return Counter(write.line for write in writes).most_common(1)[0][0]


def _past_helpers(source: Source, stack: Sequence[Line]) -> Line:
    """Return the innermost line that is in a loop. A function with none only picks a colour."""
    for line in reversed(stack):
        found = locate(source, line)
        if found and any(roles.loops_around(*found)):
            return line
    return stack[-1]


def _counted_repeats(source: Source, stack: Sequence[Line]) -> Line | None:
    """Return the caller's line, if that stops at a fixed count, or never asks if more is to do."""
    found = locate(source, stack[-2]) if len(stack) > 1 else None
    step = locate(source, stack[-1])
    if found is None or step is None:
        return None
    function = step[0].function_of(step[1])
    is_one_pass = not _calls_itself(source, stack[-1])
    if (
        function
        and is_one_pass
        and roles.returns_something(function)
        and isinstance(found[1], ast.Expr | ast.If)
    ):
        is_repeated = isinstance(roles.step_around(*found), ast.While)
        return None if is_repeated else found[0].line_of(roles.step_around(*found))
    code, loop = found[0], roles.step_around(*found)
    is_fixed = isinstance(loop, ast.For) and {
        each.id for each in nodes_in(loop.iter) if isinstance(each, ast.Name)
    } == {"range"}
    return code.line_of(loop) if is_fixed else None


def _idle_step(source: Source, watch: Watch, after: int, is_a_refill: bool = False) -> Line | None:
    """Return the next function that has code to change a board, but ran and changed nothing."""
    busy = {line.function for write in watch.writes for line in write.stack} | watch.painters
    refilled_at = min((write.at for write in watch.writes_for(R6)), default=len(watch.events))
    for at, event in watch.returns():
        found = locate(source, event.stack[-1])
        function = found[0].function_of(found[1]) if found else None
        if not (found and function and at > after) or function.name in busy:
            continue
        deals = roles.deals(found[0], function)
        does_that_step = deals or not roles.shifts_cells(function) if is_a_refill else not deals
        if roles.writes_to_a_list(function) and does_that_step:
            is_called_too_late = at > refilled_at and len(event.stack) > 1
            line = found[0].line_of(function)._replace(function=function.name)
            return event.stack[-2] if is_called_too_late else line
    return None


def _where_it_searched(source: Source, watch: Watch, first_write: int) -> Line | None:
    """Return the last function to read the board and give an answer, before anything changed."""
    for at, event in reversed(list(watch.returns())):
        found = locate(source, event.stack[-1])
        function = found[0].function_of(found[1]) if found else None
        is_a_count_or_list = event.values[RETURNED].number is not None
        if at < first_write and function and is_a_count_or_list and not watch.is_painting(event):
            tests = (each for each in nodes_in(function) if isinstance(each, ast.Compare))
            if any(isinstance(part, ast.Subscript) for test in tests for part in nodes_in(test)):
                return event.stack[-1]
    return None


def _never_has_the_cell(watch: Watch) -> bool:
    """Return whether no function had both the row and the column that were clicked."""
    held: dict[str, set[int | None]] = defaultdict(set)
    for event in watch.events:
        if not watch.is_painting(event):
            held[event.stack[-1].function] |= {each.number for each in event.values.values()}
    return not watch.writes and not any(each >= set(watch.indexes) for each in held.values())


def _where_it_gathered(watch: Watch, taken: frozenset[int], first_write: int) -> Line | None:
    """Return the line at which a list of cells first came to be the wrong region."""
    ats = (at for at, _, cells in watch.groups() if cells == taken and at <= first_write)
    return next((watch.events[at].stack[-1] for at in ats), None)


def _where_it_reads_the_click(source: Source, watch: Watch) -> Line | None:
    reading = [
        line
        for line, statement in _statements(source, watch, len(watch.events))
        if roles.own_calls(statement) & roles.READS_A_CLICK
    ]
    return next(iter([*(line for line, _ in watch.divisions()), *reading]), None)


def _where_it_decided(source: Source, watch: Watch, first_write: int) -> Line | None:
    """Return what gave the wrong answer to "is this a move?", or else the last test of it."""
    events = watch.events[:first_write]
    for event in reversed(events):
        answer = event.values.get(RETURNED)
        if answer and answer.truth is not None and answer.truth != bool(watch.aim.gone):
            return event.stack[-1]
    tests = [
        line for line, each in _statements(source, watch, first_write) if isinstance(each, ast.If)
    ]
    finished = {event.stack[-1].function for event in events if RETURNED in event.values}
    if watch.writes:
        callers = [line for line in watch.writes[0].stack if not _calls_itself(source, line)]
        deciding = {line.function for line in callers} - finished
        return next(
            (line for line in reversed(tests) if line.function in deciding),
            (callers or watch.writes[0].stack)[-1],
        )
    answered = {e.stack[-1].function for e in events if any(e.values.get(RETURNED, ()))}
    return next((line for line in reversed(tests) if line.function not in answered), None)


def _statements(source: Source, watch: Watch, until: int) -> Iterator[tuple[Line, ast.stmt]]:
    for event in watch.events[:until]:
        if not watch.is_painting(event) and (found := locate(source, event.stack[-1])):
            yield event.stack[-1], found[1]
