"""Puts a right step in place of a wrong one, whatever it is called, where a watch saw it done."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, Splice, locate
from gumdrop.marking.model.findings import Advice, Cause
from gumdrop.marking.model.reports import RETURNED
from gumdrop.marking.model.requirements import R4, R5
from gumdrop.marking.model.source import RIGHT_STEPS, Line, Source
from gumdrop.marking.model.syntax import name_called, nodes_in, own_nodes, statements_in
from gumdrop.marking.model.transcript import Crash
from gumdrop.marking.model.watch import Watch, Write

Stack = Sequence[Line]


def with_the_right_cell(source: Source, watch: Watch) -> Iterator[Mend]:
    """Give it the row and the column, in place of the two numbers that it divides out."""
    divisions = list(watch.divisions())[:2]
    found = locate(source, divisions[0][0]) if len(divisions) == 2 else None
    if found and divisions[0][0].file == divisions[1][0].file:
        code, nodes = found[0], [node for _, node in divisions]
        ways = [{which: axis} for which in (0, 1) for axis in (0, 1)] + [{0: 0, 1: 1}, {0: 1, 1: 0}]
        for way in ways:
            splices = [
                code.put(nodes[n], f"{RIGHT_STEPS}.index({axis})") for n, axis in way.items()
            ]
            line = divisions[min(way)][0]
            cause = Cause(
                code.line_of(code.statement_at(line.number) or found[1]), Advice.WRONG_CELL
            )
            yield Mend(code.changed(*splices), cause, serves=R4)


def with_the_right_removal(source: Source, watch: Watch) -> Iterator[Mend]:
    """Let it search for the region, and then put right what it found. Try each depth of call."""
    if watch.taken is None:
        return
    gathered = [at for at, _, cells in watch.groups() if cells == watch.taken]
    is_gathered_first = gathered and not any(write.at < gathered[0] for write in watch.writes)
    stacks = [watch.events[gathered[0]].stack] if is_gathered_first else []
    for stack in [*stacks, *(write.stack for write in watch.marks[-1:])]:
        for depth in reversed(range(len(stack))):
            if found := locate(source, stack[depth]):
                code = found[0]
                for splice in _after_the_search(*found, stack[depth:], watch):
                    yield Mend(code.changed(splice), Cause(stack[-1]), shows_cause=False)


def with_the_right_fall(source: Source, watch: Watch) -> Iterator[Mend]:
    """Note what its removal leaves, and land that once its own fall is over."""
    removals, falls = watch.writes_for(R4), watch.writes_for(R4, R5)
    for last, with_gaps in ((falls, True), (watch.writes, False)) if removals else ():
        yield from _between(source, removals[-1], last[-1], with_gaps)


def with_the_right_refill(source: Source, watch: Watch) -> Iterator[Mend]:
    """Note where the gumdrops have landed, and put back any that its refill overwrites."""
    earlier = {line.place for write in watch.writes_for(R4, R5) for line in write.stack}
    for line in watch.writes[-1].stack if watch.writes else ():
        if line.place not in earlier and (found := locate(source, line)):
            code, step = found[0], roles.step_around(*found)
            remember = code.add_line(
                step.lineno - 1, f"{code.indent(step)}{RIGHT_STEPS}.remember(False)"
            )
            restore = _after(code, step, f"{RIGHT_STEPS}.restore(False)")
            yield Mend(code.changed(remember, restore), Cause(line), shows_cause=False)


def _between(source: Source, first: Write, last: Write, with_gaps: bool) -> Iterator[Mend]:
    remember = f"{RIGHT_STEPS}.remember(True)"
    restore = f"{RIGHT_STEPS}.restore({with_gaps})"
    for one, other in zip(first.stack, last.stack, strict=False):
        start, end = locate(source, one), locate(source, other)
        if start and end and one.function == other.function and not roles.waits(*end):
            code, steps = start[0], (roles.step_around(*start), roles.step_around(*end))
            if steps[0] is steps[1]:
                splices = (
                    [_after(code, steps[0], f"{remember}; {restore}")] if first is last else []
                )
            else:
                splices = [_after(code, steps[0], remember), _after(code, steps[1], restore)]
            if splices:
                yield Mend(code.changed(*splices), Cause(last.line), shows_cause=False)


def _after(code: Code, step: ast.stmt, text: str) -> Splice:
    return code.add_line(step.end_lineno or 0, code.indent(step) + text)


def in_place_of_a_crash(source: Source, crash: Crash, watch: Watch) -> Iterator[Mend]:
    """Nothing shows what the call would have given, so try each usual design of each step."""
    stack = list({line.function: line for line in reversed(crash.stack)}.values())[::-1]
    for caller, called in reversed(list(pairwise(stack))):
        found = locate(source, caller)
        call = _call_of(called.function, found[1]) if found else None
        if not (found and call) or roles.waits(found[0], call):
            continue
        code = found[0]
        ours = _removals(code, call) if len(watch.marks) < len(watch.aim.gone) else []
        stages = dict.fromkeys(ours, R4)
        callees = [each for each in code.functions if each.name in roles.reached_from(code, call)]
        if (
            watch.marks
            and any(map(roles.writes_to_a_list, callees))
            and not roles.deals(code, call)
        ):
            board = code.text(call.args[0]) if call.args else "0"
            is_assigned = (
                isinstance(found[1], ast.Assign) and code.text(found[1].targets[0]) == board
            )
            stages[f"{RIGHT_STEPS}.fall({board if is_assigned else 0})"] = R5
        for text, stage in stages.items():
            changed = code.changed(code.put(call, text))
            yield Mend(changed, Cause(crash.stack[-1]), shows_cause=False, serves=stage)


def _removals(code: Code, call: ast.Call) -> list[str]:
    functions = [each for each in code.functions if each.name in roles.reached_from(code, call)]
    marks = [
        code.text(each.value)
        for function in functions
        for each in statements_in(function)
        if isinstance(each, ast.Assign) and isinstance(each.targets[0], ast.Subscript)
        if isinstance(each.value, ast.Constant | ast.UnaryOp | ast.Name)
        if code.text(each.value) not in ("True", "False")  # those go in a grid of their own
    ]
    lists = "".join(f"{each.id}, " for each in call.args if isinstance(each, ast.Name))
    ours = [f"{RIGHT_STEPS}.mark({mark})" for mark in dict.fromkeys(marks)]
    ours += [f"{RIGHT_STEPS}.region({way}, {lists})" for way in (0, 1)]
    return [*ours, f"{RIGHT_STEPS}.is_a_move()"]


def _after_the_search(
    code: Code, statement: ast.stmt, stack: Stack, watch: Watch
) -> Iterator[Splice]:
    """stack starts at that statement."""
    step = roles.step_around(code, statement)
    lists = _named_lists(watch)
    counts = _counts(code, watch, stack)
    if call := _call_of(stack[1].function, statement) if stack[1:] else None:
        given = [
            name
            for name in lists
            if name in map(code.text, call.args) or _is_shared(code, name, statement)
        ]
        shared = [name for name in counts if _is_shared(code, name, statement)]
        yield code.put(
            call, f"{RIGHT_STEPS}.removal({code.text(call)}, [{', '.join(given)}], {shared})"
        )
    if step is not statement:
        own = [name for name in counts if name in _assigned_in(code, step)]
        used = [name for name in lists if name in code.text(step)]
        result = f"{own[0]} = " if own else ""
        ours = f"{RIGHT_STEPS}.removal({own[0] if own else None}, [{', '.join(used)}])"
        yield _after(code, _last_to_add_to(used, code, step), result + ours)


def _last_to_add_to(lists: Sequence[str], code: Code, step: ast.stmt) -> ast.stmt:
    """A search may go on in the steps that follow, such as one for each direction."""
    adding = [f"{name}{way}" for name in lists for way in (".append(", ".add(", ".extend(", " +=")]
    block = getattr(code.parents[step], "body", [])
    later = block[block.index(step) :] if step in block else []
    return next(
        (each for each in reversed(later) if any(a in code.text(each) for a in adding)), step
    )


def _call_of(function: str, statement: ast.stmt) -> ast.Call | None:
    calls = (node for node in own_nodes(statement) if isinstance(node, ast.Call))
    return next((call for call in calls if name_called(call) == function), None)


def _named_lists(watch: Watch) -> list[str]:
    names = (name for _, name, cells in watch.groups() if cells == watch.taken)
    return [name for name in dict.fromkeys(names) if name != RETURNED]


def _counts(code: Code, watch: Watch, stack: Stack) -> list[str]:
    """Return the variables that were added to until they held the size of what it took."""
    size, functions, found = len(watch.taken or ()), {line.function for line in stack}, []
    for event in watch.events:
        statement = code.statement_at(event.stack[-1].number)
        if (
            statement
            and event.stack[-1].function in functions
            and (name := _added_to(code, statement))
        ):
            value = event.values.get(name)
            if value and value.number in (size, size - 1):
                found.append(name)
    return list(dict.fromkeys(found))


def _added_to(code: Code, statement: ast.AST) -> str:
    if isinstance(statement, ast.AugAssign):
        return code.text(statement.target)
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.BinOp):
        name = code.text(statement.targets[0])
        return name if code.text(statement.value.left) == name else ""
    return ""


def _assigned_in(code: Code, step: ast.stmt) -> set[str]:
    return {_added_to(code, each) for each in statements_in(step)}


def _is_shared(code: Code, name: str, statement: ast.stmt) -> bool:
    """Return whether a function's variable can be reached from a statement outside that."""
    declared = (each for each in nodes_in(code.tree) if isinstance(each, ast.Global))
    at_the_top = (each for each in code.tree.body if isinstance(each, ast.Assign))
    is_global = any(name in each.names for each in declared) or any(
        code.text(each.targets[0]) == name for each in at_the_top
    )
    function = code.function_of(statement)
    return is_global or (
        name.startswith("self.") and bool(function and "self" in code.text(function))
    )
