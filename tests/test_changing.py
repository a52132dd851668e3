"""A student may change the game, or put a board.py of their own in place of ours."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest

from tests.helpers import ROOT, edit, final_scores, holding, play, points_for, printed_boards, run

PLAIN_BOARD = """
import random

def make_empty_board(rows, cols):
    return [[0] * cols for _ in range(rows)]

def fill_board(board):
    for line in board:
        line[:] = [value or random.randint(1, 4) for value in line]

def around(board, r, c):
    spots = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [board[y][x] for y, x in spots if 0 <= y < len(board) and 0 <= x < len(board[0])]

def has_identical_neighbor(board, row, col):
    return board[row][col] in around(board, row, col)

def spread(board, num):  # in place, as the assignment's prose has it
    count = 0
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == num and -1 in around(board, r, c):
                board[r][c] = -1
                count += 1
    return count

def replace(board):  # it need not count
    for line in board:
        line[:] = [max(0, value) for value in line]

def gravity(board):  # from the top
    count = 0
    for r in range(len(board) - 1):
        for c in range(len(board[0])):
            if board[r][c] and not board[r + 1][c]:
                board[r][c], board[r + 1][c] = 0, board[r][c]
                count += 1
    return count

def calc_points(numreplaced):
    return numreplaced * (100 if numreplaced > 9 else 50 if numreplaced > 4 else 10)
"""
MOVES = "".join(f"{row} {col}\n" for row in range(6) for col in range(5))
SIZE = ("--rows", 6, "--cols", 5, "--target", 10**6, "--seed", 3)


def change_as_the_docs_say(own_copy, heading):
    section = (ROOT / "docs/changing.md").read_text(encoding="utf-8").split(f"## {heading}\n")[1]
    file, diff = re.search(r"In `(.*?)`.*?```diff\n(.*?)```", section, re.DOTALL).groups()
    old, new = ("".join(re.findall(rf"^[ {sign}](.*\n)", diff, re.MULTILINE)) for sign in "-+")
    edit(own_copy.parent / file, old, new)


CHALLENGES = [(), ("--items",), ("--diagonals",), ("--colors", 6), ("--items", "--diagonals")]


@pytest.mark.parametrize("rules", CHALLENGES)
def test_any_right_board_py_plays_the_same_game(own_copy, rules):
    own_copy.with_name("board.py").write_text(PLAIN_BOARD)
    typed = f"{MOVES}u\nh\n?\n"
    theirs = run(own_copy, "--text", *SIZE, *rules, typed=typed)
    assert (theirs.stdout, theirs.stderr) == (play(*SIZE, *rules, typed=typed).stdout, "")
    assert final_scores(theirs.stdout)[0] > 100


@pytest.mark.parametrize("rules", CHALLENGES)
def test_every_set_of_rules_plays_on_board_py(own_copy, rules):
    names = ["has_identical_neighbor", "spread", "replace", "gravity", "fill_board", "calc_points"]
    spies = "".join(f"{name} = spy({name})\n" for name in names)
    spy = """
import sys
def spy(function):
    def call(*arguments):
        print(function.__name__, "from", sys._getframe(1).f_code.co_name)
        return function(*arguments)
    return call
