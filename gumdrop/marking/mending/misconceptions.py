"""Mends what novices get wrong about variables: where they live, and when they change."""

import ast
import re
from collections.abc import Iterator

from gumdrop.marking.mending.changes import LIKELY, POSSIBLE, Edit, change
from gumdrop.marking.mending.slips import names_in_reach
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, Splice
from gumdrop.marking.model.findings import Advice
from gumdrop.marking.model.scores import likeness_to_a_score
from gumdrop.marking.model.syntax import (
    name_called,
    names_in,
    nodes_in,
    statements_in,
    stored_in,
)
from gumdrop.marking.model.transcript import Crash

_EMPTY = ("[]", "set()", "{}", "list()")
_UNKNOWN_NAME = re.compile(r"(?:name|local variable) '(\w+)'")


def misconceptions_at(code: Code, statement: ast.stmt, crash: Crash | None) -> Iterator[Edit]:
    yield from _missing_global(code, statement)
    yield from _missing_return(code, statement)
    yield from _result_dropped(code, statement)
    if isinstance(statement, ast.While):
        yield from _test_never_changes(code, statement)
        yield from _count_never_restarts(code, statement)
    if roles.own_calls(statement) & roles.WAITS and not hasattr(statement, "body"):
        yield from _never_reset(code, statement)
    if isinstance(statement, ast.Assign):
        yield from _parameter_replaced(code, statement)
        yield from _read_after_marking(code, statement)
    is_here = crash and crash.stack and crash.stack[-1].number in code.numbers_of(statement)
    if crash and is_here and (unknown := _UNKNOWN_NAME.search(crash.message)):
        yield from _out_of_reach(code, statement, unknown[1])


