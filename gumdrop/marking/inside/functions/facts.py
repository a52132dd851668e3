"""What a student's code says about one of its functions, which trying it cannot show."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator

from gumdrop.marking.inside.functions.ignored import IGNORED
from gumdrop.marking.inside.functions.loader import SIZES, Definitions
from gumdrop.marking.model.calls import RANDOM, Facts
from gumdrop.marking.model.syntax import (
    called_in,
    changed_by,
    name_called,
    names_in,
    nodes_in,
    stored_in,
)

_ACROSS = re.compile(r"col(?!ou?r)|width|^[xw]$|_x$|^x_", re.I)
_EQUALITY = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot)


def facts_about(name: str, program: Definitions) -> Facts:
    uses = program.reach([name]) - {name}
    own = [program.definitions[each] for each in {name, *uses} if each in program.definitions]
    nodes = [node for definition in own for node in nodes_in(definition)]
    others = [each for each in program.definitions.values() if each not in own]
    inside = set(nodes)
    everywhere = [node for tree in program.trees for node in nodes_in(tree)]
    elsewhere = [node for node in everywhere if node not in inside]
    changes = {each for definition in own for each in changed_by(definition)}
    set_later = program.unset.union(*map(changed_by, others)) - changes - program.sizes
    local = {node.arg for node in nodes if isinstance(node, ast.arg)}.union(*map(stored_in, own))

    itself = program.definitions.get(name)
    arguments = itself.args.args if isinstance(itself, ast.FunctionDef) else []
    parameters = [each.arg for each in arguments]
    sites = [n for n in everywhere if isinstance(n, ast.Call) and name_called(n) == name]
    sites = [site for site in sites if site not in inside]
    pairs = [parameters[-2:], *([ast.unparse(each) for each in site.args[-2:]] for site in sites)]
    stores = [n for n in nodes if isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store)]
    statements = {node.value for node in everywhere if isinstance(node, ast.Expr)}
    tests = [node.test for node in everywhere if isinstance(node, ast.While | ast.If)]
    products = [n for n in everywhere if isinstance(getattr(n, "op", None), ast.Mult)]
    own_calls = [n for n in everywhere if isinstance(n, ast.Call) and n not in inside]
    passed = [a for n in own_calls if name_called(n) in program.definitions for a in n.args]
    results = {name}.union(
        *(
            stored_in(node)
            for node in everywhere
            if isinstance(node, ast.Assign) and name in called_in(node)
        )
    )
    return Facts(
        name,
        uses=_in_order(uses),
        calls=_in_order(_own_calls(nodes) & program.definitions.keys() - {name}),
        ignored=_in_order(each for each in uses - local if program.value_of(each) is IGNORED),
        unset=_in_order((uses - local) & set_later),
        changes=_in_order(changes - {""}),
        values=_in_order(set(_values(nodes, program))),
        values_elsewhere=_in_order(set(_values(elsewhere, program))),
        other_dealers=_in_order(each.name for each in others if _deals(each, name, program)),
        compares=any(isinstance(node, ast.Compare) for node in nodes),
        has_while=any(isinstance(node, ast.While) for node in nodes),
        stores_in_a_list=bool(stores),
        replaces_its_board=bool(itself and set(parameters) & stored_in(itself)),
        across_first=any(len(pair) == 2 and _ACROSS.search(pair[0]) for pair in pairs),
        file_builds_a_wall=any(map(_makes_room_for_a_wall, everywhere)),
        text_in_cells_elsewhere=any(_puts_text_in_a_cell(node, program) for node in elsewhere),
        columns_first_elsewhere=any(map(_indexes_columns_first, elsewhere)),
        called=bool(sites),
        result_dropped=bool(sites) and statements.issuperset(sites),
        result_tested=any(results & names_in(test) for test in tests if test not in inside),
        result_multiplied=any(results & names_in(n) for n in products if n not in inside),
        result_passed_on=any(results & names_in(argument) for argument in passed),
    )


def _in_order(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(names))


def _own_calls(nodes: Collection[ast.AST]) -> set[str]:
    """Return the names called, but not a method such as the one in text.replace()."""
    calls = [node.func for node in nodes if isinstance(node, ast.Call)]
    return {call.id for call in calls if isinstance(call, ast.Name)}


def _deals(definition: ast.AST, function: str, program: Definitions) -> bool:
    reached = program.reach(called_in(definition)) | names_in(definition)
    fills = any(isinstance(node, ast.Subscript) for node in nodes_in(definition))
    return fills and function not in reached and bool(RANDOM & reached)


def _makes_room_for_a_wall(node: ast.AST) -> bool:
    """Look for such as range(rows + 2), [9] * (cols + 2) or make_board(rows + 2, cols + 2)."""
    lengths = []
    if isinstance(node, ast.Call) and re.search("range|board|grid", name_called(node), re.I):
        lengths = node.args
    elif isinstance(node, ast.BinOp) and isinstance(node.left, ast.List):
        lengths = [node.right]
    for length in map(ast.unparse, lengths):
        if plus_two := re.fullmatch(r"(\w+s|\w*height|\w*width|len\(.*\)) \+ 2", length, re.I):
            size = plus_two[1]
            return size.startswith("len(") or any(each.search(size) for each in SIZES.values())
    return False


def _is_a_cell(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)


def _puts_text_in_a_cell(node: ast.AST, program: Definitions) -> bool:
    """Look for text, or a choice of texts, that is stored in a cell or compared with one."""
    if isinstance(node, ast.Assign) and _is_a_cell(node.targets[0]):
        values = [node.value]
    elif isinstance(node, ast.Compare) and _is_a_cell(node.left):
        values = node.comparators
    else:
        return False
    return any(_is_text(value, program) for value in values)


def _is_text(node: ast.AST, program: Definitions) -> bool:
    if isinstance(node, ast.Call) and name_called(node) == "choice":
        return any(_is_text(each, program) for each in node.args)
    if isinstance(node, ast.List | ast.Tuple):
        return any(_is_text(each, program) for each in node.elts)
    value = program.value_of(node.id) if isinstance(node, ast.Name) else getattr(node, "value", 0)
    if isinstance(value, list | tuple):
        return any(isinstance(each, str) for each in value)
    return isinstance(value, str)


def _indexes_columns_first(node: ast.AST) -> bool:
    if not (isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)):
        return False
    first, second = ast.unparse(node.value.slice), ast.unparse(node.slice)
    if (first, second) == ("c", "r"):
        return True
    return bool(_ACROSS.search(first)) and not _ACROSS.search(second)


def _values(nodes: Iterable[ast.AST], program: Definitions) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], _EQUALITY):
            operands = [node.left, *node.comparators]
            # A test such as len(line) == 0 is not about a cell.
            if any(isinstance(each, ast.Call | ast.BinOp) for each in operands):
                continue
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            operands = [node.value]
        else:
            continue
        for operand in operands:
            if isinstance(operand, ast.Name):
                value = program.value_of(operand.id)
                if operand.id.isupper() or isinstance(value, int | str):
                    yield repr(value)[:40]
            elif isinstance(getattr(operand, "operand", operand), ast.Constant):
                yield ast.unparse(operand)[:40]
