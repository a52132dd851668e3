"""One run of a student's program, on a thread that takes turns with the player.

The program runs until it asks a question, waits for the mouse or ends. Then it stands still until
the player resumes it. Its clock is not real, so pauses and animations cost nothing.
"""

import builtins
import ctypes
import io
import os
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from os import _exit
from time import monotonic, process_time  # by name, since the program gets others
from types import ModuleType
from typing import Any, NoReturn

from gumdrop.marking.running import crashes
from gumdrop.marking.running.chance import Dealer
from gumdrop.marking.running.crashes import Crash
from gumdrop.marking.running.library import Library, Mouse
from gumdrop.marking.running.link import Link, own_line
from gumdrop.marking.seeing.shapes import Window

_LONGEST_SHOW = 90  # seconds of pauses and animation, after which it is not going to wait for us
_LEAST_IDLE = 5  # seconds: for less, a busy machine may be why a program does no work
_FRAMES_KEPT = 40
_TEXT_KEPT = 4000
_MOST_THREADS = 90  # a program that catches everything leaves one standing after each run
_MOST_STALLS = 4
_MOST_WORK = 60  # seconds, for all the games of one submission


class State(Enum):
    ASKING = auto()
    WAITING = auto()  # for the mouse
    FINISHED = auto()
    CRASHED = auto()  # or stuck


class _Dismissed(BaseException):
    """Unwinds a program that we have seen enough of."""


@dataclass
class Stage:
    """What all the runs of one submission share."""

    link: Link
    load_library: Callable[[], ModuleType]
    seconds: float  # of work on one answer or click
    doubt: str = ""  # why what happens here may not be what happens in a real window
    spoiled: bool = False  # a run could not be stopped, so no other can be trusted
    stalls: int = 0
    modules: frozenset[str] = field(default_factory=lambda: frozenset(sys.modules))

    @property
    def is_spent(self) -> bool:
        crowded = threading.active_count() > _MOST_THREADS
        return self.spoiled or crowded or self.stalls > _MOST_STALLS or process_time() > _MOST_WORK


class _Console(io.StringIO):
    encoding = "utf-8"

    def __init__(self, ask: Callable[[], str]) -> None:
        super().__init__()
        self._ask = ask

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._ask() + "\n"

    def write(self, text: str) -> int:
        if self.tell() > 25 * _TEXT_KEPT:
            super().write(self.take())
        return super().write(text)

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text[-_TEXT_KEPT:]

    def reconfigure(self, **_: object) -> None:
        pass

    def close(self) -> None:
        pass


