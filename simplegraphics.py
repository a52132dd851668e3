"""Simple drawing and mouse clicks, on top of cs1graphics.

Put this file and cs1graphics.py beside your program, and begin it like this:

    from simplegraphics import *

    open_canvas(400, 300)
    set_color("red")
    draw_filled_circle(200, 150, 20)
    close_canvas_after_click()

Positions are in pixels: x counts from the left, and y from the top. A colour is
a name such as "red". Each shape is drawn over those before it, and stays until
clear_canvas(). Closing the window ends the program.

If redrawing is slow or flickers, call set_auto_refresh(False) after
open_canvas(), and refresh() each time a picture is complete.
"""

from __future__ import annotations

# Names that start with _ stay out of "from simplegraphics import *".
from collections.abc import Callable as _Callable

# The course's file passes on all of the library's names, so this one does too.
from cs1graphics import *  # noqa: F403
from cs1graphics import (
    Canvas,
    Circle,
    Drawable,
    Ellipse,
    Event,
    EventHandler,
    Image,
    Path,
    Point,
    Polygon,
    Rectangle,
    Text,
    startEventHandling,
    stopEventHandling,
)

_window: _Window | None = None
_color: object = "black"
_thickness: float = 1
_last_click = Point(0, 0)


# The window


def open_canvas(width: float, height: float) -> None:
    """Open the window. Do this once, before drawing."""
    global _window
    if _window is not None:
        raise RuntimeError("The canvas is already open.")
    _window = _Window(width, height)


def clear_canvas() -> None:
    """Remove all that has been drawn."""
    _open_window().start_picture()


def close_canvas() -> None:
    global _window
    _open_window().close()
    _window = None


def close_canvas_after_click() -> None:
    wait_for_click()
    close_canvas()


def set_auto_refresh(flag: bool) -> None:
    """With False, nothing that you draw or clear shows until you call refresh()."""
    _open_window().remove_spare_shapes()
    _open_window().setAutoRefresh(flag)


def refresh() -> None:
    """Show all that was drawn since the last refresh, at once."""
    _open_window().remove_spare_shapes()
    _open_window().refresh()


def set_background_color(color: object) -> None:
    _open_window().setBackgroundColor(color)


def set_background_color_rgb(r: int, g: int, b: int) -> None:
    set_background_color((r, g, b))


def save_canvas_as_image(filename: str) -> None:
    _open_window().saveToFile(filename)


# The pen


def set_color(color: object) -> None:
    """Choose the colour of all that is drawn from now on. It starts as black."""
    global _color
    _color = color


def set_color_rgb(r: int, g: int, b: int) -> None:
    """Choose a colour by its red, green and blue, each a whole number from 0 to 255."""
    set_color((r, g, b))


def set_line_thickness(thickness: float) -> None:
    """Choose the width of lines and outlines, in pixels. It starts as 1."""
    global _thickness
    _thickness = thickness


# Shapes


def draw_circle(centerx: float, centery: float, radius: float) -> None:
    _open_window().draw("outline", _circle, centerx, centery, radius)


def draw_filled_circle(centerx: float, centery: float, radius: float) -> None:
    _open_window().draw("fill", _circle, centerx, centery, radius)


def draw_oval(centerx: float, centery: float, radiusx: float, radiusy: float) -> None:
    _open_window().draw("outline", _oval, centerx, centery, radiusx, radiusy)


def draw_filled_oval(centerx: float, centery: float, radiusx: float, radiusy: float) -> None:
    _open_window().draw("fill", _oval, centerx, centery, radiusx, radiusy)


def draw_rect(x: float, y: float, width: float, height: float) -> None:
    """x and y are the top left corner."""
    _open_window().draw("outline", _rect, x, y, width, height)


def draw_filled_rect(x: float, y: float, width: float, height: float) -> None:
    """x and y are the top left corner."""
    _open_window().draw("fill", _rect, x, y, width, height)


def draw_line(x1: float, y1: float, x2: float, y2: float) -> None:
    draw_polyline(x1, y1, x2, y2)


def draw_polyline(*points: float) -> None:
    """Join some points with lines, as in draw_polyline(x1, y1, x2, y2, x3, y3)."""
    _open_window().draw("outline", _polyline, *points)


def draw_polygon(*points: float) -> None:
    _open_window().draw("outline", _polygon, *points)


def draw_filled_polygon(*points: float) -> None:
    _open_window().draw("fill", _polygon, *points)


def draw_string(message: str, x: float, y: float, textSize: float) -> None:
    """Write a message, centred on x and y. To write a number, pass str(number)."""
    _open_window().draw("text", _text, message, x, y, textSize)


def draw_image(imageName: str, x: float, y: float) -> None:
    """Show a GIF or PNG file, centred on x and y."""
    _open_window().draw("image", _image, imageName, x, y)


# The mouse


def wait_for_click() -> None:
    """Wait until the player clicks in the window."""
    global _last_click
    _last_click = _open_window().next_click()


