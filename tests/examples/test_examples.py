import ast
import re

import pytest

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


@pytest.mark.parametrize("path", [ANSWER, ROOT / "board.py", ROOT / "gumdrop_gatherer.py"])
def test_what_a_student_reads_stays_short(path):
    assert len(path.read_text(encoding="utf-8").splitlines()) <= (260 if path == ANSWER else 180)
