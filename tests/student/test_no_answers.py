"""Nothing in the kit can be handed in as the game, or as one of its functions."""

import os
import re
import shutil

import pytest

from tests.helpers import ROOT, run
from tests.student.kits import bare_environment


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each function is tried in a fork")
def test_every_function_is_tried_as_each_of_the_seven(kit, tmp_path):
    shutil.copy(ROOT / "board.py", kit.folder / "game_planted.py")  # which shows that it can tell
    (tmp_path / "scratch").mkdir()
    more = {"python": kit.python, "cwd": tmp_path / "scratch", "env": bare_environment()}
    done = run(ROOT / "tests/student/pasting.py", kit.folder, **more)
    assert int(done.stdout.rpartition("tried: ")[2] or 0) > 1000, done.stderr
    found = re.findall("(?m)^right: (.*)", done.stdout)
    planted = [line for line in found if line.startswith("game_planted.py")]
    assert len({line.split()[-1] for line in planted}) == 7
    assert [line for line in found if line not in planted] == []


def test_the_checker_passes_nothing_in_any_file_that_names_a_function(kit):
    seven = "make_empty_board|fill_board|has_identical_neighbor|spread|replace|gravity|calc_points"
    pattern = re.compile(rf"def ({seven})\(")
    naming = [path for path in kit.folder.rglob("*.py") if pattern.search(path.read_text("utf-8"))]
    assert sorted(path.name for path in naming) == ["outline.py", "tic_tac_toe.py"]
    for path in naming:
        passed = re.findall(r"passed +(\w+)", run("-m", "gumdrop.check", path).stdout)
        assert set(passed) <= ({"make_empty_board"} if path.name == "tic_tac_toe.py" else set())


def test_it_has_no_answer_level_other_game_or_review_page(kit):
    names = {part for path in kit.folder.rglob("*") for part in path.relative_to(kit.folder).parts}
    ours = {"board.py", "gumdrop_gatherer.py", "one_file_game.py", "starter.py"}
    assert not names & {*ours, "games", "app", "review", "templates", "record", "gradebooks"}
    assert not re.search(r"def \w+\(|spread\(board", kit.read("guide.html"))
