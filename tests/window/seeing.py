"""What the window tests look for on the screen."""

import json
import sys
import time
import zlib
from itertools import groupby
from pathlib import Path

from gumdrop.core import theme
from tests.helpers import final_scores, saved_game

# The 1s at the bottom left are worth 30, and the 4s on the right 20. Nothing else is a move.
PICTURE = "23234 32324 11132"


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


def frames(player):
    """Return the camera's record of each picture painted so far."""
    return [json.loads(line) for line in player.log.read_text().split("\n")[:-1]]


def words(player):
    """Return each text in the window now, with its left, top, right and bottom."""
    return [each for frame in frames(player)[-1:] for each in frame["words"]]


def texts(player):
    return [text for text, *_ in words(player)]


def until_it_says(player, *wanted):
    until(lambda: all(any(each in text for text in texts(player)) for each in wanted), wanted)


def click_on(player, wanted, right_of=None):
    """Click these words, or the first that say this on the line of others."""

    def find():
        shown = words(player)
        lines = [(top + bottom) / 2 for text, _, top, _, bottom in shown if text == right_of]
        for text, left, top, right, bottom in reversed(shown):
            if text == wanted and (not right_of or any(top < y < bottom for y in lines)):
                return (left + right) / 2, (top + bottom) / 2
        return None

    player.click(*until(find, f"the words {wanted}"))


def clipped_words(player):
    """Return the texts that reach out of the window."""
    width, height = player.size
    return [
        text
        for text, left, top, right, bottom in words(player)
        if text and (left < 0 or top < 0 or right > width or bottom > height)
    ]


def has_said(player, wanted):
    return any(wanted in text for frame in frames(player) for text, *_ in frame["words"])


def figures(player):
    """Return the status bar, by pairing each heading with the text beneath it."""
    bar = [each for each in words(player) if each[4] < player.layout.scaled(60)]
    return {
        name: value
        for name, left, top, right, _ in bar
        for value, value_left, value_top, value_right, _ in bar
        if value_top > top + 4 and abs(left + right - value_left - value_right) < 10
    }


def until_figures(player, **wanted):
    until(lambda: wanted.items() <= figures(player).items(), f"the status bar to say {wanted}")


def film(player):
    """Return the pixels of every picture so far. The game must be started with film=True."""
    files = (Path(f"{player.log}.{frame['frame']}") for frame in frames(player))
    return [zlib.decompress(file.read_bytes()) for file in files]


def flashes(player):
    """Return the cells of each flash so far."""
    whites = (cells_colored(player, theme.WHITE, pixels) for pixels in film(player))
    return [cells for cells, _ in groupby(whites) if cells]


def cells_colored(player, color, pixels=b""):
    rows = enumerate(player.colors(pixels))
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
    stage = (0, player.layout.scaled(80), player.layout.width, player.layout.area_bottom)
    return count_pixels(player, theme.CARD, stage) > 10_000


def leave(player):
    """Press q. Check for a clean exit, and return what the game printed."""
    player.keys("q")
    status, out, err = player.finish()
    assert (status, err) == (0, "")
    return out


def scores_on_leaving(player):
    return final_scores(leave(player))


def slowed(what):
    """Return a command in which the flash or the fall takes a day."""
    change = {
        "flash": "game.FLASH_SECONDS = 86400",
        "fall": "from gumdrop.window import motion; motion.travel_seconds = lambda _: 86400",
    }
    return [
        sys.executable,
        "-c",
        f"import gumdrop_gatherer as game; {change[what]}; exit(game.main())",
    ]


def until_in_mid(player, moment):
    color = theme.WHITE if moment == "flash" else theme.TRAY
    until(lambda: player.color_at((2, 0)) == color, f"the {moment}")


def clicks_saved(data_dir):
    saved = (data_dir / "gumdrop-game.json").exists()
    return saved_game(data_dir)["history"][-1][2] if saved else None
