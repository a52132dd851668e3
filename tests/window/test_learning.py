"""The commands of docs/learning.md, in order, in a fresh copy of the project."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import time

import pytest

from tests.examples.stages import at_step
from tests.helpers import ROOT

PAGE = re.sub(r"(?s)<!-- in the kit.*?-->", "", (ROOT / "docs/learning.md").read_text("utf-8"))
FILE = "game_lovelace_ada.py"
TITLES = ("Graphics canvas", "Gumdrop Gatherer")

# What some commands must print, by the start of their section's heading and a word of theirs.
PRINTS = {
    ("Make", "new"): f"Made {FILE}",
    ("Ask", "check"): "Next: asking for the size",
    ("4.", "--mine"): "Final score",
    ("7.", "check"): "all seven are right",
    ("8.", "check"): "8 of the 8",
    ("9.", "check"): "Regions join at corners",
    ("10.", "check"): "Challenges seen: bombs or presents",
    ("The starter", "new"): "Made game_turing_hopper.py",
}


def output_of(command, folder, desktop):
    """Run a command, answer its questions, and close any window that it opens."""
    from bench.desktop import App, wait_for

    class AnyWindowOrNone(App):
        def attach(self, title):
            def ready():
                self.window = desktop.window_that(lambda window: window.get_wm_name() in TITLES)
                return self.window or self.process.poll() is not None

            wait_for(ready, command, timeout=300)

    words = [sys.executable, *shlex.split(command)[1:]]
    environment = {**os.environ, "PYTHONPATH": ""}
    app = AnyWindowOrNone(desktop, words, "", "5\n6\n500\n", cwd=folder, env=environment)
    try:
        if app.window:
            time.sleep(1.5)
            app.ask_to_close()
        status, out, err = app.finish()
    finally:
        app.kill()
    assert err == "", command
    assert status == (1 if "Next: asking" in out else 0), out
    assert bool(app.window) is ("play.py" in command and " new " not in command), command
    return out


@pytest.mark.skipif(os.environ.get("CI") != "true", reason="needs the network: set CI=true")
def test_every_command_works_in_order(desktop, tmp_path):
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, listed.split("\0")):
        (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "clone" / name)
    file, unseen = tmp_path / "clone" / FILE, dict(PRINTS)
    as_made = None
    for section in PAGE.split("\n## ")[1:]:
        if section[0].isdigit():
            as_made = as_made or file.read_text("utf-8")
            file.write_text(at_step(int(section.partition(".")[0]), as_made), "utf-8")
        for command in re.findall(r"^python .*", section, re.MULTILINE):
            out = output_of(command, file.parent, desktop)
            for heading, word in PRINTS:
                if section.startswith(heading) and word in command:
                    assert unseen.pop((heading, word)) in out
    assert unseen == {}
