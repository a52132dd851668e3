import os
import re
import shutil
import sys
import threading

import pytest

from gumdrop.marking.confining.terms import UNGUARDED
from gumdrop.marking.functions.failures import failure_of, faults_in
from gumdrop.marking.functions.runner import observe
from gumdrop.marking.intake.finding import find_submissions
from tests.helpers import ROOT, run
from tests.marking.functions.samples import PLAIN, RIGHT, WRONG, edited, plus


def having(status, out):
    return re.findall(rf"^  {status} +(\w+)$", out, re.MULTILINE)


def unwrapped(out):
    return " ".join(out.split())


def test_our_own_board_passes_even_when_strict(check):
    status, out = check(ROOT / "board.py", "--strict")
    assert (status, len(having("passed", out))) == (0, 7)
    assert "difference" not in out
    assert "\x1b" not in out
    assert "gumdrop-grade plays the whole game" in out
    assert "40 px" not in out


@pytest.mark.parametrize("name", RIGHT)
def test_every_right_style_passes(check, hand_in, name):
    status, out = check(hand_in(RIGHT[name]))
    assert (status, len(having("passed", out))) == (0, 7), out


@pytest.mark.parametrize("name", WRONG)
def test_one_mistake_fails_one_function(check, hand_in, name):
    function, code, words = WRONG[name]
    status, out = check(hand_in(code))
    assert (status, having("failed", out), len(having("passed", out))) == (1, [function], 6), out
    assert words in unwrapped(out)


def test_a_failure_shows_the_smallest_board_beside_expected_and_actual(check, hand_in):
    _, out = check(hand_in(WRONG["top_row_stays"][1]))
    assert "gravity(board) board expected actual 0 1 0 0 0 1 0 0 0 1 0 0" in unwrapped(out)


def test_allowed_differences_are_noted_and_strict_fails_them(check, hand_in):
    path = hand_in(RIGHT["top_down_gravity"])
    assert check(path)[1].count("Allowed difference") == 2
    status, out = check(path, "--strict")
    assert (status, having("failed", out)) == (1, ["spread", "gravity"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_files_as_windows_saves_them(check, hand_in, encoding):
    text = f"# Jos\xe9\u2019s game\nNAME = 'Jos\xe9'\n{PLAIN}".replace("\n", "\r\n")
    assert check(hand_in(text.encode(encoding)))[0] == 0


def test_an_absent_function_is_not_wrong_and_can_be_mapped(check, hand_in):
    path = hand_in(edited("def spread", "def mark_region", "def gravity", "def applyGravity"))
    status, out = check(path)
    assert (status, having("not found", out)) == (0, ["spread", "gravity"])
    assert "--as spread=mark_region" in out
    assert "--as gravity=applyGravity" in out
    assert having("not found", check(path, "--as", "spread=mark_region")[1]) == ["gravity"]


def test_a_function_cut_differently_is_not_wrong(check, hand_in):
    status, out = check(hand_in(edited("spread(board, num)", "spread(board, row, col, num)")))
    assert (status, having("not checked", out)) == (0, ["spread"])


def test_a_file_with_none_of_them_is_no_pass(check, hand_in):
    status, out = check(hand_in("print('hello')"))
    assert (status, len(having("not found", out))) == (1, 7)


@pytest.mark.parametrize("where", ["game.py", "logic.py"])
def test_a_syntax_error_is_one_failure_with_its_line(check, hand_in, where):
    files = {
        "game.py": "from logic import *",
        where: edited("def replace(board):", "def replace(board)"),
    }
    status, out = check(hand_in(files))
    assert status == 1
    assert f"{where}, line 38: def replace(board)" in out


def test_a_function_that_calls_a_wrong_one_is_not_blamed(check, hand_in):
    code = WRONG["shared_rows"][1] + (
        "def replace(board):\n"
        "    new = make_empty_board(len(board), len(board[0]))\n"
        "    for r, row in enumerate(board):\n"
        "        for c, value in enumerate(row): new[r][c] = max(value, 0)\n"
        "    board[:] = new\n"
    )
    _, out = check(hand_in(code))
    assert (having("failed", out), having("not checked", out)) == (
        ["make_empty_board"],
        ["replace"],
    )


def test_a_crash_in_a_shared_helper_is_one_failure(check, hand_in):
    code = edited("len(board[0])", "width(board)") + "def width(board): return len(bored[0])\n"
    _, out = check(hand_in(code))
    assert (len(having("failed", out)), len(having("not checked", out))) == (1, 3)


@pytest.mark.parametrize("statement", ["from logic import *", "import logic"])
def test_sibling_modules_load_without_starting_their_game(check, hand_in, statement):
    files = {
        "game.py": f"{statement}\ninput()",
        "logic.py": "from rules.sizes import KINDS\n"
        + edited("1, 4)", "1, KINDS)")
        + "input()\nexit()",
        "rules/sizes.py": "KINDS = 4\nwhile True: pass",
    }
    status, out = check(hand_in(files))
    assert (status, len(having("passed", out))) == (0, 7)


def test_our_board_py_never_stands_in_for_a_missing_one(check, hand_in):
    status, out = check(hand_in("from board import *"))
    assert (status, having("passed", out)) == (1, [])
    assert "No module named 'board'" in out


def test_a_students_board_and_random_never_replace_ours(hand_in):
    wrong = WRONG["threshold"][1]
    files = {"game.py": "from board import *", "board.py": wrong, "random.py": "raise SystemExit"}
    folder = hand_in({**files, "csv.py": "raise SystemExit"}).parent
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = run("-m", "gumdrop.check", "game.py", cwd=folder, env=environment)
    assert (done.returncode, having("failed", done.stdout)) == (1, ["calc_points"])


def test_submissions_run_in_a_scratch_folder_and_are_never_changed(check, hand_in):
    code = plus("open(__file__, 'w').close()\nopen('scores.txt', 'w').close()")
    path = hand_in(code)
    assert check(path)[0] == 0
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], code)