"""
    own_copy.with_name("board.py").write_text(PLAIN_BOARD + spy + spies)
    out = run(own_copy, "--text", *SIZE, *rules, typed=MOVES).stdout
    for name in names:
        assert f"{name} from {'refill' if name == 'fill_board' else 'take_turn'}" in out


@pytest.mark.parametrize("side", [3, 50])
def test_hints_and_no_moves_follow_a_students_diagonals(own_copy, board_file, side):
    corners = "(r, c + 1), (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)"
    own_copy.with_name("board.py").write_text(PLAIN_BOARD.replace("(r, c + 1)", corners))
    chessboard = " ".join(("12" * side)[row % 2 :][:side] for row in range(side))
    flags = ("--text", "--board", board_file(chessboard), "--target", 200)
    out = run(own_copy, *flags, typed="h\n0 0\n").stdout
    size = (side * side + 1) // 2
    assert "No moves left" not in out
    assert f"Hint: 0 0 ({size:,} pieces for {points_for(size):,} points)" in out
    assert final_scores(out) == [points_for(size)]


def test_diagonals_added_as_the_docs_say_keep_a_board_alive(own_copy, board_file):
    change_as_the_docs_say(own_copy, "Diagonal neighbours")
    out = run(
        own_copy, "--text", "--board", board_file("12 21"), "--target", 20, typed="0 0\n"
    ).stdout
    assert ("No moves left" in out, final_scores(out)) == (False, [20])


def test_a_board_py_that_never_finds_a_neighbour_is_named(own_copy):
    edit(own_copy.with_name("board.py"), "if color in (EMPTY, MARKED):", "if True:")
    done = run(own_copy, "--text", *SIZE)
    assert done.returncode == 2
    assert done.stderr.startswith("has_identical_neighbor in board.py finds no neighbour")


def test_a_broken_board_py_stops_only_its_own_games(own_copy):
    own_copy.with_name("board.py").write_text("\ndef spread(board, num)\n")
    levels, taffy = (
        run("-m", "gumdrop.games", name, "--text", cwd=own_copy.parent)
        for name in ("levels", "taffy")
    )
    assert (levels.returncode, taffy.returncode, taffy.stderr) == (2, 0, "")
    assert levels.stderr.startswith("Gumdrop Levels cannot be loaded. board.py, line 2: SyntaxE")


def test_a_new_score_tier_counts_and_is_in_the_help(own_copy, board_file):
    change_as_the_docs_say(own_copy, "A score tier")
    flags = ("--text", "--board", board_file("1" * 15), "--target", 9000)
    out = run(own_copy, *flags, typed="?\n0 0\n").stdout
    assert "100 in a region of 10 to 14, and 200 in a region of 15 or more." in out
    assert final_scores(out) == [3000]


def test_scores_with_no_tiers_are_given_by_example(own_copy):
    edit(own_copy.with_name("board.py"), "numreplaced * points_each", "numreplaced**2")
    assert "A region of 5 earns 25." in run(own_copy, "--text", *SIZE, typed="?\n").stdout


def test_a_new_item_plays_and_its_save_opens(own_copy):
    change_as_the_docs_say(own_copy, "A new item")
    flags = ("--text", "--items", "--rows", 20, "--cols", 4, "--target", 9000, "--seed", 1)
    out = run(own_copy, *flags, typed="?\n").stdout
    assert "Click a broom to sweep the bottom row." in out
    row, col = min(holding(printed_boards(out)[0], "S"))
    played = run(own_copy, *flags, typed=f"{row} {col}\n").stdout
    assert final_scores(played)[0] >= 40
    resumed = run(own_copy, "--text", "--resume", typed="u\n").stdout
    assert printed_boards(resumed) == printed_boards(played)[::-1]


@pytest.mark.parametrize(
    ("flag", "words"), [("--items", ("bomb", "present for 200")), ("--diagonals", ("corner",))]
)
def test_the_help_explains_a_challenge_only_when_it_is_on(flag, words):
    on, off = (play(*SIZE, *more, typed="?\n").stdout for more in ([flag], []))
    assert all(word in on and word not in off for word in words)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_shows_the_line_of_an_endless_loop(own_copy, board_file):
    stuck = "    print('stuck')\n    while emptied == 0: pass\n"
    edit(own_copy.with_name("board.py"), "    emptied = 0\n", f"    emptied = 0\n{stuck}")
    command = [sys.executable, own_copy, "--text", "--board", board_file("11"), "--target", "99"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as game:
        print("0 0", file=game.stdin, flush=True)
        assert any("stuck" in line for line in game.stdout)
        time.sleep(0.2)
        game.send_signal(signal.SIGINT)
        err = game.communicate(timeout=30)[1]
    assert game.returncode == 130
    assert re.search(r"board.py, line \d+, in replace: while emptied == 0: pass", err)
    assert "Traceback" not in err
