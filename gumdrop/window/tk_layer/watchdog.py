"""Turns Ctrl-C into a request to close, and gets that request past an endless loop.

Raised inside a Tk callback, KeyboardInterrupt prints a traceback, and raised in mid-move it
loses the move. So a signal only asks. But a loop in a student's board.py never comes back to
hear it, so a thread pokes a program that has been away too long, and the poke may raise.
"""

import _thread
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import FrameType

from gumdrop.console import STOP_SIGNALS, handling
from gumdrop.core.stopping import players_own_lines
from gumdrop.window.tk_layer.events import Listener

STUCK_AFTER_SECONDS = 2
POKE = signal.SIGABRT  # only ever simulated; Windows has few to choose from


class Watchdog:
    def __init__(self, listener: Listener, hear_input: Callable[[], None]) -> None:
        self._listener = listener
        self._hear_input = hear_input
        self._done = threading.Event()
        self.note_waiting()
        handlers = dict.fromkeys(STOP_SIGNALS, lambda *_: listener.on_close(True))
        self._handlers = handling({**handlers, POKE: self._on_poke})
        if threading.current_thread() is threading.main_thread():
            threading.Thread(target=self._watch, daemon=True).start()

    def note_waiting(self) -> None:
        """Note that the program is waiting for the player, as it should."""
        self._last_waited = time.monotonic()
        self._debugging = sys.gettrace() is not None  # a debugger would step into the poke

    def close(self) -> None:
        self._done.set()
        self._handlers.close()

    def _watch(self) -> None:
        while not self._done.wait(0.5):
            away = time.monotonic() - self._last_waited
            if away > STUCK_AFTER_SECONDS and (self._listener.closing or not self._debugging):
                _thread.interrupt_main(POKE)

    def _on_poke(self, number: int, frame: FrameType | None) -> None:
        if players_own_lines(reversed(list(traceback.walk_stack(frame))), running_now=True):
            self._hear_input()
            if self._listener.closing:
                raise KeyboardInterrupt
