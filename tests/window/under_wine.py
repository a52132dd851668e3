"""Windows Python and Tk, with real clicks and keys. .ci/windows runs this file by name.

WINDOWS_PYTHON is a python.exe that has the project's packages, and WINEPREFIX is a prefix
that nothing else uses.
"""

import os
import re
import shutil
import subprocess
import time

import pytest

from bench.desktop import App, wait_for
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.examples.stages import at_step
from tests.helpers import ROOT, final_scores, flood, play, points_for, printed_boards, run
from tests.homework import copy_of_the_game
from tests.student.kits import Kit, bare_environment, make_kit
from tests.test_gumdrop_gatherer import best_cell
from tests.window.conftest import new_desktop
from tests.window.pressing import check_the_keys, press
from tests.window.seeing import PICTURE, leave, until, until_figures, until_it_says, until_it_shows

PYTHON = ["wine", os.environ["WINDOWS_PYTHON"]]

# As Explorer starts a program: with no console, and no streams to inherit.
DOUBLE_CLICK = """
import subprocess, sys
pythonw = sys._base_executable.replace("python.exe", "pythonw.exe")
sys.exit(subprocess.call([pythonw, sys.argv[1]], creationflags=subprocess.DETACHED_PROCESS))
"""
HOLD_OPEN = "import sys; file = open(sys.argv[1]); print('held', flush=True); sys.stdin.read()"


def stop_wine():
    assert os.environ.get("WINEPREFIX"), "that would end the user's own Windows programs"
    for flag in "-k", "-w":
        subprocess.run(["wineserver", flag])


@pytest.fixture
def desktop(monkeypatch):
    """Wine reads the display and its keyboard once, so each test gets both afresh."""
    screen = new_desktop(1366, 768)
    monkeypatch.setenv("DISPLAY", screen.name)
    press(screen, "Shift")  # the first faked key resets the layout
    yield screen
    stop_wine()
    screen.close()


@pytest.fixture
def camera(tmp_path, monkeypatch, desktop):
    """Make Windows Python log its window's words, and return the log."""
    (log := tmp_path / "camera").touch()
    monkeypatch.setenv("CAMERA_LOG", str(log))
    monkeypatch.setenv("PYTHONPATH", f"Z:{ROOT / 'tests/window/camera'}")
    return log


@pytest.fixture
def game(start, camera):
    def launch(*flags, **more):
        command = [*PYTHON, "gumdrop_gatherer.py"]
        player = start(KIND, *flags, command=command, env=os.environ, **more)
        player.log = camera
        return player

    return launch


def test_a_whole_game_from_the_prompts_to_the_win(game):
    typed, score = "6\n8\n900\n", 0
    player = game("--seed", 4, shape=(6, 8), typed=typed)
    while score < 900:
        board = printed_boards(play("--seed", 4, typed=typed).stdout)[-1]
        until_it_shows(player, board)
        until_figures(player, SCORE=str(score))
        row, col = best_cell(board)
        player.click_cell((row, col))
        typed += f"{row} {col}\n"
        score += points_for(len(flood(board, (row, col))))
    until_it_says(player, "You win!", f"{score:,} points")
    assert final_scores(leave(player)) == [score]


@pytest.mark.parametrize("lock", ["NumLock", "CapsLock"], ids=["num lock", "russian"])
def test_the_keys(desktop, game, board_file, lock):
    # Only with a Latin layout first does Wine number the keys as Windows does.
    subprocess.run(["setxkbmap", "us,ru", "-option", "grp:caps_toggle"], check=True)
    player = game("--board", board_file(PICTURE), "--target", 9000, shape=(3, 5))
    player.click_cell((2, 0))
    until_figures(player, SCORE="30")
    press(desktop, lock)
    check_the_keys(player, idle=["Alt+n", "Super+n", "Ctrl+Alt+n", "Ctrl+u"])
    press(desktop, "Ctrl+q")
    status, out, err = player.finish()
    assert (status, err, final_scores(out)) == (0, "", [30, 0, 30, 0, 30])


def test_a_game_is_saved_while_another_program_holds_the_file(game, board_file, data_dir):
    flags = ("--board", board_file(PICTURE), "--target", 9000)
    play(*flags, typed="0 4\n")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*PYTHON, "-c", HOLD_OPEN, data_dir / "gumdrop-game.json"]
    holder = subprocess.Popen(command, **pipes)
    assert holder.stdout.readline().strip() == b"held"
    player = game(*flags, shape=(3, 5))
    player.click_cell((2, 0))
    until_figures(player, SCORE="30")
    assert "Your game is saved" in leave(player)
    assert holder.poll() is None
    assert final_scores(play("--resume").stdout) == [30]
    assert not list(data_dir.glob("*.tmp"))


def test_with_no_console_a_fresh_copy_installs_itself_and_opens_on_the_menu(
    desktop, camera, tmp_path
):
    home = copy_of_the_game(tmp_path)
    shutil.copy(ROOT / "requirements-run.txt", home)
    command = [*PYTHON, "-c", DOUBLE_CLICK, "scripts/play.py"]
    menu = Installing(desktop, command, KIND.title, cwd=home)
    menu.log = camera
    until_it_says(menu, "Taffy", "Memory")
    menu.ask_to_close()
    assert menu.finish() == (0, "", "")


def test_the_kit_ends_an_endless_loop_and_checks_a_game_under_pythonw(desktop, tmp_path):
    kit = Kit.unzipped(make_kit(tmp_path / "kit.zip"), tmp_path, python=None)
    base = run(PYTHON[1], "-c", "import sys; print(sys._base_executable)", python="wine").stdout
    pythonw = ["wine", base.strip().replace("python.exe", "pythonw.exe")]  # as in IDLE
    more = {"cwd": kit.folder, "env": bare_environment()}

    kit.write(at_step(8).replace("    score = 0\n", "    while rows:\n        pass\n"))
    game = App(desktop, [*pythonw, "play.py"], "Graphics canvas", "3\n4\n500\n", **more)
    until(lambda: game.pixel(20, 20) not in ((0, 0, 0), (255, 255, 255)), "the board")
    time.sleep(2)
    game.ask_to_close()
    assert game.finish()[2].endswith(": while rows:\n")

    kit.write(at_step(8))
    done = run(*pythonw[1:], "check.py", python="wine", **more)
    assert "8 of the 8 requirements passed." in done.stdout, done.stderr


class Installing(App):
    def attach(self, title):
        wait_for(lambda: self.desktop.find_window(title), "the install", timeout=300, gap=0.2)
        super().attach(title)


@pytest.fixture
def at_150_per_cent(desktop):
    setting = [r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/f"]
    subprocess.run(["wine", "reg", "add", *setting, "/t", "REG_DWORD", "/d", "144"], check=True)
    subprocess.run(["wineserver", "-w"])
    yield
    subprocess.run(["wine", "reg", "delete", *setting], check=True)


def test_a_dense_screen_gets_gumdrops_of_60_real_pixels(desktop, at_150_per_cent, board_file):
    command = [*PYTHON, "gumdrop_gatherer.py", "--board", board_file("2 1 2 2"), "--target=90"]
    window = App(desktop, command, KIND.title, cwd=ROOT)
    red = bytes(KIND.looks[1].circle[::-1])

    def width_of_the_red_one():
        pixels, width = window.grab(0, 0, *window.size), window.size[0]
        xs = {found.start() // 4 % width for found in re.finditer(re.escape(red), pixels)}
        return len(xs)

    until(lambda: 57 <= width_of_the_red_one() <= 60, "a gumdrop of 60 pixels")
    window.ask_to_close()
    assert window.finish()[::2] == (0, "")
