"""Makes the starter from the answer. To write it again:  python -m tests.examples.starter"""

import ast

from gumdrop.marking.model.results import FUNCTIONS
from tests.helpers import ROOT

ANSWER, STARTER = ROOT / "examples/one_file_game.py", ROOT / "examples/starter.py"


def without_bodies(source, names=tuple(FUNCTIONS)):
    lines = source.splitlines(keepends=True)
    for node in reversed(ast.parse(source).body):
        if isinstance(node, ast.FunctionDef) and node.name in names:
            placeholder = f'    raise NotImplementedError("write {node.name}")\n'
            lines[node.body[0].end_lineno : node.end_lineno] = [placeholder]
    return "".join(lines)


def starter():
    return without_bodies(ANSWER.read_text(encoding="utf-8"))


if __name__ == "__main__":
    STARTER.write_text(starter(), encoding="utf-8")
