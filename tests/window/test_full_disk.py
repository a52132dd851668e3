"""The window needs no room on any disk."""

import os

import pytest

from gumdrop.games.memory.game import GAME_KIND
from tests.window.seeing import cells_colored, leave, until


def test_a_deep_grey_picture_shows_with_no_room_for_a_temporary_file(start, tmp_path):
    def allow_no_writing():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    Image = pytest.importorskip("PIL.Image")

    Image.new("I;16", (30, 30), 100 * 257).save(tmp_path / "grey.png")
    flags = ("--rows", 3, "--cols", 3, "--sound", "--image", tmp_path / "grey.png")
    player = start(GAME_KIND, *flags, shape=(3, 3), env=os.environ, preexec_fn=allow_no_writing)
    until(lambda: cells_colored(player, (100, 100, 100)) == {(1, 1)}, "the open middle")
    player.click_cell((0, 0))
    player.click_cell((0, 1))
    assert "Cannot save" in leave(player)
