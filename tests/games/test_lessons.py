"""--mine and --step, in text mode."""

import re
import shutil
from unittest.mock import patch

import pytest

from gumdrop.marking.functions import live
from tests.examples.starter import ANSWER, STARTER, without_bodies
from tests.helpers import edit, final_scores, grid, play, printed_boards, run
from tests.test_changing import PLAIN_BOARD

PICTURE = "2342 3114 4113 2134"  # five 1s, at (1, 1) among others


@pytest.fixture
def mine(tmp_path):
    return shutil.copy(ANSWER, tmp_path / "mine.py")


@pytest.fixture
def lesson(board_file):
    def output(*flags, typed="1 1\n"):
        board = ("--board", board_file(PICTURE), "--target", 9000, "--seed", 1)
        done = play(*board, *flags, typed=typed)
        assert done.stderr == ""
        return done.stdout

    return output


def marked_cells(out):
    board = printed_boards(out)[-1]
    return {(r, c) for r, row in enumerate(board) for c, x in enumerate(row) if "[" in str(x)}


def test_right_functions_play_and_touch_no_save_or_best(mine, data_dir):
    flags = ("--mine", mine, "--rows", 1, "--cols", 2, "--target", 40)
    out = play(*flags, typed="0 0\n0 0\n").stdout
    assert "All seven functions are yours." in out
    assert "You win!" in out
    assert "stopped" not in out
    assert not data_dir.exists()


def test_it_is_their_function_that_runs(mine, lesson):
    edit(mine, "random.randint(1, 4)", "3 if board[-1] == [2, 3, 3, 4] else random.randint(1, 4)")
    out = lesson("--mine", mine)
    assert printed_boards(out)[-1] == grid("2332 3334 4343 2334")


def test_differences_that_the_assignment_allows_are_not_flagged(mine, lesson):
    mine.write_text(PLAIN_BOARD)
    out = lesson("--mine", mine)
    assert "All seven functions are yours." in out
    assert final_scores(out) == [250]


def test_ours_stand_in_for_those_not_yet_written(mine, lesson):
    mine.write_text(without_bodies(mine.read_text(), ("spread", "gravity")))
    out = lesson("--mine", mine)
    assert "Not written yet, so ours stand in: spread, gravity." in out
    assert final_scores(out) == [250]
    assert final_scores(lesson("--mine", STARTER)) == [250]


def test_a_wrong_board_stops_play_and_marks_the_cells(mine, lesson):
    loop = "emptied = 0\n    for row in range(len(board)"
    edit(mine, loop, f"{loop} - 1")
    out = lesson("--mine", mine)
    assert "Play has stopped in replace:" in out
    assert "board[3][1] is -1, and should be 0." in out
    assert marked_cells(out) == {(3, 1)}
    assert final_scores(out) == [0]


def test_a_wrong_answer_gets_the_checkers_hint(mine, lesson):
    edit(mine, "numreplaced >= 5", "numreplaced > 5")
    out = lesson("--mine", mine)
    assert "calc_points(5) gave 50, and should give 250." in out
    assert "10 or more earn 100 each" in out


def test_a_fault_that_this_move_does_not_meet_stops_nothing(mine, lesson):
    edit(mine, "numreplaced >= 10", "numreplaced > 10")
    assert final_scores(lesson("--mine", mine)) == [250]


def test_a_crash_shows_their_line_and_none_of_ours(mine, lesson):
    edit(mine, "moved += 1", "moves += 1")
    out = lesson("--mine", mine)
    assert re.search(r"mine.py, line \d+.*moves \+= 1", out)
    assert set(re.findall(r"\w+\.py", out)) == {"mine.py"}


def test_an_endless_loop_is_stopped_and_named(mine, lesson, monkeypatch):
    monkeypatch.setattr(live, "SECONDS", 1.5)
    edit(mine, "    moved = 0\n", "    moved = 0\n    while moved == 0:\n        pass\n")
    out = lesson("--mine", mine)
    assert "Play has stopped in gravity:" in out
    assert "loop" in out


