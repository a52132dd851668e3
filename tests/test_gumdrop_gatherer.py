"""The main game from the outside, in text mode."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.helpers import (
    GAME,
    compacted,
    final_scores,
    flood,
    grid,
    holding,
    play,
    points_for,
    printed_boards,
    run,
)

SMALL = ("--rows", 5, "--cols", 6, "--target", 10**6, "--seed", 7)


def best_cell(board):
    cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    return max(cells, key=lambda cell: len(flood(board, cell)))


def test_asks_for_rows_then_columns_then_target():
    out = play(typed=" 3 \n4\n1,000\n").stdout
    assert out.index("rows?") < out.index("columns?") < out.index("target score?")
    (board,) = printed_boards(out)
    assert (len(board), len(board[0])) == (3, 4)
    assert "Target: 1000" in out


def test_enter_takes_the_default_shown():
    out = play(typed="\n\n\n").stdout
    assert "rows? [10]" in out
    assert "score? [2000]" in out
    assert [len(row) for row in printed_boards(out)[0]] == [10] * 10
    assert "Target: 2000" in out


@pytest.mark.parametrize("answer", ["ten", "0", "51", "-3", "2.5", "1,0", "1 0", "²", "9" * 5000])
def test_a_bad_answer_gets_one_line_and_the_question_again(answer):
    out = play("--cols", 3, "--target", 10, typed=f"{answer}\n3\n").stdout
    assert out.count("How many rows?") == 2
    assert out.count("Please type a whole number from 1 to 50.\n") == 1
    assert "columns?" not in out


def test_one_by_one_is_refused():
    assert "from 2 to 50" in play(typed="1\n1\n2\n10\n").stdout
    done = play("--rows", 1, "--cols", 1)
    assert (done.returncode, done.stdout) == (2, "")
    assert "at least two cells" in done.stderr


def test_input_that_ends_at_a_prompt():
    done = play(typed="5\n")
    assert done.returncode == 2
    assert done.stderr == "The input ended before the questions were answered.\n"


def test_help_and_version():
    assert "--diagonals" in run(GAME, "--help").stdout
    assert run(GAME, "--version").stdout.startswith("Gumdrop Gatherer 1.")


def test_the_printed_seed_repeats_the_game():
    flags, typed = ("--rows", 6, "--cols", 6, "--target", 9999), "0 0\n3 3\n5 5\nn\n2 2\n"
    first = play(*flags, typed=typed).stdout
    seed = first.split("Seed: ")[1].split()[0]
    assert printed_boards(play(*flags, "--seed", seed, typed=typed).stdout) == printed_boards(first)


def test_a_move_removes_the_region_drops_the_rest_and_refills():
    (before,) = printed_boards(play(*SMALL).stdout)
    row, col = best_cell(before)
    region = flood(before, (row, col))
    out = play(*SMALL, typed=f"{row} {col}\n").stdout
    after = printed_boards(out)[-1]
    for r, c in region:
        before[r][c] = 0
    for settled_row, new_row in zip(compacted(before), after, strict=True):
        for settled, new in zip(settled_row, new_row, strict=True):
            assert new in ((settled,) if settled else (1, 2, 3, 4))
    assert final_scores(out) == [points_for(len(region))]


@pytest.mark.parametrize(("size", "points"), [(4, 40), (5, 250), (9, 450), (10, 1000)])
def test_regions_score_by_size(board_file, size, points):
    done = play("--board", board_file("1" * size + "2"), "--target", 5000, typed="0 0\n")
    assert final_scores(done.stdout) == [points]


def test_other_input_changes_nothing(board_file):
    typed = "0 0\n9 9\n-1 0\n0\n0 1 0 2\nhello\n\n"
    done = play("--board", board_file("122"), "--target", 50, typed=typed)
    assert printed_boards(done.stdout) == [grid("122")]
    assert done.stdout.count("off the board") == 2
    assert done.stdout.count("Type a row and a column") == 3
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Final score: 0")


@pytest.mark.parametrize(("target", "won"), [(29, True), (30, True), (31, False)])
def test_the_game_ends_on_reaching_the_target(board_file, target, won):
    done = play("--board", board_file("111"), "--target", target, typed="0 0\n")
    assert ("You win!" in done.stdout) is won
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Final score: 30")


def test_every_game_prints_its_seed_and_one_final_score(board_file):
    out = play("--board", board_file("111"), "--target", 30, typed="n\n0 0\nn\nq\n0 0\n").stdout
    assert final_scores(out) == [0, 30, 0]
    assert out.count("Seed: ") == 3


def test_a_dead_board_is_dealt_again_with_the_score_kept(board_file):
    flags = ("--board", board_file("12"), "--target", 200, "--seed", 1)
    out = play(*flags, typed="0 0\n" * 10).stdout
    assert out.count("No moves left") > 1
    assert final_scores(out) == [200]


def test_undo_cannot_reroll_and_redo_returns():
    move = "{} {}\n".format(*best_cell(printed_boards(play(*SMALL).stdout)[0]))
    out = play(*SMALL, typed=f"u\nr\n{move}u\n{move}u\nr\n").stdout
    start, moved, *rest = printed_boards(out)
    assert start != moved
    assert rest == [start, moved, start, moved]
    assert "Nothing to undo" in out
    assert "Nothing to redo" in out


def test_the_hint_is_the_best_move(board_file):
    out = play("--board", board_file("1123 4222 3324"), "--target", 900, typed="h\n").stdout
    assert "Hint: 0 2 (5 pieces for 250 points)" in out


def test_diagonals_join_regions_and_keep_a_board_alive(board_file):
    flags = ("--board", board_file("12 21"), "--target", 20)
    out = play(*flags, "--diagonals", typed="0 0\n").stdout
    assert "No moves left" not in out
    assert final_scores(out) == [20]
    assert "No moves left" in play(*flags).stdout


@pytest.mark.parametrize("colors", [2, 6])
def test_colors(colors):
    (board,) = printed_boards(play("--colors", colors, "--seed", 1, typed="\n\n\n").stdout)
    assert {value for row in board for value in row} == set(range(1, colors + 1))


def test_items_appear_only_when_asked_for():
    flags = ("--rows", 20, "--cols", 20, "--target", 9, "--seed", 1)
    for more, expected in ([], False), (["--items"], True):
        (board,) = printed_boards(play(*flags, *more).stdout)
        assert bool(holding(board, "B")) is bool(holding(board, "P")) is expected


@pytest.mark.parametrize(
    ("picture", "typed", "points"),
    [("118 234", "0 0", 220), ("1234 2781 3412", "1 1", 600), ("8811", "0 0", 0)],
)
def test_bombs_and_presents_score(board_file, picture, typed, points):
    out = play("--items", "--board", board_file(picture), "--target", 900, typed=typed).stdout
    assert final_scores(out) == [points]


def test_a_bad_board_file_stops_before_any_question(board_file):
    done = play("--board", board_file("11 15"))
    assert (done.returncode, done.stdout) == (2, "")
    assert "line 2: 5 is out of range" in done.stderr
    assert "Leave out --rows" in play("--board", board_file("11"), "--rows", 3).stderr


@pytest.mark.parametrize(
    ("absent", "advice"), [("tkinter", "python3-tk"), ("cs1graphics", "cs1-robots==0.1.6")]
)
def test_a_missing_library_leads_to_text_mode(board_file, absent, advice):
    if absent != "tkinter":
        pytest.importorskip("tkinter")
    code = f"import sys; sys.modules[{absent!r}] = None; import gumdrop_gatherer as g; g.main()"
    done = run("-c", code, "--board", board_file("11"), "--target", 20, typed="0 0\n")
    assert advice in done.stdout
    assert (final_scores(done.stdout), done.stderr) == ([20], "")


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_no_display_leads_to_text_mode_twice(board_file, monkeypatch):
    pytest.importorskip("cs1graphics")
    monkeypatch.delenv("DISPLAY", raising=False)
    code = "import gumdrop_gatherer as g; g.main(); g.main()"
    done = run("-c", code, "--board", board_file("11"), "--target", 20, typed="0 0\nq\n0 0\n")
    assert done.stdout.count("There is no display") == 2
    assert (final_scores(done.stdout), done.stderr, done.returncode) == ([20, 20], "", 0)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize(("flags", "prompt"), [((), b"[10] "), (SMALL, b"> ")])
def test_ctrl_c_prints_no_traceback(flags, prompt):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, GAME, "--text", *map(str, flags)], **pipes) as game:
        seen = b""
        while not seen.endswith(prompt):
            seen += (byte := game.stdout.read(1))
            assert byte
        time.sleep(0.5)  # Python misses a signal that falls between its prompt and its read
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (130, b"")
        assert (b"Final score: 0" in game.stdout.read()) is bool(flags)
