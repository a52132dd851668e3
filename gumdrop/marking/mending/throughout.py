"""Mends the mistakes that a whole program shares, such as x for y or text for a number."""

import ast
import difflib
import re
import sys
from collections.abc import Iterator
from itertools import islice

from gumdrop.marking.mending.changes import LIKELY, POSSIBLE, Edit, change
from gumdrop.marking.mending.slips import exchange, partners_of
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code
from gumdrop.marking.model.findings import Advice
from gumdrop.marking.model.requirements import R1, R3, Requirement
from gumdrop.marking.model.source import ADDED, RIGHT_STEPS
from gumdrop.marking.model.syntax import called_in, name_called, nodes_in, own_nodes, stored_in
from gumdrop.marking.model.transcript import Crash

_CLICK = re.compile(r"get_last_click_[xy]|get[XY]")
_LARGE_WINDOW = 1000


def throughout(
    code: Code, requirement: Requirement, crash: Crash | None
) -> Iterator[tuple[ast.stmt, Edit]]:
    """Yield changes that may take in several lines, each with the first statement it touches."""
    error = f"{crash.error}: {crash.message}" if crash else ""
    calls = [(s, n) for s in code.statements for n in own_nodes(s) if isinstance(n, ast.Call)]
    clicks = [(s, n) for s, n in calls if _CLICK.fullmatch(code.text(n.func).rpartition(".")[2])]
    if clicks:
        swapped = [code.put(n.func, _other_axis(code.text(n.func))) for _, n in clicks]
        advice = Advice.EXCHANGE_X_AND_Y
        yield clicks[0][0], change(LIKELY, *swapped, advice=advice)
    if "float" in error:
        yield from _whole_numbers(code, clicks)
    if "str" in error:
        yield from _numbers_and_text(code, calls)
        yield from _answers_kept_as_text(code)
    if color := re.match(r"ValueError: (.*) is not a valid color name", error):
        yield from _known_color(code, color[1])
    for statement, call in calls:
        if code.text(call).endswith(("set_auto_refresh(False)", "setAutoRefresh(False)")):
            advice = Advice.REFRESH
            yield statement, change(LIKELY, code.put(call.args[0], "True"), advice=advice)
        if "already open" in error and name_called(call) == "open_canvas":
            yield statement, _closing_first(code, statement, call)
    if requirement is R3:
        yield from _board_in_view(code, calls)
        yield from _both_ranges(code)
        yield from _sides_exchanged(code)
    if module := re.match(r"ModuleNotFoundError: No module named '(\w+)'", error):
        yield from _known_module(code, module[1])
    missing = re.match(r"NameError: name '(\w+)'", error)
    if missing and missing[1] in sys.stdlib_module_names and code.statements:
        line = code.add_line(0, f"import {missing[1]}")
        yield (
            code.statements[0],
            change(LIKELY, line, advice=Advice.ADD_IMPORT, subject=missing[1]),
        )
    for function in code.functions:
        yield from _about_a_function(code, function, requirement)


def _known_color(code: Code, name: str) -> Iterator[tuple[ast.stmt, Edit]]:
    uses = [
        (s, n)
        for s in code.statements
        for n in own_nodes(s)
        if isinstance(n, ast.Constant) and n.value == name
    ]
    for other in ("chocolate", "white") if uses else ():
        splices = [code.put(node, f'"{other}"') for _, node in uses]
        yield (
            uses[0][0],
            change(LIKELY, *splices, advice=Advice.USE_A_KNOWN_COLOR, subject=name),
        )


def _known_module(code: Code, name: str) -> Iterator[tuple[ast.stmt, Edit]]:
    for statement in code.statements:
        if isinstance(statement, ast.Import | ast.ImportFrom) and name in code.text(statement):
            for meant in difflib.get_close_matches(name.lower(), ["random", "time", "math"]):
                splice = code.put(statement, code.text(statement).replace(name, meant))
                advice = Advice.MISSPELT
                yield statement, change(LIKELY, splice, advice=advice, subject=name, instead=meant)