def test_enter_loads_the_edited_file_and_retries_the_move(mine, lesson):
    right = mine.read_text()
    edit(mine, "numreplaced * 50", "numreplaced * 5")
    steps = [(mine.read_text(), "1 1"), ("def broken(:", ""), (right, ""), (right, "q")]

    def answer(prompt):
        source, line = steps.pop(0)
        mine.write_text(source)
        return line

    with patch("builtins.input", answer):
        out = lesson("--mine", mine)
    assert out.index("gave 25") < out.index("line 1") < out.index("+250 points")
    assert final_scores(out) == [250]
    assert "Clicks: 1\n" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--mine", "nowhere.py"), "nowhere.py"),
        (("--mine", "README.md"), "needs a Python file"),
        (("--mine", ANSWER, "--items"), "leave out --items"),
        (("--step", "--resume"), "leave out --resume"),
    ],
)
def test_what_cannot_be_taught_is_refused_before_any_question(flags, cause):
    done = play(*flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize("flags", [(), ("--mine", ANSWER)], ids=["ours", "theirs"])
def test_each_key_makes_one_call(lesson, flags):
    calls = [
        "has_identical_neighbor(board, 1, 1) returned True",
        *(f"spread(board, 1) returned {count}" for count in (2, 2, 0)),
        "replace(board) returned 5",
        "calc_points(5) returned 250",
        *(f"gravity(board) returned {count}" for count in (2, 2, 1, 0)),
        "fill_board(board)",
    ]
    for keys in 0, 3, 10:
        out = lesson("--step", *flags, typed="1 1\n" + "\n" * keys)
        assert re.findall(r"^\w+\(.*", out, re.MULTILINE) == calls[: keys + 1]
        assert final_scores(out) == [250 if keys == 10 else 0]


def test_a_step_marks_the_cells_that_its_call_changed(lesson):
    assert marked_cells(lesson("--step", typed="1 1\n\n")) == {(1, 2), (2, 1)}


def test_what_they_print_shows_even_if_it_never_ends(mine, lesson, monkeypatch):
    monkeypatch.setattr(live, "SECONDS", 1.5)
    edit(mine, "    emptied = 0\n", "    emptied = 0\n    print('DEBUG', board[3])\n")
    edit(mine, "    moved = 0\n", "    moved = 0\n    while board[3][1] == 0: print('again')\n")
    out = lesson("--mine", mine)
    assert out.count("DEBUG [2, -1, 3, 4]\n") == 1
    assert 100 < out.count("again\n") < 1000
    assert out.index("... and more") < out.index("Play has stopped in gravity")


def test_a_replace_with_no_count_is_a_mistake_only_if_its_own_file_needs_one(mine, lesson):
    edit(mine, "    return emptied\n", "")
    assert "Return how many cells it emptied." in lesson("--mine", mine)
    checked = run("-m", "gumdrop.check", mine)
    assert (checked.returncode, "It returns None" in checked.stdout) == (0, True)
    edit(mine, "removed = replace(board)", "removed = sum(board, []).count(-1); replace(board)")
    assert final_scores(lesson("--mine", mine)) == [250]


def test_a_leftover_placeholder_and_another_name_are_told_apart(mine, lesson):
    edit(mine, "    emptied = 0\n", "    raise NotImplementedError('write')\n    emptied = 0\n")
    mine.write_text(mine.read_text().replace("gravity", "drop_down"))
    out = lesson("--mine", mine)
    assert "Not found by name, so ours stand in: gravity." in out
    assert "Delete it once the function is written." in out


DIAGONAL_SPREAD = """
def spread(board, num):
    ring = set()
    for row, line in enumerate(board):
        for col, value in enumerate(line):
            near = [each[max(col - 1, 0) : col + 2] for each in board[max(row - 1, 0) : row + 2]]
            if value == num and -1 in sum(near, []):
                ring.add((row, col))
    for row, col in ring:
        board[row][col] = -1
    return len(ring)
"""
DIAGONAL_NEIGHBOR = """
def has_identical_neighbor(board, row, col):
    near = [line[max(col - 1, 0) : col + 2] for line in board[max(row - 1, 0) : row + 2]]
    return sum(near, []).count(board[row][col]) > 1
"""


@pytest.mark.parametrize(
    "code",
    [DIAGONAL_SPREAD + DIAGONAL_NEIGHBOR, DIAGONAL_SPREAD, DIAGONAL_NEIGHBOR],
    ids=["both", "spread", "neighbor"],
)
def test_functions_that_count_diagonals_are_played(mine, lesson, code):
    mine.write_text(code.replace("):\n", "):\n    print('mine ran')\n", 1))
    out = lesson("--mine", mine, typed="0 1\n")  # its only match is the 3 at (1, 0)
    assert "counts diagonal neighbours" in out
    assert "mine ran" in out
    assert "Ours stands in" not in out
    assert final_scores(out) == [20]


@pytest.mark.parametrize(
    ("code", "stops"),
    [(DIAGONAL_NEIGHBOR, True), (DIAGONAL_SPREAD, False)],
    ids=["met", "not met"],
)
def test_diagonals_in_only_one_function_are_a_disagreement(mine, lesson, code, stops):
    mine.write_text(PLAIN_BOARD + code)
    out = " ".join(lesson("--mine", mine, typed="0 1\n").split())
    assert re.search(r"(\w+) and \w+ disagree: only \1 counts diagonal", out)
    assert ("Play has stopped in" in out) is stops


@pytest.mark.parametrize("bomb", [5, 9])
def test_their_bomb_is_said_to_have_no_power_here(mine, lesson, bomb):
    assert "A bomb" not in lesson("--mine", mine)
    edit(mine, "random.randint(1, 4)", f"random.choice([1, 2, 3, 4] * 10 + [{bomb}])")
    assert f"also deals {bomb}. A bomb or a present has no power here" in lesson("--mine", mine)


def test_a_deal_with_no_4_is_played_and_pointed_out(mine, lesson):
    edit(mine, "randint", "randrange")
    out = lesson("--mine", mine)
    assert "Your fill_board never deals a 4. randrange(1, 4) stops before 4." in out
    assert final_scores(out) == [250]


def test_a_gravity_that_counts_falling_gaps_is_not_told_that_its_board_is_wrong(mine, lesson):
    edit(mine, "board[row][col] != EMPTY and ", "")
    out = " ".join(lesson("--mine", mine).split())
    assert "gets the board right" in out
    assert "It counts moving a 0 onto a 0" in out
    assert re.search(r"returns 0 returns \d", out)


def test_rows_and_columns_swapped_are_a_mistake_when_nothing_else_is_written(mine):
    swapped = "def make_empty_board(rows, cols):\n    return [[0] * rows for _ in range(cols)]\n"
    mine.write_text(STARTER.read_text() + swapped)
    out = play("--mine", mine, "--rows", 2, "--cols", 3, "--target", 40).stdout
    assert "Rows and columns are swapped" in out


def test_ordinary_play_passes_through_no_lesson():
    code = "import sys, gumdrop_gatherer as game; game.main(); print(*sys.modules)"
    size = ("--rows", 3, "--cols", 3, "--target", 99)
    for flags, taught in ((), False), (("--step",), True):
        modules = run("-c", code, "--text", *size, *flags).stdout.split()
        assert ("gumdrop.games.gumdrops.lessons.stand_ins" in modules) is taught
