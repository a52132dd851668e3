"""Watches a student's own cs1graphics program while it runs in this process.

An endless loop never lets Tk hear the close button. So a thread pokes the program with a signal,
whose handler runs between two of its steps, looks at the library, and may raise.
"""

import _thread
import contextlib
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from traceback import FrameSummary
from types import FrameType
from typing import Any

from gumdrop.console import INTERRUPTED, handling

POKE = signal.SIGABRT  # only ever simulated; Windows has few to choose from
SECONDS_BETWEEN_POKES = 0.1
POKES_TO_END_IN = 5  # for a program to end by itself, before firmer means are used
_CLOSE_BUTTON = "WM_DELETE_WINDOW"


class ProgramWatch:
    def __init__(
        self,
        is_theirs: Callable[[str], bool],
        on_unshown_picture: Callable[[], None],
        on_cut_short: Callable[[Sequence[FrameSummary]], None],
    ) -> None:
        self._is_theirs = is_theirs
        self._on_unshown_picture: Callable[[], None] | None = on_unshown_picture
        self._on_cut_short = on_cut_short
        self._busy_at: list[FrameSummary] = []  # when it was told to stop
        self._must_stop = self._must_close = self._was_closed = self._is_looking = False
        self._pokes_since_closing = self._stops_ignored = 0
        self._our_buttons: set[str] = set()

    @property
    def was_cut_short(self) -> bool:
        return bool(self._busy_at) or (self._must_stop and not self._was_closed)

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Run the program in this block. Being stopped raises nothing, and no window stays."""
        done = threading.Event()

        def keep_poking() -> None:
            while not done.wait(SECONDS_BETWEEN_POKES):
                _thread.interrupt_main(POKE)

        try:
            with handling({signal.SIGINT: self._on_ctrl_c, POKE: self._on_poke}):
                threading.Thread(target=keep_poking, daemon=True).start()
                yield
                # The library's exit hook waits for open windows, and IDLE never calls it.
                exit_hook = getattr(_running_library(), "_exitMainThread", None)
                if exit_hook and not self._must_stop:
                    exit_hook()
        except KeyboardInterrupt:
            self._must_stop = True
        except Exception:
            if not self._was_closed:  # or else it is only wait() giving no click
                raise
        finally:
            done.set()
            _hide_the_windows()
            self._say_where()

    def _on_ctrl_c(self, number: int, frame: FrameType | None) -> None:
        if self._must_stop:  # its own "except:" caught the first
            self._stops_ignored = POKES_TO_END_IN
        self._ask_to_stop(frame)
        self._on_poke(number, frame)

    def _on_close_button(self, usual_close: Callable[[], object]) -> None:
        if self._is_waiting(sys._getframe()):
            self._was_closed = True
            usual_close()
        else:
            self._must_close = True

    def _ask_to_stop(self, frame: FrameType | None) -> None:
        if not self._must_stop and not self._is_waiting(frame):
            frames = reversed(_frames_from(frame))
            self._busy_at = [
                _call_in(it) for it in frames if self._is_theirs(it.f_code.co_filename)
            ]
        self._must_stop = True

    def _on_poke(self, number: int, frame: FrameType | None) -> None:
        frames = _frames_from(frame)
        places = {(each.f_globals.get("__name__"), each.f_code.co_name) for each in frames}
        if self._is_looking or ("tkinter", "__call__") in places:  # Tk would print what is raised
            return
        is_running = any(self._is_theirs(each.f_code.co_filename) for each in frames)
        is_waiting = self._is_waiting(frame)
        if not (is_running or is_waiting):
            return
        if library := _running_library():
            is_drawing = not is_waiting and _is_in_the_library(frames, self._is_theirs)
            self._look_at(library, is_waiting, is_drawing)
        if self._must_close:  # it may only be finishing a move
            self._pokes_since_closing += 1
            self._was_closed = is_waiting and not self._busy_at
            if is_waiting or self._pokes_since_closing > POKES_TO_END_IN:
                self._ask_to_stop(frame)
        if self._must_stop:
            self._stop()

    def _look_at(self, library: Any, is_waiting: bool, is_drawing: bool) -> None:
        self._is_looking = True
        try:
            self._hear_the_close_buttons(library._tkroot)
            if not (is_waiting or is_drawing):
                library._tkroot.update()
            if is_waiting and self._on_unshown_picture and _has_an_unshown_picture(library):
                self._on_unshown_picture()
                self._on_unshown_picture = None
            # Once its window is closed, the library's wait() gives the last click for ever.
            if self._was_closed and not library._graphicsManager._openCanvases:
                self._pokes_since_closing += 1
                self._must_stop |= self._pokes_since_closing > POKES_TO_END_IN
        except (AttributeError, sys.modules["tkinter"].TclError):
            pass  # another release of the library, or a window that is only half made
        finally:
            self._is_looking = False

    def _hear_the_close_buttons(self, root: Any) -> None:
        for window in _windows_of(root):
            usual = window.protocol(_CLOSE_BUTTON)
            if usual not in self._our_buttons:
                ours = window.register(partial(self._on_close_button, partial(root.tk.call, usual)))
                window.protocol(_CLOSE_BUTTON, ours)
                self._our_buttons.add(ours)

    def _stop(self) -> None:
        self._stops_ignored += 1
        if self._stops_ignored > POKES_TO_END_IN:  # a loop round "except:" would catch them all
            self._say_where()
            sys.stdout.flush()
            os._exit(INTERRUPTED if self.was_cut_short else 0)
        raise KeyboardInterrupt

    def _say_where(self) -> None:
        if self._busy_at:
            self._on_cut_short(self._busy_at)

    def _is_waiting(self, frame: FrameType | None) -> bool:
        """Return whether the library is waiting for a click, and not running their handler."""
        while frame and not self._is_theirs(frame.f_code.co_filename):
            if frame.f_code.co_name == "mainLoop":
                return True
            frame = frame.f_back
        return False


def _frames_from(frame: FrameType | None) -> list[FrameType]:
    """Return them from the inside out."""
    return [each for each, _ in traceback.walk_stack(frame)] if frame else []


def _call_in(frame: FrameType) -> FrameSummary:
    """A signal is often heard on a loop's jump back, which may have no line of its own."""
    code = frame.f_code
    passed = [line for start, _, line in code.co_lines() if line and start <= frame.f_lasti]
    return FrameSummary(
        code.co_filename, passed[-1] if passed else code.co_firstlineno, code.co_name
    )


