"""Finds the line of a player's own code at which a game was stuck when it was stopped."""

import linecache
import signal
import sys
import sysconfig
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import dropwhile
from pathlib import Path
from types import FrameType

from gumdrop.console import STOP_SIGNALS, handling

_PACKAGE = Path(__file__).resolve().parents[1]
_WAITS = ("next_input", "wait_for_key", "peek", "flash")


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """Make every stop signal act as Ctrl-C does, and show where it found the player's code."""
    with handling(dict.fromkeys(STOP_SIGNALS, signal.default_int_handler)):
        try:
            yield
        except KeyboardInterrupt as stop:
            if lines := players_own_lines(traceback.walk_tb(stop.__traceback__)):
                print(
                    "Stopped here. If the game had frozen, look for a loop that never ends:",
                    file=sys.stderr,
                )
                print(*(f"  {line}" for line in lines[-4:]), sep="\n", file=sys.stderr)
            raise


def players_own_lines(
    stack: Iterable[tuple[FrameType, int]], running_now: bool = False
) -> list[str]:
    """Describe the calls within a game that are not this package's, from the outside in.

    There are none if the game was waiting for the player. With running_now, there are none
    either while the window is busy drawing for them.
    """
    calls = [(Path(frame.f_code.co_filename).resolve(), frame, line) for frame, line in stack]
    calls = list(dropwhile(lambda call: call[0] != _PACKAGE / "app" / "session.py", calls))
    # Hover runs board.py in the middle of a wait, so only what the rules called last is of note.
    in_rules = [at for at, call in enumerate(calls) if call[0].is_relative_to(_PACKAGE / "games")]
    latest = calls[max(in_rules, default=0) :]
    ours = [(path, frame) for path, frame, _ in latest if path.is_relative_to(_PACKAGE)]
    if any(frame.f_code.co_name in _WAITS for _, frame in ours):
        return []
    if running_now and any(path.is_relative_to(_PACKAGE / "window") for path, _ in ours):
        return []
    python = Path(sysconfig.get_path("stdlib")).resolve()
    return [
        f"{path.name}, line {line}, in {frame.f_code.co_name}: "
        + linecache.getline(str(path), line).strip()
        for path, frame, line in calls
        if line and path.is_file() and not path.is_relative_to(_PACKAGE)
        if not path.is_relative_to(python) or "site-packages" in path.parts
    ]
