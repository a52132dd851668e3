"""A cs1graphics Canvas, made quick enough to animate.

Everything on screen is a cs1graphics object, made once and then changed. Names that start
with an underscore on those objects are the library's own insides, the same in its releases
1.2a2 and 1.2. docs/cs1graphics.md gives the trap behind each use.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import cs1graphics

from gumdrop.core.theme import RGB
from gumdrop.window.tk_layer.desktop import Area, density, work_area
from gumdrop.window.tk_layer.drawables import Drawable, Photo, RenderedOval
from gumdrop.window.tk_layer.events import Listener, listen
from gumdrop.window.tk_layer.watchdog import Watchdog

SMALLEST_WINDOW = (320, 280)
TITLE_BAR = 40  # left free above the window, and a quarter of it at the sides


class Surface:
    """Greater depths lie further back; within one depth, later shapes lie on top."""

    def __init__(self, color: RGB, icons: Sequence[Photo], listener: Listener) -> None:
        """Make the window, which stays hidden until show is called."""
        self._manager = cs1graphics._graphicsManager
        self._root = cs1graphics._tkroot
        self._new: dict[int, list[Drawable]] = defaultdict(list)
        self._rendered: dict[Drawable, Any] = {}
        self._changes: dict[Drawable, dict[str, Any]] = defaultdict(dict)
        self._tags_in_use = 0
        self._destroyed = False
        self.density = density(self._root)
        self._first_area = work_area(self._root, self._root.winfo_pointerxy())
        self._icons = icons  # Tk forgets a picture that Python lets go of

        with self._unpainted():
            self._canvas = cs1graphics.Canvas(bgColor=color)
        rendered = self._find_rendered(self._canvas)
        self._window, self._widget = rendered._tkWin, rendered._canvas
        self._window.withdraw()
        self._window.iconphoto(False, *icons)
        self._window.resizable(True, True)
        self._window.minsize(*SMALLEST_WINDOW)
        self._widget.pack(fill="both", expand=True)
        listen(self._window, self._widget, listener)
        self._widget.bind("<Destroy>", lambda _: setattr(self, "_destroyed", True), add=True)
        self._watchdog = Watchdog(listener, self._root.update)

    def work_area(self) -> Area:
        """Return the free part of the monitor that the window is on, or is going to open on."""
        window = self._window
        if self._destroyed or not window.winfo_viewable():
            return self._first_area
        return work_area(window, (window.winfo_rootx() + 40, window.winfo_rooty() + 40))

    def show(self, title: str, size: tuple[int, int] | None) -> None:
        """Show the window. With a size, give it that and keep all of it on one monitor."""
        if self._destroyed:
            return
        window = self._window
        with self._unpainted():
            self._canvas.setTitle(title)
            if size:
                (width, height), area = size, self.work_area()
                self._canvas.setWidth(width)
                self._canvas.setHeight(height)
                spare_x, spare_y = (
                    area.width - width - TITLE_BAR // 4,
                    area.height - height - TITLE_BAR,
                )
                x, y = spare_x // 2, spare_y // 3
                if window.winfo_viewable():  # leave it where the player has it, if it fits there
                    x, y = (int(each) for each in window.geometry().split("+")[1:])
                    x, y = min(x - area.left, spare_x), min(y - area.top, spare_y)
                window.geometry(f"{width}x{height}+{area.left + max(0, x)}+{area.top + max(0, y)}")
        window.deiconify()
        self.paint()
        if not self._destroyed:
            self._widget.focus_force()

    def add(self, depth: int, drawable: Drawable) -> Drawable:
        """Put a shape on the canvas at the next paint."""
        self._new[depth].append(drawable)
        return drawable

    def paint(self) -> None:
        """Bring the screen up to date, and hear of any input that is waiting."""
        self._apply()
        self._root.update()

    def copy(self, text: str) -> None:
        """Put text on the clipboard. Some desktops empty it again when the program ends."""
        self._root.clipboard_clear()
        self._root.clipboard_append(text)

    def catch_up(self) -> None:
        """Wait for the display to draw what it was sent, so that frames never pile up."""
        self._root.winfo_pointerxy()  # any question that the display must answer will do

    def wait(self, seconds: float) -> None:
        """Sleep, using no CPU, until something happens or the time is up."""
        self._watchdog.note_waiting()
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
            for rendered in map(self._rendered.__getitem__, members):
                for item in getattr(rendered, "items", [rendered._object]):
                    self._root.tk.call(self._widget, "addtag", tag, "withtag", item)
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
        with closing(self._watchdog):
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
        usual_renderer = cs1graphics._RenderedCircle
        cs1graphics._RenderedCircle = RenderedOval
        try:
            with self._unpainted():
                for drawable in drawables:
                    layer.add(drawable)
                self._canvas.add(layer)
                for drawable in drawables:
                    self._rendered[drawable] = self._find_rendered(drawable)
                    # Collect its changes here, ahead of the library's slow queue and Tk update.
                    drawable._update = partial(self._note_change, drawable)
        finally:
            cs1graphics._RenderedCircle = usual_renderer

    def _note_change(self, drawable: Drawable, changes: dict[str, Any]) -> None:
        self._changes[drawable].update(changes)

    def _render(self, drawable: Drawable, changes: dict[str, Any]) -> None:
        rendered = self._rendered[drawable]
        if "transformation" in changes:
            hierarchy = self._manager._renderedHierarchy
            hierarchy.changeTransform(rendered._chain, changes["transformation"])
        if "image" in changes:
            self._root.tk.call(
                self._widget, "itemconfigure", rendered._object, "-image", changes["image"]
            )
        elif isinstance(drawable, cs1graphics.Shape):
            # With no border setting to pass on, the renderer asks Tk for every option instead.
            changes["border color"] = drawable.getBorderColor()
        rendered.update(changes)

    def _find_rendered(self, drawable: Drawable) -> Any:
        while not self._manager._commandQueue.empty() and self._manager._state == "Running":
            self._manager.processCommands()  # 1.2a2 gives up after 0.1 s, with work left over
        chain = tuple(self._manager._frontHierarchy.computeUpwardChains(drawable)[0])
        return self._manager._renderedHierarchy.getNode(chain)._renderedDrawable