def _board_in_view(
    code: Code, calls: list[tuple[ast.stmt, ast.Call]]
) -> Iterator[tuple[ast.stmt, Edit]]:
    for statement, call in calls:
        name = code.text(call.func).rpartition(".")[2]
        if name == "draw_filled_circle" and len(call.args) == 3:
            radius = code.text(call.args[2])
            moved = [code.put(each, f"{code.text(each)} + {radius}") for each in call.args[:2]]
            advice = Advice.CENTER_THE_CIRCLE
            yield statement, change(POSSIBLE, *moved, advice=advice)
            yield from ((statement, each) for each in _colored(code, statement, call))
        if name in ("open_canvas", "Canvas") and all(
            isinstance(each, ast.Constant) for each in call.args[:2]
        ):
            larger = [code.put(each, str(_LARGE_WINDOW)) for each in call.args[:2]]
            advice = Advice.FIT_THE_WINDOW
            yield statement, change(POSSIBLE, *larger, advice=advice)


def _both_ranges(code: Code) -> Iterator[tuple[ast.stmt, Edit]]:
    """Whoever miscounts the rows miscounts the columns in the same way."""
    ranges = {
        each: each.iter.args
        for each in code.statements
        if isinstance(each, ast.For) and isinstance(each.iter, ast.Call)
        if name_called(each.iter) == "range" and len(each.iter.args) in (1, 2)
    }
    for outer, inner in ((a, b) for a in ranges for b in ranges if b in a.body):
        for end, shift in ((-1, "+ 1"), (0, "- 1")):
            bounds = ranges[outer][end], ranges[inner][end]
            splices = [code.put(each, f"{code.text(each)} {shift}") for each in bounds]
            yield outer, change(POSSIBLE, *splices, advice=Advice.COUNT_EVERY_CELL)


def _sides_exchanged(code: Code) -> Iterator[tuple[ast.stmt, Edit]]:
    """A board that is kept by columns everywhere else may have been built by rows."""
    for statement in code.statements:
        nodes = nodes_in(statement) if isinstance(statement, ast.For) else own_nodes(statement)
        sides = [side for node in nodes if (side := _count_in(node))]
        if len(sides) == 2 and code.text(sides[0]) != code.text(sides[1]):
            yield statement, exchange(code, *sides)


def _count_in(node: ast.AST) -> ast.expr | None:
    """Return the n of range(n) or of [0] * n."""
    match node:
        case ast.Call(ast.Name("range"), [*_, count]) | ast.BinOp(ast.List(), ast.Mult(), count):
            return count
    return None


def _closing_first(code: Code, statement: ast.stmt, call: ast.Call) -> Edit:
    close, indent = code.text(call.func).replace("open_", "close_"), code.indent(statement)
    lines = f"{indent}try: {close}(){ADDED}\n{indent}except RuntimeError: pass"
    return change(LIKELY, code.add_line(statement.lineno - 1, lines), advice=Advice.OPEN_ONCE)


def _colored(code: Code, statement: ast.stmt, call: ast.Call) -> Iterator[Edit]:
    """Set the colour from whatever the loop around a circle reads from the board."""
    set_color = code.text(call.func).replace("draw_filled_circle", "set_color")
    for loop in islice(roles.loops_around(code, statement), 1):
        cells = [each for each in nodes_in(loop) if isinstance(each, ast.Subscript)]
        for value in dict.fromkeys([*map(code.text, cells), *sorted(stored_in(loop))]):
            line = f"{code.indent(statement)}{set_color}({RIGHT_STEPS}.color_for({value}))"
            yield change(
                LIKELY, code.add_line(statement.lineno - 1, line), advice=Advice.SET_THE_COLOR
            )


def _other_axis(call: str) -> str:
    owner, dot, name = call.rpartition(".")
    return owner + dot + next(each for each in partners_of(name) if _CLICK.fullmatch(each))


