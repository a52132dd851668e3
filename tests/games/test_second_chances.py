"""Restarting a board, and undoing a loss, in text mode."""

import pytest

from tests.helpers import final_scores, grid, play, printed_boards, saved_game

EVERY_CELL = "".join(f"{row} {col}\n" for row in range(4) for col in range(4))
SIZE = ("--rows", 4, "--cols", 4)


@pytest.mark.parametrize(
    ("game", "flags", "moves"),
    [
        (None, (*SIZE, "--target", 9999, "--items"), EVERY_CELL),
        ("levels", ("--level", 42), EVERY_CELL),
        ("bricks", ("--colors", 2), "19 0\n19 1\n19 2\n19 3\n"),
        (
            "taffy",
            ("--colors", 3),
            "".join(f"{r} {c} {r} {c + 1}\n" for r in (7, 8) for c in range(6)),
        ),
        ("memory", SIZE, f"h\n{EVERY_CELL}"),
    ],
    ids=["gumdrop", "levels", "bricks", "taffy", "memory"],
)
def test_a_restart_plays_the_same_game_again(game, flags, moves):
    seed = () if game == "levels" else ("--seed", 1)
    boards = printed_boards(play(*flags, *seed, typed=f"{moves}a\n{moves}", game=game).stdout)
    first, second = boards[: len(boards) // 2], boards[len(boards) // 2 :]
    assert first == second
    assert first[0] != first[-1]


def test_tic_tac_toe_deals_nothing_so_it_has_no_restart():
    assert "restart" not in play(typed="?\n", game="tictactoe").stdout


def test_undo_brings_back_the_game_from_before_a_restart(board_file):
    out = play("--board", board_file("111 234"), "--target", 900, typed="0 0\na\nu\n").stdout
    assert "Restarted. To go back to the old one, press U." in out
    assert final_scores(out) == [30, 0, 30]


def test_a_board_that_has_been_played_sets_no_best():
    tiny = ("--rows", 1, "--cols", 2, "--target", 40, "--seed", 1)
    assert "a restart sets no best" in play(*tiny, typed="0 0\na\n0 0\n0 0\n").stdout
    assert "New personal best" in play(*tiny, typed="a\n0 0\n0 0\n").stdout


def test_a_lost_wall_can_be_undone_saved_and_won(board_file, data_dir):
    flags = ("--board", board_file("21 11 22"))
    out = play(*flags, typed="2 0\n2 0\nu\n", game="bricks").stdout
    assert "Type n for a new game, u to undo, a to restart, or anything else to stop." in out
    assert printed_boards(out)[-1] == printed_boards(out)[1]
    assert saved_game(data_dir, "bricks")["assisted"]
    assert "Wall cleared!" in play("--resume", typed="u\n1 0\n2 0\n", game="bricks").stdout


def test_a_win_and_a_wall_that_never_had_a_move_cannot_be_undone(board_file):
    for picture in "11", "12":
        out = play("--board", board_file(picture), typed="0 0\nu\n", game="bricks").stdout
        assert "Type n for a new game, a to restart, or" in out
        assert "taken back" not in out


def test_a_lost_taffy_game_can_be_undone(board_file):
    flags = ("--board", board_file("1121"), "--seed", 1)
    out = play(*flags, typed="0 2 0 3\nu\n", game="taffy").stdout
    assert out.index("Game over") < out.index("Move taken back.")
    assert printed_boards(out)[-1] == grid("1121")


def test_a_loss_to_the_computer_can_be_undone():
    out = play("--computer", "--seed", 1, typed="0 0\n0 1\n1 0\nu\n", game="tictactoe").stdout
    assert out.index("O wins") < out.index("Move taken back.")
    assert printed_boards(out)[-1] == printed_boards(out)[-3]
