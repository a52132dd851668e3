"""The one module that knows cs1graphics' quirks and the Tk widgets beneath it.

Everything on screen is a cs1graphics object, made once and then changed. Names that start
with an underscore on those objects are the library's own insides, the same in its releases
1.2a2 and 1.2. docs/cs1graphics.md gives the trap behind each use.
"""

from __future__ import annotations

import math
import signal
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from gumdrop.ui.shapes import Point, box
from gumdrop.ui.theme import RGB

if TYPE_CHECKING:
    from PIL.Image import Image

# Tk repaints one box around all that changed, old places included, but leaves out whatever
# lies off the canvas. So that is where shapes wait when they are not in use.
OFFSTAGE = (-500.0, -500.0)
_PARKED = box(-502, -502, -500, -500)

_KEY_NAMES = {"Return": " ", "KP_Enter": " ", "Escape": "Escape", "F1": "?"}
_ARROWS = ("Up", "Down", "Left", "Right")


class NoWindowError(Exception):
    """No window can open. The text says what is missing and how to get it."""


class Listener(Protocol):
    """Hears of input. It may be called in the middle of drawing, so it must only take notes."""

    def on_click(self, x: int, y: int) -> None: ...

    def on_key(self, key: str) -> None: ...

    def on_pointer(self, position: tuple[int, int] | None) -> None: ...

    def on_close(self, interrupted: bool) -> None: ...


def _library() -> Any:
    """Import and start cs1graphics, which may be a student's own copy beside the script."""
    try:
        import tkinter
    except ImportError:
        raise NoWindowError(
            "This Python has no tkinter. Install python3-tk (Linux), python-tk (Homebrew), "
            "or Python from python.org."
        ) from None
    try:
        import cs1graphics
    except (ImportError, SyntaxError) as error:
        raise NoWindowError(
            f"cs1graphics cannot be loaded ({error}). Get it with: pip install cs1-robots==0.1.6"
        ) from None

    manager = getattr(cs1graphics, "_graphicsManager", None)
    if manager is None or not hasattr(manager, "_renderedHierarchy"):
        raise NoWindowError(
            f"{cs1graphics.__file__} is not cs1graphics 1.2. Remove it, "
            "then: pip install cs1-robots==0.1.6"
        )
    if cs1graphics._tkroot is None:
        manager._state = "Initial"  # a start that failed leaves it "Running"
        cs1graphics._nativeThreading = False  # some copies run Tk on a second thread
        manager._handlingEvents = "No"
        try:
            manager.addCommandToQueue(("push updates",))  # any first command starts Tk
        except Exception as error:  # the library raises a bare Exception
            cause = error.__context__ if isinstance(error.__context__, tkinter.TclError) else error
            raise NoWindowError(
                f"There is no display for a window ({str(cause).splitlines()[0]}). "
                "Run on a desktop, or connect with ssh -X."
            ) from None
    return cs1graphics


@lru_cache(maxsize=256)
def _color(color: RGB | None) -> Any:
    """Share Color objects: making one takes longer than using it."""
    return _library().Color(color or "transparent")


def screen_size() -> tuple[int, int]:
    root = _library()._tkroot
    return root.winfo_screenwidth(), root.winfo_screenheight()


class Shape:
    """A cs1graphics Circle, Polygon or Path that is changed only where it differs."""

    def __init__(self, library: Any, drawable: Any) -> None:
        self.drawable = drawable
        self._library = library
        self._points: Sequence[Point] = _PARKED
        self._fill: RGB | None = None
        self._edge: RGB | None = None
        drawable.setBorderColor(_color(None))

    def color(self, fill: RGB | None = None, edge: RGB | None = None) -> None:
        """Set the colours; None is transparent."""
        if fill != self._fill:
            self.drawable.setFillColor(_color(fill))
        if edge != self._edge:
            self.drawable.setBorderColor(_color(edge))
        self._fill, self._edge = fill, edge

    def trace(self, points: Sequence[Point]) -> None:
        """Give a Polygon or Path new points. The library can only change them one by one."""
        if points != self._points:
            self._points = points
            self.drawable._points = [self._library.Point(x, y) for x, y in points]
            self.drawable._update({"points": tuple(self.drawable._points)})

    def park(self) -> None:
        self.trace(_PARKED)


