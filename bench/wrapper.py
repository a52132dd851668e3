"""How soon a clear-and-redraw game shows a click: on simplegraphics.py, and on bare cs1graphics."""

import sys
import time
from collections.abc import Iterator
from statistics import median
from types import ModuleType

from bench import baseline, baseline_on_wrapper, probes
from bench.desktop import App, Desktop, wait_for
from bench.player import ROOT
from bench.programs import board_file, with_three

ROWS, COLS = 20, 30
CLICKS = 15
LIBRARY_POLL_SECONDS = 0.1


def _click_to_white(desktop: Desktop, game: ModuleType) -> float:
    board, (row, col) = with_three(ROWS, COLS)
    x, y = (col + 0.5) * baseline.CELL, (row + 0.5) * baseline.CELL
    times = []
    with board_file(board) as path:
        app = App(desktop, [sys.executable, "-m", game.__name__, path], game.TITLE, cwd=ROOT)
        try:
            wait_for(lambda: app.size[1] > y and app.pixel(x, y) == (0, 0, 255), "the board")
            app.point(x, y)
            for click in range(CLICKS):
                probes.wait_until_idle(app)
                time.sleep(LIBRARY_POLL_SECONDS * click / CLICKS)  # to fall evenly between polls
                times.append(probes.time_to_white(app, x, y))
        finally:
            app.kill()
    return median(times)


def wrapper(desktop: Desktop) -> Iterator[tuple[str, str]]:
    slow, quick = (_click_to_white(desktop, game) for game in (baseline, baseline_on_wrapper))
    label = f"click to white, {ROWS}x{COLS}"
    yield f"{label}, baseline", f"{slow:.0f} ms"
    yield f"{label}, simplegraphics", f"{quick:.0f} ms, {slow / quick:.1f} times sooner"
