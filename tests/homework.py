"""A copy of the game in a student's own folder, where a test may add and damage files."""

import shutil

from tests.helpers import ROOT


def copy_of_the_game(tmp_path):
    home = tmp_path / "my homework"
    for name in "gumdrop", "scripts":
        shutil.copytree(ROOT / name, home / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "board.py", "gumdrop_gatherer.py", "simplegraphics.py":
        shutil.copy(ROOT / name, home)
    return home
