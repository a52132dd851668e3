"""Students' own copies of cs1graphics. Each one here is the installed library, edited."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import ROOT, final_scores
from tests.homework import copy_of_the_game
from tests.window.seeing import leave, until, until_it_says

TK_LAYER = "".join(
    path.read_text("utf-8")
    for path in ROOT.glob("gumdrop/window/tk_layer/*.py")
    if path.name != "own_program.py"  # which our games never use
)
# Every private name that the layer takes from something other than itself.
PRIVATE = set(re.findall(r"(?<!self)\.(_[a-zA-Z]\w*)", TK_LAYER)) - {"_replace"}
INNER = {"normalFactor", "changeTransform", "computeUpwardChains", "processCommands", "getNode"}


@pytest.fixture
def with_copy(desktop, tmp_path, board_file):
    """Put an edited library beside the game. Return its path, and the command to play there."""

    def prepare(pattern, replacement):
        source = Path(find_spec("cs1graphics").origin).read_text("utf-8")
        source, edits = re.subn(pattern, replacement, source, flags=re.MULTILINE)
        assert edits
        home = copy_of_the_game(tmp_path)
        (home / "cs1graphics.py").write_text(source, "utf-8")
        flags = ["--board", board_file("11"), "--target", "20"]
        return home / "cs1graphics.py", [sys.executable, home / "gumdrop_gatherer.py", *flags]

    return prepare


def check_the_text_game(out, library):
    first, second, *_ = out.splitlines()
    assert first.startswith(f"{library} is a copy of cs1graphics that this game cannot use")
    assert "Rename or remove it" in first
    assert second == "Playing in text mode instead."
    assert final_scores(out) == [20]


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r"print\(('Close canvas.*')\)", r"print \1"),
        ("^import copy", "import cStringIO, copy"),
        (r"^_tkroot = None", "_tkroot = unicode"),
    ],
    ids=["statement", "module", "name"],
)
def test_a_release_for_python_2_is_named(with_copy, pattern, replacement):
    library, command = with_copy(pattern, replacement)
    done = subprocess.run(command, input="0 0\n", capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    check_the_text_game(done.stdout, library)


def test_a_copy_that_takes_only_whole_font_sizes_plays(with_copy, start):
    _, command = with_copy(r"isinstance\(fontsize, \(int, ?float\)\)", "isinstance(fontsize, int)")
    player = start(KIND, shape=(1, 2), command=command)
    player.keys("question")
    until_it_says(player, "Undo")
    player.keys("Escape")
    player.click_cell((0, 0))
    until_it_says(player, "You win!")
    player.keys("m")
    until_it_says(player, "Taffy")
    assert final_scores(leave(player)) == [20]


@pytest.mark.parametrize("name", sorted(PRIVATE | INNER))
def test_a_copy_that_lacks_a_private_name_plays_in_the_window_or_in_text(with_copy, desktop, name):
    from Xlib import X

    library, command = with_copy(rf"\b{name}\b", f"{name}Renamed")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = subprocess.Popen(command, env={**os.environ, "DISPLAY": desktop.name}, **pipes)
    try:
        game.stdin.write(b"0 0\n")
        game.stdin.close()
        first = game.stdout.readline()
        if in_window := first.startswith(b"Seed"):
            window = until(lambda: desktop.find_window(KIND.title), "the window")
            until(lambda: desktop.display.get_input_focus().focus == window, "the focus")
            for key in b" q":
                desktop.send(X.KeyPress, desktop.display.keysym_to_keycode(key))
                desktop.send(X.KeyRelease, desktop.display.keysym_to_keycode(key))
        assert (game.wait(30), game.stderr.read()) == (0, b"")
        out = (first + game.stdout.read()).decode()
    finally:
        game.kill()
    assert final_scores(out) == [20]
    if not in_window:
        check_the_text_game(out, library)
