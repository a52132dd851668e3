"""Real key presses, with modifiers and on other layouts. Keys are named by their US places."""

import shutil
import subprocess

import pytest

from gumdrop.window.tk_layer.keys import key_name
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import final_scores, missing
from tests.window.conftest import new_desktop
from tests.window.pressing import check_the_keys, press
from tests.window.seeing import until_figures, until_it_says


@pytest.fixture
def desktop():
    """A display for each test, since they change its keyboard."""
    screen = new_desktop(1366, 768)
    yield screen
    screen.close()


@pytest.fixture
def on_layout(desktop, start, board_file):
    def launch(*layout):
        if not shutil.which("setxkbmap"):
            missing("Other layouts need setxkbmap: sudo apt install x11-xkb-utils")
        press(desktop, "Shift")  # the first faked key resets the layout
        subprocess.run(["setxkbmap", "-display", desktop.name, *layout], check=True)
        board = board_file("23234 32324 11132")
        player = start(KIND, "--board", board, "--target", 9000, shape=(3, 5))
        player.click_cell((2, 0))
        until_figures(player, SCORE="30")
        return player

    return launch


@pytest.mark.parametrize("lock", ["Shift", "NumLock", "CapsLock"])
@pytest.mark.parametrize("layout", ["us", "ru", "gr"])
def test_letters_and_shortcuts_play_and_other_modifiers_do_not(on_layout, layout, lock):
    player = on_layout(layout)
    press(player.desktop, lock)
    check_the_keys(player, idle=["Alt+n", "Super+n", "Ctrl+Alt+n", "Alt+q", "Ctrl+u"])
    press(player.desktop, "Ctrl+q" if lock == "Shift" else "q")
    status, out, err = player.finish()
    assert (status, err, final_scores(out)) == (0, "", [30, 0, 30, 0, 30])


@pytest.mark.parametrize(
    ("layout", "chord"),
    [(["us", "intl"], "AltGr+n"), (["us", "dvorak-intl"], "q q"), (["lv", "ergonomic"], "q")],
    ids=["n with a tilde", "a dead accent", "u with a bar"],
)
def test_an_accent_is_no_command(on_layout, layout, chord):
    player = on_layout(*layout)
    press(player.desktop, *chord.split(), "F1")
    until_it_says(player, "move the cursor")
    player.ask_to_close()
    assert final_scores(player.finish()[1]) == [30]


@pytest.mark.parametrize(
    ("event", "name"),
    [
        (("aqua", "z", "z", 0, 0x8), "u"),  # Cmd
        (("aqua", "Z", "z", 0, 0x9), "r"),
        (("aqua", "n", "", 0, 0x10), ""),  # Option
        (("aqua", "n", "\x0e", 0, 0x4), ""),  # Ctrl
        (("aqua", "Cyrillic_ghe", "\N{CYRILLIC SMALL LETTER GHE}", 0, 0), "u"),
        (("win32", "??", "\N{CYRILLIC SMALL LETTER GHE}", 0x55, 0x8), "u"),  # Num Lock
        (("win32", "w", "?", 0x57, 0x20004), "?"),  # AltGr, in Brazil
        (("x11", "question", "?", 25, 0x80), "?"),
    ],
)
def test_presses_as_other_systems_report_them(event, name):
    assert key_name(*event) == name
