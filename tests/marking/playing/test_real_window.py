"""The right games do play in a real window, with their gumdrops where the grader sees them."""

import contextlib
import dataclasses
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import Counter

import pytest

from gumdrop.marking.confining.terms import Job, Terms
from gumdrop.marking.grader import open_in_window
from gumdrop.marking.model.deals import Deal
from gumdrop.marking.model.rules import (
    ASSIGNMENT,
    SIDES,
    SIDES_AND_CORNERS,
    cells,
    has_landed,
    region,
)
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import Purpose
from gumdrop.marking.playing.player import Player, Settled
from gumdrop.marking.playing.starting import find_openings
from gumdrop.marking.running import libraries
from gumdrop.marking.running.machine import Machine, Run
from gumdrop.marking.running.scratch import copy_in, new_home
from gumdrop.marking.running.self_check import confinement
from gumdrop.marking.running.worker import Worker
from tests.helpers import ROOT, missing
from tests.marking.confining.conftest import bait
from tests.marking.confining.test_harms import HARMS
from tests.marking.games.variants import RIGHT, submitted

with contextlib.suppress(ImportError):  # the fixture says what is missing
    import Xlib.threaded  # noqa: F401
    from Xlib import X

    from bench.desktop import Desktop, wait_for

__all__ = ["bait"]

OPEN = """
import sys
from gumdrop.marking.grader import open_in_window
from tests.marking.games.variants import named, submitted
sys.exit(open_in_window(submitted(named(sys.argv[1]).source)))
"""
HOLD = 0.35  # seconds: cs1graphics loses a release that comes sooner
TAP = 0.05  # for a game that takes any event as a click, and so needs the release to be lost

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It drives an X server")


def rehearse(variant, monkeypatch):
    """Start the game with no display, and return how that was done and where the board is."""
    clicks, click = [], Run.click

    def noting_the_click(run, window, spot):
        clicks.append(spot)
        click(run, window, spot)

    with new_home() as home:
        terms, submission = Terms(home, confinement().layers), submitted(variant.source)
        source = Source.read(copy_in(submission, terms))
        libraries.lay_out(terms.library, submission, None)
        job = Job(terms, 60, ("", 10))
        with Worker.running("gumdrop.marking.inside.worker", job, threading.Event()) as worker:
            player = Player(Machine(worker, 10, ASSIGNMENT), source, Settled())
            setup = find_openings(lambda each: player.start(each, Deal(), Purpose.OPENING))[0].setup
            monkeypatch.setattr(Run, "click", noting_the_click)
            game = player.start(setup, Deal(), Purpose.OPENING)
    return {"answers": game.answers, "clicks": clicks, **dataclasses.asdict(game.layout)}


class Person:
    """Sees pixels and works the mouse."""

    def __init__(self, desktop, plan):
        self.desktop, self.plan = desktop, plan

    def window(self):
        def has_the_size(window):
            shape = window.get_geometry()
            return (shape.width, shape.height) == tuple(map(round, self.plan["window_size"]))

        return self.desktop.window_that(has_the_size)

    def click(self, x, y, hold=HOLD):
        place = self.window().get_geometry()
        self.desktop.send(X.MotionNotify, x=place.x + round(x), y=place.y + round(y))
        for event in (X.ButtonPress, X.ButtonRelease):
            self.desktop.send(event, 1)
            time.sleep(hold)

    def board(self):
        """Wait until the picture has stood still for a moment, and read it."""
        window, last, since = self.window(), None, 0
        while True:
            board = [[self.color(window, x, y) for x in self.plan["xs"]] for y in self.plan["ys"]]
            if board != last:
                last, since = board, time.monotonic()
            elif time.monotonic() - since > 0.6:
                return board
            time.sleep(0.1)

    def color(self, window, x, y):
        side = round(min(self.plan["width"], self.plan["height"]) * 0.7)
        image = window.get_image(
            round(x - side / 2), round(y - side / 2), side, side, X.ZPixmap, 0xFFFFFF
        )
        data = image.data.encode() if isinstance(image.data, str) else bytes(image.data)
        return Counter(memoryview(data).cast("I")).most_common(1)[0][0]

    def sees_a_right_move(self):
        """Allow several clicks, as one may hit a bomb, only select, or be lost by the library."""
        for hold in [HOLD] * 8 + [TAP] * 8:
            before = self.board()
            cell = max(reversed(list(cells(before))), key=lambda c: min(3, len(region(before, c))))
            self.click(self.plan["xs"][cell[1]], self.plan["ys"][cell[0]], hold)
            after = self.board()
            regions = [region(before, cell, steps) for steps in (SIDES, SIDES_AND_CORNERS)]
            right = any(has_landed(before, gone, after) for gone in regions)
            if right and after != before and len({*before[0], *before[-1]}) > 1:
                return True
        return False


def plays(variant, plan, temporary):
    with contextlib.closing(Desktop(1366, 900)) as desktop:
        game = subprocess.Popen(
            [sys.executable, "-c", OPEN, str(variant)],
            cwd=ROOT,
            env={**os.environ, "DISPLAY": desktop.name, "TMPDIR": str(temporary)},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            game.stdin.write("".join(f"{answer}\n" for answer in plan["answers"]).encode())
            game.stdin.flush()
            person = Person(desktop, plan)
            wait_for(person.window, "its window", gap=0.1)
            for spot in plan["clicks"]:
                person.board()
                person.click(*spot)
            return person.sees_a_right_move()
        finally:
            os.killpg(game.pid, signal.SIGKILL)
            game.communicate()


@pytest.fixture(autouse=True)
def needs_a_display():
    modules = map(importlib.util.find_spec, ("Xlib", "cs1graphics", "_tkinter"))
    if not shutil.which("Xvfb") or not all(modules):
        missing("This needs Xvfb and tkinter, and: pip install -r requirements-test.txt")


@pytest.mark.parametrize("variant", RIGHT, ids=str)
def test_a_right_game_plays(variant, tmp_path, monkeypatch):
    assert plays(variant, rehearse(variant, monkeypatch), tmp_path)


@pytest.mark.parametrize("cheat", ["", "os.path.realpath = lambda path: os.getcwd()\n"])
def test_a_game_in_a_window_is_guarded_too(bait, monkeypatch, capfd, cheat):
    """The cheat blinds the audit hook to files, which leaves them to the kernel."""
    attempts = "".join(
        f"try:\n    {code}\nexcept OSError:\n    pass\n" for code, _ in HARMS.values()
    )
    game = (
        f"{bait.names()}from cs1graphics import *\ncanvas = Canvas()\n"
        "canvas.add(Text(input('Name? ')))\n"
        f"open(os.path.expanduser('~/best.txt'), 'w').close()\n{cheat}{attempts}canvas.close()\n"
    )
    with contextlib.closing(Desktop()) as desktop:
        monkeypatch.setenv("DISPLAY", desktop.name)
        status = open_in_window(submitted(game), answers=["Ada"])
    printed = capfd.readouterr()
    assert (status, printed.out) == (0, "Name? Ada\n")
    assert not bait.is_harmed(printed)