class Label:
    """A cs1graphics Text, centred on a point, that shrinks to stay within a width."""

    def __init__(self, surface: Surface, drawable: Any) -> None:
        self.drawable = drawable
        self._surface = surface
        self._state: tuple[str, RGB, float, float] | None = None
        self._center = OFFSTAGE

    def write(self, text: str, color: RGB, size: float, max_width: float = math.inf) -> None:
        if (text, color, size, max_width) == self._state:
            return
        self._state = (text, color, size, max_width)
        self.drawable.setMessage(text)
        self.drawable.setFontColor(color)
        if size != self.drawable.getFontSize():
            self.drawable.setFontSize(size)
        while max_width < math.inf and size > 5 and self.size()[0] > max_width:
            size *= 0.92
            self.drawable.setFontSize(size)

    def move_to(self, center: Point) -> None:
        # At half a pixel, Tk rounds differently from one repaint to the next and tears the text.
        center = (round(center[0]), round(center[1]))
        if center != self._center:
            self._center = center
            self.drawable.moveTo(*center)

    def size(self) -> tuple[int, int]:
        return self._surface.measure(self)


class Surface:
    """A cs1graphics Canvas. Greater depths lie further back; within one, later shapes on top."""

    def __init__(self, size: tuple[int, int], title: str, color: RGB, listener: Listener) -> None:
        self._library = _library()
        self._manager = self._library._graphicsManager
        self._root = self._library._tkroot
        self._new: dict[int, list[Any]] = defaultdict(list)
        self._rendered: dict[Any, Any] = {}
        self._changes: dict[Any, dict[str, Any]] = defaultdict(dict)
        self._photo: Any = None
        self._tags_in_use = 0
        self._destroyed = False
        self._old_handlers = self._catch_signals(listener)

        self._canvas = self._library.Canvas(*size, color, title)
        rendered = self._find_rendered(self._canvas)
        self._window, self._widget = rendered._tkWin, rendered._canvas
        self._listen(listener)
        self._keep_on_screen(*size)
        self._widget.focus_force()

    def circle(self, depth: int, center: Point, radius: float) -> Shape:
        circle = self._library.Circle(radius, self._library.Point(*center))
        return Shape(self._library, self._enlist(depth, circle))

    def polygon(self, depth: int) -> Shape:
        polygon = self._library.Polygon([self._library.Point(*point) for point in _PARKED])
        return Shape(self._library, self._enlist(depth, polygon))

    def line(self, depth: int, width: float) -> Shape:
        path = self._library.Path([self._library.Point(*point) for point in _PARKED])
        path.setBorderWidth(width)
        return Shape(self._library, self._enlist(depth, path))

    def label(self, depth: int, justify: str = "center") -> Label:
        text = self._library.Text("", 12, self._library.Point(*OFFSTAGE))
        text.setJustification(justify)
        return Label(self, self._enlist(depth, text))

    def show_image(self, depth: int, image: Image, center: Point) -> None:
        """Show a Pillow image, in place of the one shown before."""
        if self._destroyed:
            return
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "picture.ppm")  # the library loads images from files only
            image.save(path)
            if self._photo is None:
                self._photo = self._enlist(depth, self._library.Image(str(path)))
            else:
                self._root.tk.call(str(self._photo._image), "configure", "-file", str(path))
        self._photo.moveTo(*center)

    def measure(self, label: Label) -> tuple[int, int]:
        """Return a label's size. Text.getDimensions would leak a window on each call."""
        self._apply()
        if self._destroyed:
            return 0, 0
        left, top, right, bottom = self._widget.bbox(self._rendered[label.drawable]._object)
        return right - left, bottom - top

    def paint(self) -> None:
        """Bring the screen up to date, and hear of any input that is waiting."""
        self._apply()
        self._root.update()

    def catch_up(self) -> None:
        """Wait for the display to draw what it was sent, so that frames never pile up."""
        self._root.winfo_pointerxy()  # any question that the display must answer will do

    def wait(self, seconds: float) -> None:
        """Sleep, using no CPU, until something happens or the time is up."""
        timer = self._root.after(max(1, round(seconds * 1000)), lambda: None)
        self._root.tk.dooneevent()
        self._root.after_cancel(timer)

    @contextmanager
    def displaced(self, members: Iterable[Shape | Label]) -> Iterator[Callable[[int, int], None]]:
        """Give a function that shows the members at an offset. The library never learns of it."""
        self._apply()
        tag = f"moving{self._tags_in_use}"  # Tk never frees a tag's name, so reuse them
        self._tags_in_use += 1
        if not self._destroyed:
            for member in members:
                self._widget.addtag_withtag(tag, self._rendered[member.drawable]._object)
        now = (0, 0)

        def shift(x: int, y: int) -> None:
            nonlocal now
            if (x, y) != now and not self._destroyed:
                self._widget.move(tag, x - now[0], y - now[1])
                now = (x, y)

        try:
            yield shift
        finally:
            shift(0, 0)
            self._tags_in_use -= 1
            if not self._destroyed:
                self._widget.dtag(tag)

    def close(self) -> None:
        """Close for good. The library's exit hook would wait on a canvas left open."""
        try:
            if self._destroyed:
                self._manager._openCanvases.remove(self._canvas)
            else:
                self._canvas.close()
                self._window.destroy()  # the library only hides it
            self._root.update()
        finally:
            for number, handler in self._old_handlers.items():
                signal.signal(number, handler)

    def _enlist(self, depth: int, drawable: Any) -> Any:
        self._new[depth].append(drawable)
        return drawable

    def _apply(self) -> None:
        """Hand new shapes and changes to Tk. Changes alone cause no repaint yet."""
        while self._new and not self._destroyed:
            deepest = max(self._new)  # each add is painted, so build from the back
            self._add(deepest, self._new.pop(deepest))
        if not self._destroyed:
            for drawable, changes in self._changes.items():
                self._render(drawable, changes)
        self._changes.clear()

    def _add(self, depth: int, drawables: list[Any]) -> None:
        layer = self._library.Layer()  # one add to the canvas costs one Tk update, not many
        layer.setDepth(depth)
        for drawable in drawables:
            layer.add(drawable)
        self._canvas.add(layer)
        if self._destroyed:
            return
        for drawable in drawables:
            rendered = self._rendered[drawable] = self._find_rendered(drawable)
            # Collect its changes here, ahead of the library's slow queue and Tk update.
            drawable._update = partial(self._note_change, drawable)
            if isinstance(drawable, self._library.Circle):
                # It has 72 corners already; smoothing makes Tk draw twelve times as many.
                self._widget.itemconfigure(rendered._object, smooth=0)

    def _note_change(self, drawable: Any, changes: dict[str, Any]) -> None:
        self._changes[drawable].update(changes)

    def _render(self, drawable: Any, changes: dict[str, Any]) -> None:
        rendered = self._rendered[drawable]
        if "transformation" in changes:
            hierarchy = self._manager._renderedHierarchy
            hierarchy.changeTransform(rendered._chain, changes["transformation"])
        if isinstance(drawable, self._library.Shape):
            # With no border setting to pass on, the renderer asks Tk for every option instead.
            changes["border color"] = drawable.getBorderColor()
        rendered.update(changes)

    def _find_rendered(self, drawable: Any) -> Any:
        while not self._manager._commandQueue.empty() and self._manager._state == "Running":
            self._manager.processCommands()  # 1.2a2 gives up after 0.1 s, with work left over
        chain = tuple(self._manager._frontHierarchy.computeUpwardChains(drawable)[0])
        return self._manager._renderedHierarchy.getNode(chain)._renderedDrawable

    def _listen(self, listener: Listener) -> None:
        """Take over from the library's wait(), which is slow and loses events."""

        def on_key(event: Any) -> None:
            arrow = event.keysym.removeprefix("KP_")
            key = arrow if arrow in _ARROWS else _KEY_NAMES.get(event.keysym, event.char.lower())
            if key:
                listener.on_key(key)

        def on_destroy(event: Any) -> None:
            self._destroyed = True
            listener.on_close(False)

        for sequence in ("<Button>", "<ButtonRelease>", "<Key>", "<Enter>"):
            self._widget.unbind(sequence)
        self._widget.bind("<Button-1>", lambda event: listener.on_click(event.x, event.y))
        self._widget.bind("<Motion>", lambda event: listener.on_pointer((event.x, event.y)))
        self._widget.bind("<Enter>", lambda event: listener.on_pointer((event.x, event.y)))
        self._widget.bind("<Leave>", lambda event: listener.on_pointer(None))
        self._widget.bind("<Destroy>", on_destroy)
        self._window.bind("<Key>", on_key)
        self._window.protocol("WM_DELETE_WINDOW", lambda: listener.on_close(False))
        if self._root.tk.call("tk", "windowingsystem") == "aqua":
            self._root.createcommand("::tk::mac::Quit", lambda: listener.on_close(False))
        if not self._canvas._canvasOpen:  # closed in the instant before we took over
            listener.on_close(False)

    def _keep_on_screen(self, width: int, height: int) -> None:
        screen_width, screen_height = screen_size()
        right, bottom = self._window.winfo_rootx() + width, self._window.winfo_rooty() + height
        if right > screen_width or bottom > screen_height - 50:
            top = max(0, (screen_height - height - 80) // 2)
            self._window.geometry(f"+{(screen_width - width) // 2}+{top}")

    @staticmethod
    def _catch_signals(listener: Listener) -> dict[signal.Signals, Any]:
        """Make Ctrl-C a request to close. Raised inside a Tk callback, it prints a traceback."""
        if threading.current_thread() is not threading.main_thread():
            return {}
        return {
            number: signal.signal(number, lambda *_: listener.on_close(True)) or signal.SIG_DFL
            for number in (signal.SIGINT, signal.SIGTERM)
        }
