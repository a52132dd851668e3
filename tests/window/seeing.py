"""What the window tests look for on the screen."""

import time

from gumdrop.ui import theme
from tests.helpers import final_scores


def until(probe, what):
    from bench.desktop import wait_for  # needs python-xlib, which the fixtures have checked for

    return wait_for(probe, what, gap=0.002)


def until_it_shows(player, faces):
    """Wait for these faces to be on screen and at rest."""

    def still():
        before = player.grab(0, 0, *player.size)
        time.sleep(0.05)
        return player.shows(faces) and player.grab(0, 0, *player.size) == before

    until(still, f"the screen to show {faces}")


def cells_colored(player, color):
    rows = enumerate(player.colors())
    return {(row, col) for row, line in rows for col, seen in enumerate(line) if seen == color}


def count_pixels(player, color, edges=None):
    left, top, right, bottom = edges or player.grid.edges
    return player.grab(left, top, right - left, bottom - top).count(bytes([*color[::-1], 0]))


def glowing(player):
    """Return the cells with the hover glow beside their gumdrop."""
    grid = player.grid
    return {
        (row, col)
        for row in range(grid.rows)
        for col in range(grid.cols)
        if count_pixels(player, theme.GLOW, _inside(grid, row, col)) > grid.cell / 2
    }


def _inside(grid, row, col):
    left, top = map(int, grid.corner(row, col))
    return left + 2, top + 2, left + grid.cell - 2, top + grid.cell - 2


def card_is_up(player):
    stage = (0, player.layout.scaled(80), player.layout.width, player.layout.stage_bottom)
    return count_pixels(player, theme.PANEL, stage) > 10_000


def leave(player):
    """Press q. Check for a clean exit, and return what the game printed."""
    player.keys("q")
    status, out, err = player.finish()
    assert (status, err) == (0, "")
    return out


def scores_on_leaving(player):
    return final_scores(leave(player))