def _whole_numbers(
    code: Code, clicks: list[tuple[ast.stmt, ast.Call]]
) -> Iterator[tuple[ast.stmt, Edit]]:
    splices = [code.put(call, f"int({code.text(call)})") for _, call in clicks]
    divisions = [
        code.put_between(node.left, node.right, "/", "//")
        for node in ast.walk(code.tree)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
    ]
    advice = Advice.MAKE_AN_INDEX_WHOLE
    for statement, _ in clicks[:1]:
        yield statement, change(LIKELY, *splices, advice=advice)
        yield statement, change(LIKELY, *splices, *divisions, advice=advice)


def _numbers_and_text(
    code: Code, calls: list[tuple[ast.stmt, ast.Call]]
) -> Iterator[tuple[ast.stmt, Edit]]:
    asks = [(s, call) for s, call in calls if getattr(call.func, "id", "") == "input"]
    for statement, call in asks:
        if not isinstance(code.parents[call], ast.Call):
            number = code.put(call, f"int({code.text(call)})")
            yield statement, change(LIKELY, number, advice=Advice.MAKE_AN_ANSWER_A_NUMBER)
    if asks:
        splices = [code.put(call, f"int({code.text(call)})") for _, call in asks]
        yield asks[0][0], change(POSSIBLE, *splices, advice=Advice.MAKE_AN_ANSWER_A_NUMBER)
    for statement, call in calls:
        if name_called(call) == "split":
            numbers_in_it = code.put(call, f"list(map(int, {code.text(call)}))")
            yield statement, change(LIKELY, numbers_in_it, advice=Advice.MAKE_AN_ANSWER_A_NUMBER)
        for argument in call.args:
            parts = _summands(argument)
            numbers = [each for each in parts if not isinstance(each, ast.Constant)]
            is_text = any(isinstance(getattr(each, "value", None), str) for each in parts)
            is_message = code.text(call.func) == "draw_string" and argument is call.args[0]
            if numbers and (is_text or is_message):
                splices = [code.put(each, f"str({code.text(each)})") for each in numbers]
                yield statement, change(LIKELY, *splices, advice=Advice.MAKE_A_NUMBER_TEXT)


def _answers_kept_as_text(code: Code) -> Iterator[tuple[ast.stmt, Edit]]:
    """An answer whose digits are tested can be made a number only where it is used."""
    asking = [each for each in code.statements if "input" in roles.own_calls(each)]
    answers = {name for each in asking if isinstance(each, ast.Assign) for name in stored_in(each)}
    for statement in code.statements:
        for node in (statement, *own_nodes(statement)):
            uses = ast.iter_child_nodes(node) if isinstance(node, ast.Return | ast.Compare) else ()
            for name in (
                each for each in uses if isinstance(each, ast.Name) and each.id in answers
            ):
                number = code.put(name, f"int({name.id})")
                yield statement, change(POSSIBLE, number, advice=Advice.MAKE_AN_ANSWER_A_NUMBER)


def _summands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return [*_summands(node.left), node.right]
    return [node]


def _about_a_function(
    code: Code, function: ast.FunctionDef, requirement: Requirement
) -> Iterator[tuple[ast.stmt, Edit]]:
    first, parameters = function.body[0], [each.arg for each in function.args.args]
    if function.name == "handle" and len(parameters) == 2:
        guard = f'if {parameters[1]}.getDescription() != "mouse click": return'
        advice = Advice.HEAR_ONLY_THE_PRESS
        yield (
            first,
            change(
                LIKELY, code.add_line(first.lineno - 1, code.indent(first) + guard), advice=advice
            ),
        )
    if requirement is R1 and not parameters and function.name not in called_in(code.tree):
        line = code.add_line(code.tree.body[-1].end_lineno or 0, f"{function.name}()")
        yield first, change(LIKELY, line, advice=Advice.CALL_THE_FUNCTION, subject=function.name)