def get_last_click_x() -> float:
    """It is a float, so use int() on it before you make it an index."""
    return float(_last_click.getX())


def get_last_click_y() -> float:
    """It is a float, so use int() on it before you make it an index."""
    return float(_last_click.getY())


# You need not read the rest to use the functions above.


def _open_window() -> _Window:
    if _window is None:
        raise RuntimeError("The canvas is not open: call open_canvas first.")
    if _window.is_closed:  # by the player
        raise SystemExit
    return _window


class _Window(Canvas):
    """A canvas that uses its shapes again, since making one is slow and recolouring is quick.

    While auto-refresh is off, clearing removes nothing: the shapes become spare. Drawing the same
    thing in the same place takes a spare one back, and refresh() removes those that are left.
    """

    def __init__(self, width: float, height: float) -> None:
        self.is_closed = False
        self._mouse = _Mouse()
        self._picture: list[_Drawing] = []  # from the back to the front
        self._spare: dict[str, list[_Drawing]] = {}  # by form
        super().__init__(width, height)

    def start_picture(self) -> None:
        if self.getAutoRefresh():
            self.clear()
        else:
            for drawing in reversed(self._picture):
                self._spare.setdefault(drawing.form, []).append(drawing)
        self._picture = []

    def draw(self, style: str, make: _Callable[..., Drawable], *arguments: object) -> None:
        form = repr((style, make.__name__, arguments, _thickness))  # all but the colour
        spare = self._spare.get(form)
        drawing = spare[-1] if spare else _Drawing(form, style, make(*arguments))
        drawing.paint(_color)
        if self._picture and drawing.shape.getDepth() >= self._picture[-1].shape.getDepth():
            drawing.shape.setDepth(self._picture[-1].shape.getDepth() - 1)  # less is nearer
        self._picture.append(drawing)
        if spare:
            spare.pop()
        else:
            self.add(drawing.shape)

    def remove_spare_shapes(self) -> None:
        for drawings in self._spare.values():
            for drawing in drawings:
                self.remove(drawing.shape)
        self._spare = {}

    def next_click(self) -> Point:
        self.addHandler(self._mouse)
        try:
            startEventHandling()
        except _Clicked as clicked:
            return clicked.args[0]
        finally:
            if not self.is_closed:  # release 1.2 removes it on closing
                self.removeHandler(self._mouse)
        raise SystemExit  # the window was closed

    def close(self) -> None:
        """The close button calls this too."""
        self.is_closed = True
        stopEventHandling()
        super().close()
        self.setAutoRefresh(True)  # or the closing would not show either


class _Drawing:
    """A shape, and what it was drawn with."""

    def __init__(self, form: str, style: str, shape: Drawable) -> None:
        self.form, self.shape = form, shape
        self._style, self._color = style, ""
        if style == "fill":
            shape.setBorderWidth(0)
        elif style == "outline":
            shape.setBorderWidth(_thickness)

    def paint(self, color: object) -> None:
        if repr(color) == self._color:
            return
        if self._style == "fill":
            self.shape.setFillColor(color)
        elif self._style == "outline":
            self.shape.setBorderColor(color)
        elif self._style == "text":
            self.shape.setFontColor(color)
        self._color = repr(color)


class _Clicked(Exception):
    """Leaves the library's event loop at once. Left to itself, it would first sleep for 0.1 s."""


class _Mouse(EventHandler):
    """The library keeps only the first of the events that come close together.

    So a quick click has no release, and the press is what counts. A release counts only when its
    own press was lost.
    """

    def __init__(self) -> None:
        super().__init__()
        self._saw_press = False

    def handle(self, event: Event) -> None:
        is_press = event.getDescription() == "mouse click"
        is_release = event.getDescription() == "mouse release"
        if not (is_press or is_release) or event.getButton() > 3:  # 4 and up are the wheel
            return
        is_new_click = is_press or not self._saw_press
        self._saw_press = is_press
        if is_new_click:
            stopEventHandling()
            raise _Clicked(event.getMouseLocation())


def _circle(x: float, y: float, radius: float) -> Circle:
    return Circle(radius, Point(x, y))


def _oval(x: float, y: float, radiusx: float, radiusy: float) -> Ellipse:
    return Ellipse(2 * radiusx, 2 * radiusy, Point(x, y))


def _rect(x: float, y: float, width: float, height: float) -> Rectangle:
    return Rectangle(width, height, Point(x + width / 2, y + height / 2))


def _polyline(*flat: float) -> Path:
    return Path(_points(flat))


def _polygon(*flat: float) -> Polygon:
    return Polygon(_points(flat))


def _points(flat: tuple[float, ...]) -> list[Point]:
    return [Point(flat[at], flat[at + 1]) for at in range(0, len(flat) - 1, 2)]


def _text(message: str, x: float, y: float, size: float) -> Text:
    return Text(message, size, Point(x, y))


def _image(name: str, x: float, y: float) -> Image:
    image = Image(name)
    image.moveTo(x, y)
    return image