def _is_in_the_library(frames: Sequence[FrameType], is_theirs: Callable[[str], bool]) -> bool:
    for frame in frames:
        if is_theirs(frame.f_code.co_filename):
            return False
        if frame.f_globals.get("__name__") == "cs1graphics":
            return True
    return False


def _running_library() -> Any:
    """Return None until it has a window, and for a copy that runs Tk on a thread of its own."""
    library = sys.modules.get("cs1graphics")
    has_started = getattr(library, "_tkroot", None) is not None
    return library if has_started and not getattr(library, "_nativeThreading", True) else None


def _windows_of(root: Any) -> list[Any]:
    return [each for each in list(root.children.values()) if hasattr(each, "protocol")]


def _has_an_unshown_picture(library: Any) -> bool:
    """With auto-refresh off, the library keeps a canvas's changes apart as private ones."""
    canvases = library._graphicsManager._updateManager._root._publicChildren
    return any(each.isFrozen() and list(each._privateChildren) for _, each in canvases)


def _hide_the_windows() -> None:
    """Under IDLE the process lives on, and elsewhere the library would wait for them at exit."""
    if library := _running_library():
        with contextlib.suppress(AttributeError, sys.modules["tkinter"].TclError):
            library._graphicsManager._openCanvases.clear()
            for window in _windows_of(library._tkroot):
                window.withdraw()
            library._tkroot.update()
