"""What a piece of a student's code does, going by its calls and its shape and not by its names."""

import ast
import re
from collections.abc import Collection, Iterator

from gumdrop.marking.model.code import Code
from gumdrop.marking.model.rules import Rules
from gumdrop.marking.model.syntax import called_in, name_called, nodes_in, own_nodes, statements_in
from gumdrop.marking.model.transcript import VARIABLE, Game

CHANCE = {"randint", "randrange", "choice", "choices", "random", "shuffle"}
WAITS = {"wait", "wait_for_click", "close_canvas_after_click", "startEventHandling"}
OPENS_A_WINDOW = {"open_canvas", "Canvas"}
DRAWS_A_PIECE = {
    "draw_filled_circle", "draw_circle", "draw_filled_oval", "draw_oval", "Circle", "Ellipse",
}  # fmt: skip
DRAWS_A_BOX = {"draw_filled_rect", "draw_rect", "Rectangle", "Square"}
READS_A_CLICK = {"get_last_click_x", "get_last_click_y", "getX", "getY"}
_EXITS = {"exit", "quit", "close_canvas", "close_canvas_after_click", "close"}
_CHANGES_A_LIST = {"append", "insert", "pop", "remove", "sort", "reverse"}


def reached_from(code: Code, node: ast.AST) -> set[str]:
    """Return all that it calls, itself or through the program's own functions."""
    reached, before = called_in(node), 0
    while len(reached) > before:
        before = len(reached)
        reached = reached.union(*(called_in(f) for f in code.functions if f.name in reached))
    return reached


def waits(code: Code, node: ast.AST) -> bool:
    return bool(reached_from(code, node) & WAITS)


def deals(code: Code, node: ast.AST) -> bool:
    return bool(reached_from(code, node) & CHANCE)


def returns_something(function: ast.FunctionDef) -> bool:
    return any(isinstance(each, ast.Return) and each.value for each in nodes_in(function))


def writes_to_a_list(node: ast.AST) -> bool:
    stores = (each for each in nodes_in(node) if isinstance(each, ast.Subscript))
    is_stored = any(not isinstance(each.ctx, ast.Load) for each in stores)
    return is_stored or bool(called_in(node) & _CHANGES_A_LIST)


def shifts_cells(node: ast.AST) -> bool:
    """Return whether it puts in one place of a list what it has read from a list."""
    assignments = [each for each in nodes_in(node) if isinstance(each, ast.Assign)]
    readings = [each for each in assignments if isinstance(each.value, ast.Subscript)]
    carried = {getattr(each.targets[0], "id", None) for each in readings} - {None}
    keeps_a_stack = called_in(node) >= {"append", "pop"}
    return any(
        isinstance(each.value, ast.Subscript | ast.Tuple)
        or (keeps_a_stack and "pop" in called_in(each))
        or ast.unparse(each.value).startswith(
            f"{ast.unparse(each.targets[0]).partition('[')[0]}.pop("
        )
        or getattr(each.value, "id", None) in carried
        for each in assignments
        if any(isinstance(part, ast.Subscript) for part in nodes_in(each.targets[0]))
    )


def may_change_a_board(code: Code, node: ast.AST) -> bool:
    reached = reached_from(code, node)
    bodies = [node, *(each for each in code.functions if each.name in reached)]
    return any(map(writes_to_a_list, bodies)) or bool(reached & (CHANCE | {"setFillColor"}))


def has_the_rates(node: ast.AST, rules: Rules) -> bool:
    """Return whether it has what a gumdrop earns in the larger regions."""
    numbers = {each.value for each in nodes_in(node) if isinstance(each, ast.Constant)}
    return all(rate in numbers for _, rate in rules.tiers[1:] or rules.tiers)


def own_calls(statement: ast.stmt) -> set[str]:
    return {name_called(node) for node in own_nodes(statement) if isinstance(node, ast.Call)}


def loops_around(code: Code, statement: ast.stmt) -> Iterator[ast.For | ast.While]:
    """Yield the loops of its own function that it is in, or is, from the inside out."""
    outer: ast.AST | None = statement
    while outer and not isinstance(outer, ast.FunctionDef):
        if isinstance(outer, ast.For | ast.While):
            yield outer
        outer = code.parents.get(outer)


def click_loops(code: Code) -> list[ast.For | ast.While]:
    """Return the loops that wait for clicks. Those that have a move in them come first."""
    loops = [each for each in code.statements if isinstance(each, ast.For | ast.While)]
    return sorted(
        (each for each in loops if waits(code, each)), key=lambda each: not deals(code, each)
    )


def ways_out_of(code: Code, loop: ast.For | ast.While) -> Iterator[ast.stmt]:
    for each in statements_in(loop):
        is_its_break = isinstance(each, ast.Break) and next(loops_around(code, each)) is loop
        exits = isinstance(each, ast.Expr) and reached_from(code, each) & _EXITS
        if is_its_break or exits or isinstance(each, ast.Return | ast.Raise):
            assert isinstance(each, ast.stmt)
            yield each


def step_around(code: Code, statement: ast.stmt) -> ast.stmt:
    """Return the outermost loop that it is in within one move, or else the statement itself."""
    loops = [loop for loop in loops_around(code, statement) if not waits(code, loop)]
    return loops[-1] if loops else statement


def names_holding(number: int, game: Game) -> set[str]:
    """Return the variables that held a number before the first move."""
    labels = [label for label, held in game.numbers.items() if held == (number,)]
    return {label.rpartition(".")[2] for label in labels if label.startswith(VARIABLE)}


def comparisons_with(code: Code, names: Collection[str]) -> Iterator[tuple[ast.stmt, ast.expr]]:
    """Yield all that is compared with those variables, each with its statement."""
    names = _with_parameters(code, names)
    for statement in code.statements:
        for node in own_nodes(statement):
            sides = _sides_of(node)
            others = [side for side in sides if not _mentions(code, side, names)]
            if len(others) < len(sides):
                yield from ((statement, side) for side in others)


def _sides_of(node: ast.AST) -> list[ast.expr]:
    """Return what a test compares. That is a and b in "a - b > 0" too."""
    if not isinstance(node, ast.Compare):
        return []
    if isinstance(node.left, ast.BinOp) and isinstance(node.left.op, ast.Sub):
        return [node.left.left, node.left.right, *node.comparators]
    return [node.left, *node.comparators]


def _with_parameters(code: Code, names: Collection[str]) -> set[str]:
    """Add to some variables the parameters that they are passed as."""
    found, own = set(names), {each.name: each.args.args for each in code.functions}
    for call in nodes_in(code.tree):
        if isinstance(call, ast.Call):
            parameters = own.get(name_called(call), [])
            for parameter, argument in zip(parameters[::-1], call.args[::-1], strict=False):
                if _mentions(code, argument, names):
                    found.add(parameter.arg)
    return found


def _mentions(code: Code, node: ast.expr, names: Collection[str]) -> bool:
    return any(word in names for word in re.findall(r"\w+", code.text(node)))
