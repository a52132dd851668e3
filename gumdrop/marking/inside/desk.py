"""Makes a worker process like a student's desk, as far as a program can tell."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from gumdrop.marking.confining.terms import OUR_MODULES, Terms
from gumdrop.marking.inside.album import Album
from gumdrop.marking.inside.crashes import OwnWindowError
from gumdrop.marking.inside.own_modules import OwnModules
from gumdrop.marking.inside.repeats import Made
from gumdrop.marking.model.obstacles import Lack, Obstacle

_MOST_OBSTACLES = 10  # in one report


class _DoesNothing:
    """Stands for a part of Windows that beeps or sets up the screen."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **keywords: object) -> int:
        return 0

    def __or__(self, other: object) -> "_DoesNothing":
        return self


class Desk:
    """What all the runs of one submission share."""

    def __init__(
        self,
        terms: Terms,
        load_library: Callable[[], ModuleType],
        seconds: float,
        allow_more_time: Callable[[], None],
    ) -> None:
        self.load_library, self.allow_more_time = load_library, allow_more_time
        self.seconds = seconds  # of work on one answer or click
        self.own_modules = OwnModules(terms.library / "simplegraphics.py")
        self.album = Album()
        self.shapes_made: Made = {}
        self._terms = terms
        self._obstacles: list[Obstacle] = []

    def note_obstacle(self, obstacle: Obstacle) -> None:
        if obstacle not in self._obstacles and len(self._obstacles) < _MOST_OBSTACLES:
            self._obstacles.append(obstacle)

    def take_obstacles(self) -> tuple[Obstacle, ...]:
        taken, self._obstacles = tuple(self._obstacles), []
        return taken

    def set_up(self) -> None:
        """Call this once, when all of our own modules have been imported."""

        def refuse_window(*_: object, **__: object) -> NoReturn:
            raise OwnWindowError

        def start_no_thread(thread: threading.Thread) -> None:
            self.note_obstacle(Obstacle(Lack.THREADS))

        lend_only_the_libraries(self._terms)
        sys.meta_path.insert(0, self.own_modules)
        sys.modules["tkinter"].Tk.__init__ = refuse_window
        setattr(threading.Thread, "start", start_no_thread)  # noqa: B010 - mypy refuses to assign
        setattr(threading.Thread, "join", lambda *_, **__: None)  # noqa: B010
        vars(signal).update(signal=lambda *_: signal.SIG_DFL, alarm=lambda _: 0)
        vars(os)["get_terminal_size"] = lambda *_: os.terminal_size((80, 24))
        sys.modules["winsound"] = _DoesNothing()  # type: ignore[assignment]
        ignore_calls_to_windows()


def lend_only_the_libraries(terms: Terms) -> None:
    for name in list(sys.modules):
        if name.partition(".")[0] in OUR_MODULES:
            _kept_alive.append(sys.modules.pop(name))
    sys.path[:] = [str(terms.library), *sys.path, str(terms.folder)]


def ignore_calls_to_windows() -> None:
    vars(os)["startfile"] = vars(ctypes)["windll"] = _DoesNothing()


_kept_alive: list[ModuleType] = []
