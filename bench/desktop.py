"""A private X display, on which real programs get real clicks and show real pixels."""

import os
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from Xlib import XK, X, display, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

T = TypeVar("T")
RGB = tuple[int, int, int]


def wait_for(
    probe: Callable[[], T | None], what: str, timeout: float = 30, gap: float = 0.004
) -> T:
    """Return the first true thing that probe returns."""
    deadline = time.monotonic() + timeout
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(gap)
    return found


class Desktop:
    """An Xvfb server with no window manager."""

    def __init__(self, width: int = 1920, height: int = 1080) -> None:
        self.size = (width, height)
        reader, writer = os.pipe()
        screen = ["-screen", "0", f"{width}x{height}x24"]
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset", *screen],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with open(reader, encoding="ascii") as announcement:
            self.name = f":{int(announcement.readline())}"
        self.display = display.Display(self.name)
        self.root = self.display.screen().root

    def close(self) -> None:
        self.display.close()
        self._server.terminate()
        self._server.wait()

    def find_window(self, title: str, among: Sequence[Any] | None = None) -> Any:
        return self.window_that(lambda window: window.get_wm_name() == title, among)

    def window_that(self, fits: Callable[[Any], bool], among: Sequence[Any] | None = None) -> Any:
        """Return a window that shows and fits. Under a window manager, give its clients."""
        for window in self.root.query_tree().children if among is None else among:
            with suppress(error.BadWindow, error.BadDrawable):  # it closed since it was listed
                if window.get_attributes().map_state == X.IsViewable and fits(window):
                    return window
        return None

    def send(self, kind: int, detail: int = 0, x: int = 0, y: int = 0) -> None:
        xtest.fake_input(self.display, kind, detail, x=x, y=y)
        self.display.flush()


class App:
    """A program with a window. Positions count from the window's top left corner."""

    def __init__(
        self, desktop: Desktop, command: Sequence[str], title: str, typed: str = "", **popen: Any
    ) -> None:
        self.desktop = desktop
        desktop.send(X.MotionNotify, x=desktop.size[0] - 1, y=desktop.size[1] - 1)
        environment = {**popen.pop("env", os.environ), "DISPLAY": desktop.name}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(command, env=environment, text=True, **{**pipes, **popen})
        if self.process.stdin:
            self.process.stdin.write(typed)
            self.process.stdin.flush()
        self.attach(title)

    def attach(self, title: str) -> None:
        def window() -> Any:
            if self.process.poll() is not None:
                raise RuntimeError(f"the program ended with no window: {self.finish()}")
            return self.desktop.find_window(title)

        try:
            self.window = wait_for(window, f"a window called {title}")
        except TimeoutError:
            self.kill()
            raise

    @property
    def size(self) -> tuple[int, int]:
        geometry = self.window.get_geometry()
        return geometry.width, geometry.height

    def point(self, x: float, y: float) -> None:
        place = self.window.get_geometry()
        self.desktop.send(X.MotionNotify, x=place.x + int(x), y=place.y + int(y))

    def press(self, button: int = 1) -> None:
        self.desktop.send(X.ButtonPress, button)
        self.desktop.send(X.ButtonRelease, button)

    def click(self, x: float, y: float, button: int = 1) -> None:
        self.point(x, y)
        self.press(button)

    def keys(self, *names: str) -> None:
        """Type keys by their X names, such as "u", "space", "Left" or "question"."""
        for name in names:
            symbol = XK.string_to_keysym(name)
            code, level = next(iter(self.desktop.display.keysym_to_keycodes(symbol)))
            shift = self.desktop.display.keysym_to_keycode(XK.XK_Shift_L)
            held = [shift, code] if level == 1 else [code]
            for key in held:
                self.desktop.send(X.KeyPress, key)
            for key in reversed(held):
                self.desktop.send(X.KeyRelease, key)
        self.desktop.display.sync()  # a release left in our buffer would make the key repeat

    def ask_to_close(self) -> None:
        """Send what a window manager sends when the close button is pressed."""
        atom = self.desktop.display.intern_atom
        data = (32, [atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0])
        message = ClientMessage(window=self.window, client_type=atom("WM_PROTOCOLS"), data=data)
        self.window.send_event(message)
        self.desktop.display.flush()

    def grab(self, x: float, y: float, width: int, height: int) -> bytes:
        """Return a rectangle of pixels, four bytes each: blue, green, red, unused."""
        data = self.window.get_image(int(x), int(y), width, height, X.ZPixmap, 0xFFFFFF).data
        return data.encode() if isinstance(data, str) else bytes(data)

    def pixel(self, x: float, y: float) -> RGB:
        blue, green, red, _ = self.grab(x, y, 1, 1)
        return red, green, blue

    def finish(self) -> tuple[int, str, str]:
        """Wait for the program to end. Return its exit status, stdout and stderr."""
        out, err = self.process.communicate(timeout=60)
        return self.process.returncode, out, err

    def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()
