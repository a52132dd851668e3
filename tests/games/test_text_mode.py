"""The other four games from the outside, in text mode."""

import os
import shutil

import pytest

from tests.helpers import GAME, ROOT, final_scores, grid, holding, play, printed_boards, run

NAMES = ["bricks", "taffy", "memory", "tictactoe"]


def pairs_typed(*flags):
    """Peek at a memory deal, and return the moves that clear it."""
    tiles = printed_boards(play(*flags, typed="h\n", game="memory").stdout)[1]
    numbers = range(1, len(tiles) * len(tiles[0]) // 2 + 1)
    return "".join(f"{r} {c}\n" for number in numbers for r, c in holding(tiles, number))


def test_no_name_lists_the_games_and_a_wrong_one_is_an_error():
    listing, wrong = run("-m", "gumdrop.games"), run("-m", "gumdrop.games", "chess")
    assert (listing.returncode, wrong.returncode) == (0, 2)
    assert all(name in listing.stdout and name in wrong.stderr for name in NAMES)


@pytest.mark.parametrize(
    ("name", "size"), list(zip(NAMES, [(20, 20), (9, 7), (4, 4), (3, 3)], strict=True))
)
def test_each_starts_at_its_default_size_and_knows_the_common_keys(name, size):
    done = play("--seed", 1, typed="?\nn\nq\n0 0\n", game=name)
    assert [(len(b), len(b[0])) for b in printed_boards(done.stdout)] == [size, size]
    assert "n new   ? help   q quit" in done.stdout
    assert (done.returncode, done.stderr) == (0, "")
    assert final_scores(done.stdout) == ([] if name == "tictactoe" else [0, 0])


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("bricks", "--rows 1 --cols 1", "two cells"),
        ("memory", "--rows 1 --cols 1", "two cells"),
        ("memory", "--rows 17", "1 to 16"),
        ("taffy", "--rows 2 --cols 2", "so small a board"),
        ("taffy", "--colors 2", "--colors 3 to 6"),
        ("tictactoe", "--rows 4", "unrecognized"),
    ],
)
def test_settings_that_allow_no_game_are_refused(name, flags, cause):
    done = play(*flags.split(), game=name)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_bricks_fall_slide_and_score(board_file):
    typed = "0 0\n0 1\nu\nr\n1 0\n"
    out = play("--board", board_file("213 111 213"), typed=typed, game="bricks").stdout
    assert "A lone brick stays" in out
    assert printed_boards(out)[1] == [[".", ".", "."], [2, 3, "."], [2, 3, "."]]
    assert final_scores(out) == [9]
    out = play("--board", board_file("112"), typed="0 0\n", game="bricks").stdout
    assert ("Game over" in out, final_scores(out)) == (True, [0])


def test_clearing_the_wall_earns_the_bonus_and_a_best():
    out = play("--rows", 1, "--cols", 2, typed="0 0\n", game="bricks").stdout
    assert "New personal best: 1,000 points" in out
    assert final_scores(out) == [1000]


@pytest.mark.parametrize("swap", ["0 2 0 3\n", "0 3\n0 2\n"])
def test_taffy_swaps_cancels_and_wins(board_file, swap):
    typed = f"h\n0 0 1 0\n0 0 1 1\n0 2\n0 2\n{swap}"
    out = play("--board", board_file("1121 3456"), "--target", 3, typed=typed, game="taffy").stdout
    assert "Hint: 0 2 0 3" in out
    assert out.count("makes no line") == 1
    assert out.count("Selection cancelled") == 2
    assert printed_boards(out)[1] == grid("1121 3456")
    assert "You win!" in out
    assert final_scores(out)[0] >= 3


def test_a_taffy_board_with_no_swap_is_over_and_one_with_a_line_is_refused(board_file):
    assert "Game over" in play("--board", board_file("123 456"), game="taffy").stdout
    assert "row 1, column 0" in play("--board", board_file("123 444"), game="taffy").stderr


def test_a_memory_round_leads_to_a_bigger_one():
    out = play("--seed", 3, typed=pairs_typed("--seed", 3) + "n\n", game="memory").stdout
    assert "New personal best: 16 clicks" in out
    assert final_scores(out) == [8, 0]
    assert holding(printed_boards(out)[-1], ".") == {(2, 2)}
    assert "Round: 2" in out


def test_memory_shows_one_tile_and_counts_no_idle_click():
    first, partner, other, *_ = pairs_typed("--seed", 3).splitlines(keepends=True)
    typed = first + first + other + partner + first + first
    out = play("--seed", 3, "--near", typed=typed, game="memory").stdout
    assert [len(holding(board, "#")) for board in printed_boards(out)] == [16, 15, 15, 15, 14]
    assert "Pairs: 1 / 8   Clicks: 4" in out
    assert out.count("Its partner is") == 3


@pytest.mark.parametrize("name", ["README.md", "absent.png", "docs"])
def test_memory_refuses_what_is_no_picture(name):
    done = play("--image", name, game="memory")
    assert done.returncode == 2
    assert "--image" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("squares", "result"),
    [("0 0 3 1 4 2", "X wins"), ("0 3 1 4 8 5", "O wins"), ("0 1 2 4 3 5 7 6 8", "Draw")],
)
def test_tic_tac_toe_ends_by_naming_the_result(squares, result):
    typed = "".join("{} {}\n".format(*divmod(int(square), 3)) for square in squares.split())
    out = play(typed=typed, game="tictactoe").stdout
    assert out.splitlines()[-1] == result
    assert out.count(result) == 2  # in the status line too


def test_undo_against_the_computer_takes_back_both_marks():
    boards = printed_boards(play("--computer", typed="0 0\nu\n", game="tictactoe").stdout)
    assert [len(holding(board, ".")) for board in boards] == [9, 7, 9]


@pytest.mark.parametrize(("name", "score"), [("bricks", 1), ("taffy", 3), ("memory", 1)])
def test_version_1_games_resume(data_dir, name, score):
    shutil.copytree(ROOT / "tests/data/v1", data_dir)
    out = play("--resume", game=name).stdout
    assert "Resuming" in out
    assert final_scores(out) == [score]


@pytest.mark.parametrize("columns", [60, 150])
def test_help_fits_the_terminal(columns):
    lines = run(GAME, "--help", env={**os.environ, "COLUMNS": str(columns)}).stdout.splitlines()
    assert columns - 20 < max(map(len, lines)) <= columns
