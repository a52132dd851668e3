"""A kit, unzipped outside the project, on a Python that has no packages."""

import os
import venv
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tests.helpers import run

FILE = "game_lovelace_ada.py"


def bare_python(folder):
    venv.create(folder, symlinks=os.name != "nt")
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def bare_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def make_kit(path, *flags):
    done = run("-m", "gumdrop.grade", "--make-kit", path, *flags)
    assert (done.returncode, done.stderr) == (0, "")
    return path


@dataclass
class Kit:
    folder: Path
    python: Path

    @classmethod
    def unzipped(cls, archive, place, python):
        with zipfile.ZipFile(archive) as content:
            content.extractall(place / "My Course")
        return cls(place / "My Course/gumdrop-kit", python)

    def run(self, script, *words, typed="", cwd=None):
        more = {"python": self.python, "cwd": cwd or self.folder, "env": bare_environment()}
        return run(self.folder / script, *words, typed=typed, **more)

    def write(self, source, name=FILE):
        (self.folder / name).write_text(source, "utf-8")

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def check(self, source):
        """Return what the check says about a game, on one line."""
        self.write(source)
        done = self.run("check.py")
        assert done.stderr == ""
        return " ".join(done.stdout.split())
