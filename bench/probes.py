"""Stopwatches that read the screen, and gauges that read /proc."""

import os
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from bench.desktop import App, wait_for

WHITE = b"\xff\xff\xff"
POLL_SECONDS = 0.0002


def time_to(app: App, seen: Callable[[], object]) -> float:
    """Click where the pointer is, and return the milliseconds until something is seen."""
    start = time.perf_counter()
    app.press()
    wait_for(seen, "the click to show", timeout=60, gap=POLL_SECONDS)
    return (time.perf_counter() - start) * 1000


def time_to_white(app: App, x: float, y: float) -> float:
    return time_to(app, lambda: WHITE in app.grab(x, y, 1, 1))


def frame_times(app: App, strip: tuple[float, float, int, int], seconds: float) -> list[float]:
    """Watch a strip of pixels that something is moving along. Return the gaps between changes."""
    changes = []
    last = app.grab(*strip)
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        if (now := app.grab(*strip)) != last:
            changes.append(time.perf_counter())
            last = now
        time.sleep(0.001)
    return [(later - earlier) * 1000 for earlier, later in pairwise(changes)]


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def resident_mb(app: App) -> float:
    pages = int(Path(f"/proc/{app.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(app: App) -> float:
    threads = Path(f"/proc/{app.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def cpu_percent(app: App, seconds: float) -> float:
    before = cpu_seconds(app)
    time.sleep(seconds)
    return (cpu_seconds(app) - before) / seconds * 100


def wait_until_idle(app: App) -> None:
    wait_for(lambda: cpu_percent(app, 0.25) < 2, "the program to go idle", timeout=120)
