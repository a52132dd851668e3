"""The slips benchmark rests on right designs, and on a player that knows nothing of the grader."""

import sys

import pytest

from tests.helpers import ROOT
from tests.marking.games.variants import submitted

if sys.platform == "win32":
    pytest.skip("The plain player needs a timer that Windows lacks", allow_module_level=True)

from bench import slips
from bench.plain_player import first_fault
from gumdrop.marking.grader import play

DESIGNS = sorted(slips.DESIGNS.glob("*.py"))


def failures(code):
    findings = play(submitted(code)).findings
    return {
        name: each.verdict.value
        for name, each in findings.items()
        if each.verdict.value != "passed"
    }


@pytest.mark.parametrize("design", DESIGNS, ids=lambda path: path.stem)
def test_both_players_find_each_design_right(design, needs_cs1graphics):
    code = slips.without_tags(design)
    assert (first_fault(code), failures(code)) == ("", {})


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("cols * 40, rows * 40", "rows * 40, cols * 40", "start"),
        ("if col > 0 and", "if col > 1 and", "move"),
        ("moved += 1", "moves += 1", "crash"),
        (">= 10", "> 10", "score"),
        ("score < target", "score <= target", "ending"),
    ],
)
def test_the_plain_player_sees_each_kind_of_fault(old, new, fault):
    code = slips.without_tags(slips.DESIGNS / "suggested.py")
    assert first_fault(code.replace(old, new)) == fault


def test_the_plain_player_shares_no_code_with_the_grader():
    for name in "plain_player", "slips":
        assert "gumdrop." not in (ROOT / "bench" / f"{name}.py").read_text("utf-8")