def _missing_global(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    function = code.function_of(statement)
    if function and isinstance(statement, ast.Assign | ast.AugAssign):
        outside = {
            n for each in code.statements if not code.function_of(each) for n in _stored(each)
        }
        for name in sorted(_stored(statement) & outside):
            yield change(
                LIKELY, _declared(code, function, name), advice=Advice.ADD_GLOBAL, subject=name
            )


def _declared(code: Code, function: ast.FunctionDef, name: str) -> Splice:
    first = function.body[0]
    return code.add_line(first.lineno - 1, f"{code.indent(first)}global {name}")


def _stored(statement: ast.stmt) -> set[str]:
    return stored_in(statement) if isinstance(statement, ast.Assign | ast.AugAssign) else set()


def _missing_return(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    function = code.function_of(statement)
    last = function.body[-1] if function else None
    if function and statement is last and not isinstance(statement, ast.Return):
        for name in sorted(stored_in(function) | {each.arg for each in function.args.args}):
            line = code.add_line(
                statement.end_lineno or 0, f"{code.indent(statement)}return {name}"
            )
            yield change(POSSIBLE, line, advice=Advice.ADD_RETURN, subject=name)


def _result_dropped(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    call = statement.value if isinstance(statement, ast.Expr) else None
    if not isinstance(call, ast.Call):
        return
    for function in code.functions:
        if function.name == name_called(call) and roles.returns_something(function):
            ways = [f"{each.id} =" for each in call.args if isinstance(each, ast.Name)]
            ways += [f"{n} +=" for n in names_in_reach(code, statement) if likeness_to_a_score(n)]
            for way in ways:
                kept = code.put(statement, f"{way} {code.text(call)}")
                yield change(LIKELY, kept, advice=Advice.KEEP_THE_RESULT, subject=function.name)


def _test_never_changes(code: Code, loop: ast.While) -> Iterator[Edit]:
    function = code.function_of(loop)
    earlier = [
        s for s in code.statements if code.function_of(s) is function and s.lineno < loop.lineno
    ]
    for name in sorted(names_in(loop.test) - stored_in(loop)):
        for start in [each for each in earlier if name in _stored(each)][-1:]:
            value = getattr(start, "value", None)
            is_plain = "\n" not in code.text(start) and "input" not in roles.reached_from(
                code, start
            )
            if isinstance(value, ast.Call) and is_plain:
                again = [each for each in loop.body if code.text(each) == code.text(value)]
                line = code.indent(loop.body[0]) + code.text(start)
                added = code.add_line(loop.end_lineno or 0, line)
                splice = code.put(again[0], code.text(start)) if again else added
                yield change(LIKELY, splice, advice=Advice.NEVER_CHANGES, subject=name)


def _count_never_restarts(code: Code, loop: ast.While) -> Iterator[Edit]:
    outermost, function = [*roles.loops_around(code, loop)][-1], code.function_of(loop)
    for start in code.statements if outermost is not loop else ():
        is_before = code.function_of(start) is function and start.lineno < outermost.lineno
        if is_before and (counters := _stored(start) & names_in(loop.test) & stored_in(loop)):
            line = code.add_line(loop.lineno - 1, code.indent(loop) + code.text(start))
            yield change(LIKELY, line, advice=Advice.RESTART_THE_COUNT, subject=min(counters))


def _never_reset(code: Code, wait: ast.stmt) -> Iterator[Edit]:
    """Empty, at each click, a list or a count that was made once for the whole game."""
    here, resets = code.function_of(wait), {}
    for each in code.statements:
        owner = code.function_of(each)
        if isinstance(each, ast.Assign) and owner in (None, here):
            name, value = code.text(each.targets[0]), code.text(each.value)
            if value in _EMPTY:
                resets[name] = f"{name}.clear()"
            elif value == "0" and name.isidentifier() and not likeness_to_a_score(name):
                resets[name] = f"{name} = 0" if owner is here else f"globals()['{name}'] = 0"
    for function in code.functions:
        given = function.args.defaults
        for number, parameter in enumerate(
            function.args.args[len(function.args.args) - len(given) :]
        ):
            if code.text(given[number]) in _EMPTY:
                resets[parameter.arg] = f"{function.name}.__defaults__[{number}].clear()"
    for name, reset in resets.items():
        line = code.add_line(wait.end_lineno or 0, code.indent(wait) + reset)
        yield change(LIKELY, line, advice=Advice.START_AFRESH, subject=name)


def _parameter_replaced(code: Code, statement: ast.Assign) -> Iterator[Edit]:
    function, target = code.function_of(statement), statement.targets[0]
    if function and isinstance(target, ast.Name):
        is_a_parameter = any(each.arg == target.id for each in function.args.args)
        if is_a_parameter and not isinstance(statement.value, ast.Constant):
            in_place = code.put(target, f"{target.id}[:]")
            yield change(LIKELY, in_place, advice=Advice.CHANGE_IN_PLACE, subject=target.id)


def _read_after_marking(code: Code, statement: ast.Assign) -> Iterator[Edit]:
    cell = statement.targets[0]
    if not isinstance(cell, ast.Subscript):
        return
    later = [each for each in statements_in(code.parents[statement]) if isinstance(each, ast.stmt)]
    reads = {
        node
        for each in later[later.index(statement) + 1 :]
        for node in nodes_in(each)
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
        if code.text(node) == code.text(cell)
    }
    if reads:
        line = f"{code.indent(statement)}color_before = {code.text(cell)}"
        splices = [code.put(node, "color_before") for node in reads]
        added = code.add_line(statement.lineno - 1, line)
        yield change(LIKELY, added, *splices, advice=Advice.READ_IT_FIRST, subject=code.text(cell))


def _out_of_reach(code: Code, statement: ast.stmt, name: str) -> Iterator[Edit]:
    here = code.function_of(statement)
    owners = [each for each in code.functions if each is not here and name in stored_in(each)]
    for owner in owners:
        sharing = [owner, here] if here and name in stored_in(here) else [owner]
        splices = [_declared(code, function, name) for function in sharing]
        yield change(LIKELY, *splices, advice=Advice.OUT_OF_REACH, subject=name, instead=owner.name)
    if name in stored_in(here or code.tree):
        first = (here or code.tree).body[0]
        line = code.add_line(first.lineno - 1, f"{code.indent(first)}{name} = 0")
        yield change(POSSIBLE, line, advice=Advice.START_AT_ZERO, subject=name)
