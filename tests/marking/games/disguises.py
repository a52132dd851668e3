"""The same game with other words and other names, which must earn the same verdicts."""

import ast
import codecs
import re

# Each of these once swayed a verdict, and none says what the game did.
LOADED_WORDS = "Combo bonus! Boom! Game over."

SHOW_TEXT = {"print", "draw_string", "Text", "setMessage"}
ASK = {"input", "readline"}
A_BUTTON = re.compile(r"(?i)start|play|begin|continue")  # words may answer a prompt
A_WORD = re.compile(r"\{[^}]*\}|%[-\d.]*\w|\x1b\[[\d;]*\w|([A-Za-z]+)")  # and not a placeholder


def disguised(code):
    try:
        tree = ast.parse(code)
    except SyntaxError:
        return code
    reword(tree)
    rename(tree)
    return ast.unparse(ast.fix_missing_locations(tree))


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", ""))


def calls_in(node, names):
    return [each for each in ast.walk(node) if isinstance(each, ast.Call) and called(each) in names]


def reword(tree):
    prompts = set(prints_that_ask(tree))
    for call in calls_in(tree, SHOW_TEXT):
        if call in prompts or not call.args:
            continue
        is_printed = called(call) == "print"
        for argument in call.args if is_printed else call.args[:1]:
            for text in texts_in(argument):
                if is_printed or not A_BUTTON.search(text.value):
                    text.value = A_WORD.sub(scrambled, text.value)
        if is_printed and not call.keywords:
            call.args.insert(0, ast.Constant(f"{LOADED_WORDS}\n"))


def scrambled(found):
    return codecs.encode(found[1], "rot13") if found[1] else found[0]


def prints_that_ask(tree):
    """Yield the prints that are part of a statement that asks, or lead straight to one."""
    for node in ast.walk(tree):
        body, leads_to_a_question = getattr(node, "body", None), False
        for statement in reversed(body if isinstance(body, list) else []):
            prints = calls_in(statement, {"print"})
            is_compound = hasattr(statement, "body")
            if calls_in(statement, ASK):
                leads_to_a_question = True
            elif is_compound or not prints:
                leads_to_a_question = False
            if leads_to_a_question and not is_compound:
                yield from prints


def texts_in(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    elif isinstance(node, ast.JoinedStr):
        yield from (each for each in node.values if isinstance(each, ast.Constant))
    elif isinstance(node, ast.BinOp):
        yield from (*texts_in(node.left), *texts_in(node.right))
    elif isinstance(node, ast.Call) and called(node) == "format":
        yield from texts_in(node.func.value)


def rename(tree):
    nodes = list(ast.walk(tree))
    stores = [each for each in nodes if isinstance(getattr(each, "ctx", None), ast.Store)]
    in_classes = [
        target.id
        for each in nodes
        if isinstance(each, ast.ClassDef)
        for statement in each.body
        if isinstance(statement, ast.Assign | ast.AnnAssign)
        for target in ast.walk(statement)
        if isinstance(target, ast.Name) and target in stores
    ]
    attributes = {*in_classes, *(each.attr for each in stores if isinstance(each, ast.Attribute))}
    variables = {each.id for each in stores if isinstance(each, ast.Name)}
    variables |= {each.arg for each in nodes if isinstance(each, ast.arg)}
    own = {each.name for each in nodes if isinstance(each, ast.FunctionDef | ast.ClassDef)}
    imported = {each.asname or each.name for each in nodes if isinstance(each, ast.alias)}
    of_others = {*own, *imported, *dir(list), *dir(dict), "stdout"}
    new = {
        name: f"v{number}q"
        for number, name in enumerate(sorted(variables | attributes))
        if name not in of_others and not name.startswith("__")
    }
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in variables:
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.Attribute) and node.attr in attributes:
            node.attr = new.get(node.attr, node.attr)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
        elif isinstance(node, ast.Call) and called(node) in own | {"__init__"}:
            for keyword in node.keywords:
                keyword.arg = new.get(keyword.arg, keyword.arg)
