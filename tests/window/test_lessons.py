import shutil

import pytest

from gumdrop.app.flags import parse_options
from gumdrop.core import theme
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from gumdrop_gatherer import play_game
from tests.examples.starter import ANSWER, STARTER
from tests.helpers import (
    edit,
)
from tests.window.seeing import (
    PICTURE,
    clipped_words,
    count_pixels,
    scores_on_leaving,
    texts,
    until,
    until_figures,
    until_it_says,
    words,
)


@pytest.fixture
def lesson(start, board_file):
    def launch(*flags):
        flags = [str(each) for each in ("--board", board_file(PICTURE), "--target", 900, *flags)]
        options = parse_options(KIND, flags, None)
        kind, _ = options.lesson(KIND, play_game, options)
        return start(kind, *flags, shape=(3, 5))

    return launch


def numbers(player):
    """Return the board as the numbers written on it."""
    shown = {
        player.grid.cell_at((left + right) // 2, (top + bottom) // 2): text
        for text, left, top, right, bottom in words(player)
    }
    return " ".join("".join(shown.get((r, c), "?") for c in range(5)) for r in range(3))


def test_step_shows_each_call_and_its_board(lesson):
    player = lesson("--step")
    until(lambda: numbers(player) == PICTURE, "the numbers")
    player.click_cell((2, 0))
    for call, board in [
        ("has_identical_neighbor(board, 2, 0) returned True", "23234 32324 -11132"),
        ("spread(board, 1) returned 1", "23234 32324 -1-1132"),
        ("spread(board, 1) returned 1", "23234 32324 -1-1-132"),
        ("spread(board, 1) returned 0", "23234 32324 -1-1-132"),
        ("replace(board) returned 3", "23234 32324 00032"),
        ("calc_points(3) returned 30", "23234 32324 00032"),
        ("gravity(board) returned 6", "00034 23224 32332"),
        ("gravity(board) returned 0", "00034 23224 32332"),
    ]:
        until(lambda: call in texts(player) and numbers(player) == board, call)  # noqa: B023
        assert not clipped_words(player)
        player.keys("space")
    until_it_says(player, "fill_board(board)")
    until_figures(player, SCORE="30")
    assert "0" not in numbers(player)
    assert scores_on_leaving(player) == [30]


def test_mine_stops_at_a_mistake_and_goes_on_once_it_is_mended(lesson, tmp_path, data_dir):
    mine = shutil.copy(ANSWER, tmp_path / "mine.py")
    loop = "emptied = 0\n    for row in range(len(board)"
    edit(mine, loop, f"{loop} - 1")
    player = lesson("--mine", mine)
    until_it_says(player, "All seven functions are yours.")
    player.click_cell((2, 0))
    until_it_says(player, "replace:", "board[2][0] is -1, and should be 0.", "press Enter")
    assert numbers(player) == "23234 32324 -1-1-132"
    assert count_pixels(player, theme.GOLD) > 300
    assert not clipped_words(player)
    shutil.copy(ANSWER, mine)
    player.keys("Return")
    until_figures(player, SCORE="30", CLICKS="1")
    assert count_pixels(player, theme.WHITE) == 0
    assert scores_on_leaving(player) == [30]
    assert not data_dir.exists()


@pytest.mark.parametrize("flags", [("--step",), ("--mine", STARTER)], ids=["step", "mine"])
def test_the_rows_and_columns_are_numbered(lesson, flags):
    player = lesson(*flags)
    grid, near = player.grid, player.layout.gutter
    beside, above = {}, {}
    for text, left, top, right, bottom in words(player):
        x, y = (left + right) // 2, (top + bottom) // 2
        if grid.left - near < x < grid.left and (cell := grid.cell_at(grid.left + 1, y)):
            beside[cell[0]] = text
        if grid.top - near < y < grid.top and (cell := grid.cell_at(x, grid.top + 1)):
            above[cell[1]] = text
    assert beside == {0: "0", 1: "1", 2: "2"}
    assert above == {0: "0", 1: "1", 2: "2", 3: "3", 4: "4"}
    assert not clipped_words(player)


def test_stepping_through_a_starter_says_whose_functions_run(lesson):
    player = lesson("--step", "--mine", STARTER)
    until_it_says(player, "ours stand in", "each key press makes one call")
    assert not clipped_words(player)
