"""Takes the mouse and the keys from Tk. The library's wait() is slow, and loses events."""

from typing import Any, Protocol

from gumdrop.window.tk_layer.keys import key_name


class Listener(Protocol):
    """Hears of input. It may be called in the middle of drawing, so it must only take notes."""

    closing: bool

    def on_click(self, x: int, y: int, seconds: float) -> None: ...

    def on_drag(self, x: int, y: int) -> None: ...

    def on_key(self, key: str) -> None: ...

    def on_pointer(self, position: tuple[int, int] | None) -> None: ...

    def on_resize(self, width: int, height: int) -> None: ...

    def on_minimise(self, minimised: bool) -> None: ...

    def on_close(self, interrupted: bool) -> None: ...


def listen(window: Any, widget: Any, listener: Listener) -> None:
    system = window.tk.call("tk", "windowingsystem")

    def on_key(event: Any) -> None:
        if key := key_name(system, event.keysym, event.char, event.keycode, event.state):
            listener.on_key(key)

    for sequence in ("<Button>", "<ButtonRelease>", "<Key>"):
        widget.unbind(sequence)
    widget.bind("<Button-1>", lambda event: listener.on_click(event.x, event.y, event.time / 1000))
    widget.bind("<B1-Motion>", lambda event: listener.on_drag(event.x, event.y))
    widget.bind("<Motion>", lambda event: listener.on_pointer((event.x, event.y)))
    widget.bind("<Enter>", lambda event: listener.on_pointer((event.x, event.y)))
    widget.bind("<Leave>", lambda event: listener.on_pointer(None))
    widget.bind("<Configure>", lambda event: listener.on_resize(event.width, event.height))
    widget.bind("<Destroy>", lambda event: listener.on_close(False))
    window.bind("<Key>", on_key)
    window.bind("<Map>", lambda event: listener.on_minimise(False))
    window.bind("<Unmap>", lambda event: listener.on_minimise(True))
    window.protocol("WM_DELETE_WINDOW", lambda: listener.on_close(False))
    if system == "aqua":
        window.tk.createcommand("::tk::mac::Quit", lambda: listener.on_close(False))