def test_a_hang_that_freezes_python_costs_one_function(check, hand_in):
    code = edited("return emptied", "import itertools; return sum(itertools.repeat(0))")
    _, out = check(hand_in(code), "--timeout", 1)
    assert (having("failed", out), len(having("passed", out))) == (["replace"], 6)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is known to enforce the limit")
def test_memory_is_limited(check, hand_in):
    _, out = check(hand_in(edited("return emptied", "return len(bytes(2**31))")))
    assert having("failed", out) == ["replace"]
    assert "MemoryError" in out


@pytest.mark.parametrize(
    "mangling",
    ["board.clear()", "board[0] = None", "board.append(board)", "board[0][0] = float('nan')"],
)
def test_a_mangled_board_is_the_students_failure_not_the_checkers(check, hand_in, mangling):
    names = ["fill_board", "has_identical_neighbor", "spread", "replace", "gravity"]
    code = "".join(f"def {name}(board, *rest):\n    {mangling}\n    return 0\n" for name in names)
    assert having("failed", check(hand_in(code))[1]) == names


def test_an_edited_board_py_changes_no_verdict(hand_in, tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "gumdrop", project / "gumdrop")
    (project / "board.py").write_text(WRONG["threshold"][1])
    assert run("-m", "gumdrop.check", hand_in(PLAIN), cwd=project).returncode == 0
    assert having("failed", run("-m", "gumdrop.check", "board.py", cwd=project).stdout) == [
        "calc_points"
    ]


def test_other_spellings_of_a_name_need_no_flag(check, hand_in):
    code = edited(
        *("has_identical_neighbor", "hasIdenticalNeighbours", "make_empty_board", "MakeEmptyBoard"),
        *("calc_points", "calculate_points", "fill_board", "fillboard"),
    )
    assert len(having("passed", check(hand_in(code))[1])) == 7


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is known to enforce the limit")
@pytest.mark.parametrize(
    "hog", ["big = []\nfor n in range(10**9): big.append(bytes(10**7))", "big = [0] * 10**10"]
)
def test_a_memory_hog_at_top_level_costs_only_its_statement(check, hand_in, hog):
    status, out = check(hand_in(f"{hog}\n{PLAIN}"))
    assert (status, len(having("passed", out))) == (0, 7)
    assert "ran out of memory" in out


@pytest.mark.parametrize(
    ("code", "untrue"),
    [
        (
            edited("return True", "return False", "    return False\n\n", "    return 1\n\n"),
            "wraps",
        ),
        (edited("return emptied", "return [][emptied]"), "edge"),
        (edited("if line[c] == -1", "if line[c] == -1 and c < 0"), "loop variable"),
        (edited("moved = 0", "return 0"), "copy"),
        (
            edited("return numreplaced * 50", "return 7 if numreplaced == 5 else numreplaced * 50"),
            "threshold",
        ),
        (edited("return numreplaced * 10\n", "return calc_points(numreplaced)\n"), "Mark a cell"),
        (edited("    return board\n", "    return [board[0] for row in board]\n"), "* rows"),
    ],
)
def test_a_hint_names_no_cause_that_the_file_lacks(check, hand_in, code, untrue):
    _, out = check(hand_in(code))
    assert len(having("failed", out)) == 1
    assert untrue not in unwrapped(out)


def test_one_board_can_be_tried_and_judged_alone(hand_in):
    (submission,) = find_submissions(hand_in(WRONG["copies_pieces"][1]))
    seen = observe(
        submission, UNGUARDED, {}, 3, threading.Event(), {"gravity": [[[[2, 1], [0, 3]]]]}
    )
    attempt = seen.attempts["gravity"]
    failure = failure_of("gravity", attempt, faults_in("gravity", attempt))
    assert (failure.comparison.expected, failure.comparison.actual) == ("0 1\n2 3", "2 1\n2 3")
    assert "copied" in failure.hint
