import ast
import re

import pytest

from tests.examples.stages import OUTLINE, at_step, functions_in
from tests.examples.starter import ANSWER, STARTER, starter
from tests.helpers import ROOT


def test_the_starter_is_the_answer_less_seven_bodies():
    assert STARTER.read_text(encoding="utf-8") == starter()
    assert starter().count("raise NotImplementedError") == 7


def test_the_answer_needs_only_the_librarys_public_names():
    source = ANSWER.read_text(encoding="utf-8")
    assert re.findall(r"^(?:from|import) (\w+)", source, re.MULTILINE) == [
        "random",
        "time",
        "cs1graphics",
    ]
    attributes = [node.attr for node in ast.walk(ast.parse(source)) if hasattr(node, "attr")]
    assert not [name for name in attributes if name.startswith("_")]


def test_the_outline_asks_for_the_starters_seven_functions():
    starters = functions_in(starter()).values()
    seven = [each for each in starters if "NotImplementedError" in each]
    assert list(functions_in(OUTLINE.read_text("utf-8")).values())[:7] == seven


@pytest.mark.parametrize("path", [ANSWER, STARTER, OUTLINE, ROOT / "examples/tic_tac_toe.py"])
def test_what_a_student_starts_from_is_first_term_python(path):
    source = path.read_text("utf-8")
    later = ast.comprehension | ast.Lambda | ast.IfExp | ast.NamedExpr | ast.AnnAssign
    assert [node for node in ast.walk(ast.parse(source)) if isinstance(node, later)] == []
    assert "noqa" not in source


def test_the_answer_prints_a_board_in_aligned_columns(capsys):
    names = {"Board": list}
    exec(functions_in(ANSWER.read_text("utf-8"))["print_board"], names)
    names["print_board"]([[1, -1], [-1, 0]])
    assert capsys.readouterr().out == "  1 -1\n -1  0\n"


def test_the_code_in_the_guide_is_that_of_the_steps_which_are_graded():
    page = (ROOT / "docs/learning.md").read_text("utf-8")
    blocks = re.findall(r"^## (\d)\.(?:(?!^## ).)*?```python\n(.*?)```", page, re.M | re.S)
    assert [step for step, _ in blocks] == ["1", "3", "4"]  # the others are about an age and a cake
    lines = [line.strip() for line in at_step(3).splitlines()]
    assert [line for line in blocks[1][1].splitlines() if line not in lines] == []


def test_the_wrapper_uses_only_the_librarys_public_names():
    tree = ast.parse((ROOT / "simplegraphics.py").read_text("utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            assert not node.name.startswith("_")
        if isinstance(node, ast.Attribute) and re.fullmatch("_[a-z].*", node.attr):
            assert ast.unparse(node.value) == "self"


@pytest.mark.parametrize("path", [ANSWER, ROOT / "board.py", ROOT / "gumdrop_gatherer.py"])
def test_what_a_student_reads_stays_short(path):
    assert len(path.read_text(encoding="utf-8").splitlines()) <= (260 if path == ANSWER else 180)