class Program:
    def __init__(self, stage: Stage, dealer: Dealer) -> None:
        self.state = State.FINISHED
        self.crash: Crash | None = None
        self.asked_at = ""  # the student's line that last asked a question
        self.frames: deque[list[Window]] = deque(maxlen=_FRAMES_KEPT)
        self.library = Library(stage.load_library(), self)
        self._stage, self._folder = stage, stage.link.main.parent
        self._console = _Console(self._input)
        self._now = self._shown = 0.0
        self._reply: Any = None
        self._dismissals = 0
        self._go, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._take_over()
        dealer.take_over()
        self._thread.start()
        self.resume(None)

    def resume(self, reply: str | Mouse | None) -> None:
        """Give the program its answer or its click, and return when it next stands still."""
        self._reply, self._shown = reply, 0
        self._now += 0.3  # a person is not instant
        self._go.release()
        started, worked = monotonic(), process_time()
        while not self._paused.acquire(timeout=0.05):
            self._stage.link.restart_clock()
            if process_time() - worked > self._stage.seconds:
                return self._give_up()
            idle = max(2 * self._stage.seconds, _LEAST_IDLE)
            if monotonic() - started > idle and process_time() - worked < 0.1:
                self.doubt("it waits for something other than the mouse or an answer")
                return self._give_up()
        self._stage.link.restart_clock()

    def printed(self) -> str:
        """Return what it has printed since this was last called."""
        return self._console.take()

    def dismiss(self) -> None:
        if not self._dismissals:
            self._dismissals = 1
            self._go.release()
            if not self._paused.acquire(timeout=2):
                self._interrupt()

    def _give_up(self) -> None:
        frame = sys._current_frames().get(self._thread.ident or 0)
        frames = list(traceback.walk_stack(frame))[::-1] if frame else []
        self.state, self.crash = State.CRASHED, crashes.stuck(frames, self._folder)
        self._stage.stalls += 1
        self._stage.seconds = min(self._stage.seconds, 0.4)  # it will not be given so long again
        self._dismissals = 1
        self._interrupt()

    def _interrupt(self) -> None:
        thread = ctypes.c_ulong(self._thread.ident or 0)
        for _ in range(50):  # a bare except swallows it, unless it lands outside the try
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Dismissed))
            self._thread.join(0.02)
            if not self._thread.is_alive():
                return
        self._stage.spoiled = True

    # The rest runs on the program's thread.

    def next_mouse(self) -> Mouse:
        mouse: Mouse = self._pause(State.WAITING)
        return mouse

    def take_frame(self) -> None:
        self.frames.append(self.library.windows())

    def doubt(self, reason: str) -> None:
        self._stage.doubt = self._stage.doubt or reason

    def _run(self) -> None:
        self._go.acquire()
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = path = str(self._stage.link.main)
        state, crash = State.FINISHED, None
        try:
            try:
                exec(crashes.compiled(path), vars(main))
            except SystemExit:
                if self.library.was_clicked:
                    raise
            self.library.run_exit_hook()
        except (SystemExit, _Dismissed):
            pass
        except BaseException as error:
            state, crash = State.CRASHED, crashes.of(error, self._stage.link)
            vars(main).clear()  # it may have used up the memory
        if not self._dismissals:
            self.state, self.crash, self._dismissals = state, crash, 1
        self._paused.release()

    def _pause(self, state: State) -> Any:
        if not self._dismissals:
            self.state = state
            self._paused.release()
            self._go.acquire()
        if self._dismissals > 3:  # it catches everything, so leave it standing for good
            self._paused.release()
            threading.Event().wait()
        if self._dismissals:
            self._dismissals += 1
            raise _Dismissed
        return self._reply

    def _input(self, prompt: object = "") -> str:
        self._console.write(str(prompt))
        self.asked_at = own_line(list(traceback.walk_stack(sys._getframe()))[::-1], self._folder)
        return str(self._pause(State.ASKING))

    def _sleep(self, seconds: float) -> None:
        if threading.current_thread() is not self._thread:
            self.doubt("it starts threads, which stand still here")
            threading.Event().wait()
        self._now += seconds
        self._shown += min(max(seconds, 0.01), 0.25)
        self.take_frame()
        if self._shown > 5 and self.library.handles_while_asleep:
            self.library.handle_one()
        elif self._shown > _LONGEST_SHOW:
            frames = list(traceback.walk_stack(sys._getframe()))[::-1]
            self.crash = crashes.stuck(frames, self._folder)
            self._pause(State.CRASHED)

    def _clock(self) -> float:
        self._now += 0.002  # so that watching the clock gets somewhere
        return 1.7e9 + self._now

    def _exit(self, status: int = 0) -> NoReturn:
        if threading.current_thread() is not self._thread:  # the worker's own way out
            _exit(status)
        while True:
            self._pause(State.FINISHED)

    def _take_over(self) -> None:
        for name in sys.modules.keys() - self._stage.modules:
            file = str(getattr(sys.modules[name], "__file__", ""))
            if file.startswith(str(self._folder.parent)):  # the student's modules, and the wrapper
                del sys.modules[name]
        sys.stdin = sys.stdout = sys.stderr = self._console
        sys.argv = [self._stage.link.main.name]
        vars(builtins)["input"] = self._input
        vars(time)["sleep"] = self._sleep
        for name in ("time", "monotonic", "perf_counter"):
            vars(time)[name] = self._clock
            vars(time)[f"{name}_ns"] = lambda: int(self._clock() * 1e9)
        vars(os)["system"] = lambda command: 0  # "cls" and "pause" are for a terminal
        vars(os)["_exit"] = self._exit
