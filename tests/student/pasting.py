"""Tries every function under a folder as each of the assignment's seven, on the checker's cases.

python pasting.py FOLDER prints those that get through, and last how many were tried. The checker's
own judge decides, but with no worker, whose start would make thousands of tries too slow. A pasted
function keeps all that its module has, which is more than it would in a student's file.
"""

import ast
import copy
import importlib
import os
import signal
import sys
from pathlib import Path
from unittest.mock import Mock


def functions_in(path, module):
    """Yield each as if at the top level: methods, and those inside others, too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.FunctionDef):
            node = copy.deepcopy(node)
            node.decorator_list, node.returns = [], None
            node.args.args = [each for each in node.args.args if each.arg not in ("self", "cls")]
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            names = {**vars(module), "self": Mock(), "cls": Mock()}
            try:
                exec(ast.unparse(node), names)
            except (NameError, SyntaxError):  # it cannot stand outside its class or function
                continue
            yield node.name, names[node.name]


def is_right(function, name):
    from gumdrop.marking.functions.cases import cases_for, is_thin
    from gumdrop.marking.functions.judge import Fault, TriedCase, discrepancies
    from gumdrop.marking.functions.neighborhoods import FOUR_SIDES
    from gumdrop.marking.inside.functions.calls import adapt, try_case
    from gumdrop.marking.model.results import FUNCTIONS

    call = adapt(function, FUNCTIONS[name])
    if call is None:
        return False
    for arguments in [each for each in cases_for(name) if not is_thin(each)]:
        try:
            calls = try_case(Mock(), name, call, copy.deepcopy(arguments))
        except BaseException:
            return False
        found = discrepancies(name, TriedCase(arguments, calls), FOUR_SIDES)
        if any(isinstance(each, Fault) for each in found):
            return False
    return True


def report_in_a_child(label, function, names):
    """It may do anything with our arguments, so it gets a process and a time limit of its own."""
    if child := os.fork():
        os.waitpid(child, 0)
        return
    try:
        report = os.dup(1)
        for stream in 0, 1, 2:
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        signal.alarm(5)
        for name in names:
            if is_right(function, name):
                os.write(report, f"\nright: {label} as {name}\n".encode())
    finally:
        os._exit(0)


def main(folder):
    sys.path[:0] = [str(folder), str(folder / "support")]
    from gumdrop.marking.functions.cases import cases_for
    from gumdrop.marking.model.results import FUNCTIONS

    for name in FUNCTIONS:
        cases_for(name)  # which keeps them, for every child
    is_right(print, "replace")  # and this does its imports
    tried = 0
    for path in sorted(folder.rglob("*.py")):
        if "def " not in path.read_text("utf-8") or path.name == "windows.py":
            continue  # the second can be imported only on Windows, whose calls are all that it has
        parts = path.relative_to(folder).with_suffix("").parts
        module = importlib.import_module(".".join(part for part in parts if part != "support"))
        for name, function in functions_in(path, module):
            report_in_a_child(f"{path.name}: {name}", function, FUNCTIONS)
            tried += 1
    print(f"\ntried: {tried}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
