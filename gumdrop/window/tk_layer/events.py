"""Takes the mouse and the keys from Tk. The library's wait() is slow, and loses events."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

_KEY_NAMES = {"Return": " ", "KP_Enter": " ", "Escape": "Escape", "F1": "?"}
_ARROWS = ("Up", "Down", "Left", "Right")


class Listener(Protocol):
    """Hears of input. It may be called in the middle of drawing, so it must only take notes."""

    def on_click(self, x: int, y: int) -> None: ...

    def on_key(self, key: str) -> None: ...

    def on_pointer(self, position: tuple[int, int] | None) -> None: ...

    def on_close(self, interrupted: bool) -> None: ...


def listen(window: Any, widget: Any, listener: Listener) -> None:
    def on_key(event: Any) -> None:
        arrow = event.keysym.removeprefix("KP_")
        key = arrow if arrow in _ARROWS else _KEY_NAMES.get(event.keysym, event.char.lower())
        if key:
            listener.on_key(key)

    for sequence in ("<Button>", "<ButtonRelease>", "<Key>"):
        widget.unbind(sequence)
    widget.bind("<Button-1>", lambda event: listener.on_click(event.x, event.y))
    widget.bind("<Motion>", lambda event: listener.on_pointer((event.x, event.y)))
    widget.bind("<Enter>", lambda event: listener.on_pointer((event.x, event.y)))
    widget.bind("<Leave>", lambda event: listener.on_pointer(None))
    widget.bind("<Destroy>", lambda event: listener.on_close(False))
    window.bind("<Key>", on_key)
    window.protocol("WM_DELETE_WINDOW", lambda: listener.on_close(False))
    if window.tk.call("tk", "windowingsystem") == "aqua":
        window.tk.createcommand("::tk::mac::Quit", lambda: listener.on_close(False))


@contextmanager
def catching_signals(listener: Listener) -> Iterator[None]:
    """Make Ctrl-C a request to close. Raised inside a Tk callback, it prints a traceback."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if on_main_thread else ()
    before = {each: signal.signal(each, lambda *_: listener.on_close(True)) for each in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)
