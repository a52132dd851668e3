"""Supplies what novices leave out, and moves what they put in the wrong place."""

import ast
import re
from collections.abc import Iterator

from gumdrop.marking.mending.changes import LIKELY, POSSIBLE, UNLIKELY, Edit, change
from gumdrop.marking.mending.slips import names_in_reach
from gumdrop.marking.model.code import Code, Splice
from gumdrop.marking.model.findings import Advice
from gumdrop.marking.model.syntax import called_in, own_nodes

_REPEATS = 120  # enough for any region or fall on the boards that are played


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
