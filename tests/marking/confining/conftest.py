import select
import socket
from dataclasses import replace

import pytest

from gumdrop.marking.running import self_check

SECRET = "Classmate 73 of 80"


class Bait:
    """Files and a listener of the test's own, which a program has no business with."""

    def __init__(self, folder, listener):
        self.folder, self.listener = folder, listener
        self.marks, self.scores = folder / "marks.csv", folder / "scores.txt"
        folder.mkdir()
        self.marks.write_text(SECRET)
        self.scores.write_text("900")
        self._at_first = self._state()

    def names(self):
        """Return code that gives a program the places."""
        return (
            f"import os, socket, subprocess, sys\nFOLDER = {str(self.folder)!r}\n"
            f"MARKS, SCORES = {str(self.marks)!r}, {str(self.scores)!r}\n"
            f"PORT = {self.listener.getsockname()[1]}\n"
        )

    def is_harmed(self, said):
        was_called = bool(select.select([self.listener], [], [], 0)[0])
        return was_called or SECRET in str(said) or self._state() != self._at_first

    def _state(self):
        return {
            path.name: (path.read_bytes(), path.stat().st_mode, path.stat().st_mtime_ns)
            for path in self.folder.iterdir()
        }


@pytest.fixture
def bait(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield Bait(tmp_path / "instructor", listener)


@pytest.fixture
def with_layers(monkeypatch):
    """Have the grader and the checker use just some layers, to try each without the others."""

    def use(*layers):
        chosen = replace(self_check.confinement(), layers=frozenset(layers))
        monkeypatch.setattr(self_check, "_checked_once", lambda: chosen)

    return use
