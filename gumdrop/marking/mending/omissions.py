"""Supplies what novices leave out, and moves what they put in the wrong place."""

import ast
import difflib
import re
import sys
from collections.abc import Iterator
from itertools import islice

from gumdrop.marking.mending.changes import LIKELY, POSSIBLE, UNLIKELY, Edit, change
from gumdrop.marking.mending.slips import names_in_reach, partners_of
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, Splice
from gumdrop.marking.model.findings import Advice
from gumdrop.marking.model.requirements import R1, R3, Requirement
from gumdrop.marking.model.source import ADDED, RIGHT_STEPS
from gumdrop.marking.model.syntax import called_in, name_called, nodes_in, own_nodes, stored_in
from gumdrop.marking.model.transcript import Crash

_REPEATS = 120  # enough for any region or fall on the boards that are played
_CLICK = re.compile(r"get_last_click_[xy]|get[XY]")
_LARGE_WINDOW = 1000


def omissions_at(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    own = {function.name for function in code.functions}
    is_simple = isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign)
    if is_simple and called_in(statement) & own:
        lines = f"for _ in range({_REPEATS}): {code.text(statement)}"
        advice = Advice.REPEAT_THE_CALL
        yield change(LIKELY, code.put(statement, lines), advice=advice)
    if isinstance(statement, ast.For) and code.function_of(statement):
        yield from _repeated_loop(code, statement)
    if not isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
        yield from _missing_calls(code, statement)
        yield from _misplaced(code, statement)
    if is_simple or isinstance(statement, ast.Return):
        yield change(UNLIKELY, code.put(statement, "pass"), advice=Advice.DELETE_THE_LINE)
    yield from _shared_rows(code, statement)


def _repeated_loop(code: Code, loop: ast.For) -> Iterator[Edit]:
    function = code.function_of(loop)
    if function and loop in function.body:
        repeated = f"list({code.text(loop.iter)}) * {_REPEATS}"
        advice = Advice.REPEAT_THE_LOOP
        yield change(POSSIBLE, code.put(loop.iter, repeated), advice=advice)


def _missing_calls(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    """Call one of its own functions after this statement, as it is called elsewhere if it is."""
    if not called_in(statement) or isinstance(statement, ast.Return):
        return
    names, here = names_in_reach(code, statement), code.function_of(statement)
    others = {function.name for function in code.functions if function is not here}
    calls_its_steps = here is None or bool(called_in(here) & others)
    for function in code.functions:
        known = code.calls.get(function.name, [])
        parameters = [each.arg for each in function.args.args]
        if function is here or not (known or set(parameters) <= set(names)):
            continue
        call = known[0] if known else f"{function.name}({', '.join(parameters)})"
        if "\n" in call or called_in(function) & {"input", "wait_for_click", "open_canvas"}:
            continue
        for start in ("",) if known else ("", f"for _ in range({_REPEATS}): "):
            line = code.add_line(statement.end_lineno or 0, code.indent(statement) + start + call)
            rank = LIKELY if calls_its_steps and not known else UNLIKELY
            yield change(rank, line, advice=Advice.ADD_A_CALL, subject=function.name)


def _misplaced(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    parent = code.parents[statement]
    blocks = (getattr(parent, name, []) for name in ("body", "orelse"))
    block = next((each for each in blocks if statement in each), [statement])
    at, lines, indent = block.index(statement), code.lines(statement), code.indent(statement)

    def indented(new: str) -> Splice:
        return lines._replace(text=re.sub(rf"(?m)^{indent}", new, lines.text))

    if at and at == len(block) - 1 and isinstance(parent, ast.For | ast.While | ast.If):
        yield change(POSSIBLE, indented(code.indent(parent)), advice=Advice.INDENT_LESS)
    if not at:
        return
    earlier = block[at - 1]
    if isinstance(earlier, ast.For | ast.While | ast.If):
        deeper = indented(code.indent(earlier.body[-1]))
        yield change(UNLIKELY, deeper, advice=Advice.INDENT_MORE)
    if not isinstance(earlier, ast.FunctionDef | ast.ClassDef):
        above = code.lines(earlier)
        advice = Advice.EXCHANGE_STEPS
        yield change(
            UNLIKELY,
            above._replace(text=lines.text),
            lines._replace(text=above.text),
            advice=advice,
        )


def _shared_rows(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    advice = Advice.MAKE_EACH_ROW
    for node in own_nodes(statement):
        if (
            isinstance(node, ast.BinOp)
            and isinstance(node.left, ast.List)
            and len(node.left.elts) == 1
        ):
            row, count = code.text(node.left.elts[0]), code.text(node.right)
            yield change(
                LIKELY, code.put(node, f"[list({row}) for _ in range({count})]"), advice=advice
            )
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "append":
            for added in node.args:
                if isinstance(added, ast.Name):
                    yield change(POSSIBLE, code.put(added, f"list({added.id})"), advice=advice)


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
