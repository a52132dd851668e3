"""A cs1graphics Canvas, made quick enough to animate.

Everything on screen is a cs1graphics object, made once and then changed. Names that start
with an underscore on those objects are the library's own insides, the same in its releases
1.2a2 and 1.2. docs/cs1graphics.md gives the trap behind each use.
"""

from __future__ import annotations

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cs1graphics

from gumdrop.core.shapes import Point
from gumdrop.core.theme import RGB
from gumdrop.window.tk_layer.events import Listener, catching_signals, listen

if TYPE_CHECKING:
    from PIL.Image import Image

Drawable = Any  # a cs1graphics Circle, Polygon, Path, Text or Image


def screen_size() -> tuple[int, int]:
    root = cs1graphics._tkroot
    return root.winfo_screenwidth(), root.winfo_screenheight()


@lru_cache(maxsize=512)
def text_size(text: str, size: float) -> tuple[int, int]:
    """Return the pixels that a Text takes. Text.getDimensions would leak a window each call."""
    ask = partial(cs1graphics._tkroot.tk.call, "font")
    font = ("Helvetica", round(size * cs1graphics._RenderedText.normalFactor), "normal")
    lines = text.split("\n")
    width = max(int(ask("measure", font, "-displayof", ".", line)) for line in lines)
    return width, len(lines) * int(ask("metrics", font, "-linespace"))


def set_points(shape: Drawable, points: Sequence[Point]) -> None:
    """Give a Polygon or Path new points. The library can only change them one by one."""
    shape._points = [cs1graphics.Point(x, y) for x, y in points]
    shape._update({"points": tuple(shape._points)})


class Surface:
    """Greater depths lie further back; within one depth, later shapes lie on top."""

    def __init__(self, color: RGB, listener: Listener) -> None:
        """Make the window, which stays hidden until show is called."""
        self._manager = cs1graphics._graphicsManager
        self._root = cs1graphics._tkroot
        self._new: dict[int, list[Drawable]] = defaultdict(list)
        self._rendered: dict[Drawable, Any] = {}
        self._changes: dict[Drawable, dict[str, Any]] = defaultdict(dict)
        self._photo: Drawable = None
        self._tags_in_use = 0
        self._destroyed = False
        self._closing = ExitStack()
        self._closing.enter_context(catching_signals(listener))

        with self._unpainted():
            self._canvas = cs1graphics.Canvas(bgColor=color)
        rendered = self._find_rendered(self._canvas)
        self._window, self._widget = rendered._tkWin, rendered._canvas
        self._window.withdraw()
        listen(self._window, self._widget, listener)
        self._widget.bind("<Destroy>", lambda _: setattr(self, "_destroyed", True), add=True)

    def show(self, title: str, width: int, height: int) -> None:
        with self._unpainted():
            self._canvas.setTitle(title)
            self._canvas.setWidth(width)
            self._canvas.setHeight(height)
        self._window.deiconify()
        self._root.update()
        screen_width, screen_height = screen_size()
        right, bottom = self._window.winfo_rootx() + width, self._window.winfo_rooty() + height
        if right > screen_width or bottom > screen_height - 50:
            top = max(0, (screen_height - height - 80) // 2)
            self._window.geometry(f"+{(screen_width - width) // 2}+{top}")
        self._widget.focus_force()

    def add(self, depth: int, drawable: Drawable) -> Drawable:
        """Put a shape on the canvas at the next paint."""
        self._new[depth].append(drawable)
        return drawable

    def show_image(self, depth: int, image: Image, center: Point) -> None:
        """Show a Pillow image, in place of the one shown before."""
        if self._destroyed:
            return
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "picture.ppm")  # the library loads images from files only
            image.save(path)
            if self._photo is None:
                self._photo = self.add(depth, cs1graphics.Image(str(path)))
            else:
                self._root.tk.call(str(self._photo._image), "configure", "-file", str(path))
        self._photo.moveTo(*center)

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
    def displaced(self, members: Iterable[Drawable]) -> Iterator[Callable[[int, int], None]]:
        """Give a function that shows the members at an offset. The library never learns of it."""
        self._apply()
        tag = f"moving{self._tags_in_use}"  # Tk never frees a tag's name, so reuse them
        self._tags_in_use += 1
        if not self._destroyed:
            for member in members:
                self._widget.addtag_withtag(tag, self._rendered[member]._object)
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
        with self._closing:
            if self._destroyed:
                self._manager._openCanvases.remove(self._canvas)
            else:
                self._canvas.close()
                self._window.destroy()  # the library only hides it
            self._root.update()

    @contextmanager
    def _unpainted(self) -> Iterator[None]:
        """Keep the library from repainting, as it would after each call."""
        self._root.update = lambda: None
        try:
            yield
        finally:
            del self._root.update

    def _apply(self) -> None:
        """Hand new shapes and changes to Tk, which repaints nothing yet."""
        if not self._destroyed:
            for depth in sorted(self._new, reverse=True):
                self._add_layer(depth, self._new[depth])
            for drawable, changes in self._changes.items():
                self._render(drawable, changes)
        self._new.clear()
        self._changes.clear()

    def _add_layer(self, depth: int, drawables: list[Drawable]) -> None:
        layer = cs1graphics.Layer()  # one add to the canvas costs less than many
        layer.setDepth(depth)
        for drawable in drawables:
            layer.add(drawable)
        with self._unpainted():
            self._canvas.add(layer)
        for drawable in drawables:
            rendered = self._rendered[drawable] = self._find_rendered(drawable)
            # Collect its changes here, ahead of the library's slow queue and Tk update.
            drawable._update = partial(self._note_change, drawable)
            if isinstance(drawable, cs1graphics.Circle):
                # It has 72 corners already; smoothing makes Tk draw twelve times as many.
                self._widget.itemconfigure(rendered._object, smooth=0)

    def _note_change(self, drawable: Drawable, changes: dict[str, Any]) -> None:
        self._changes[drawable].update(changes)

    def _render(self, drawable: Drawable, changes: dict[str, Any]) -> None:
        rendered = self._rendered[drawable]
        if "transformation" in changes:
            hierarchy = self._manager._renderedHierarchy
            hierarchy.changeTransform(rendered._chain, changes["transformation"])
        if isinstance(drawable, cs1graphics.Shape):
            # With no border setting to pass on, the renderer asks Tk for every option instead.
            changes["border color"] = drawable.getBorderColor()
        rendered.update(changes)

    def _find_rendered(self, drawable: Drawable) -> Any:
        while not self._manager._commandQueue.empty() and self._manager._state == "Running":
            self._manager.processCommands()  # 1.2a2 gives up after 0.1 s, with work left over
        chain = tuple(self._manager._frontHierarchy.computeUpwardChains(drawable)[0])
        return self._manager._renderedHierarchy.getNode(chain)._renderedDrawable
