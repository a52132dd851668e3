"""A wrapper made as the course's is: a new shape for each call, and wait() for a click."""

from typing import Any as _Any

import cs1graphics as _cs1
from cs1graphics import *  # noqa: F403 - the course's file passes these names on too

_canvas: _Any = None
_color: _Any = "black"
_thickness: float = 1
_click: _Any = None


def _opened() -> _Any:
    if _canvas is None:
        raise RuntimeError("The canvas is not open: call open_canvas first.")
    return _canvas


def _outline(shape: _Any) -> None:
    shape.setBorderColor(_color)
    shape.setBorderWidth(_thickness)
    _opened().add(shape)


def _fill(shape: _Any) -> None:
    shape.setFillColor(_color)
    shape.setBorderWidth(0)
    _opened().add(shape)


def _points(flat: tuple[float, ...]) -> list[_Any]:
    return [_cs1.Point(x, y) for x, y in zip(flat[::2], flat[1::2], strict=False)]


def open_canvas(width: float, height: float) -> None:
    global _canvas
    if _canvas is not None:
        raise RuntimeError("The canvas is already open.")
    _canvas = _cs1.Canvas(width, height)


def clear_canvas() -> None:
    _opened().clear()


def close_canvas() -> None:
    global _canvas
    _opened().close()
    _canvas = None


def close_canvas_after_click() -> None:
    wait_for_click()
    close_canvas()


def set_auto_refresh(flag: bool) -> None:
    _opened().setAutoRefresh(flag)


def refresh() -> None:
    _opened().refresh()


def set_color(color: _Any) -> None:
    global _color
    _color = color


def set_color_rgb(r: float, g: float, b: float) -> None:
    set_color((r, g, b))


def set_line_thickness(thickness: float) -> None:
    global _thickness
    _thickness = thickness


def set_background_color(color: _Any) -> None:
    _opened().setBackgroundColor(color)


def set_background_color_rgb(r: float, g: float, b: float) -> None:
    set_background_color((r, g, b))


def draw_circle(centerx: float, centery: float, radius: float) -> None:
    _outline(_cs1.Circle(radius, _cs1.Point(centerx, centery)))


def draw_filled_circle(centerx: float, centery: float, radius: float) -> None:
    _fill(_cs1.Circle(radius, _cs1.Point(centerx, centery)))


def draw_oval(centerx: float, centery: float, radiusx: float, radiusy: float) -> None:
    _outline(_cs1.Ellipse(2 * radiusx, 2 * radiusy, _cs1.Point(centerx, centery)))


def draw_filled_oval(centerx: float, centery: float, radiusx: float, radiusy: float) -> None:
    _fill(_cs1.Ellipse(2 * radiusx, 2 * radiusy, _cs1.Point(centerx, centery)))


def draw_rect(x: float, y: float, width: float, height: float) -> None:
    _outline(_cs1.Rectangle(width, height, _cs1.Point(x + width / 2, y + height / 2)))


def draw_filled_rect(x: float, y: float, width: float, height: float) -> None:
    _fill(_cs1.Rectangle(width, height, _cs1.Point(x + width / 2, y + height / 2)))


def draw_line(x1: float, y1: float, x2: float, y2: float) -> None:
    draw_polyline(x1, y1, x2, y2)


def draw_polyline(*points: float) -> None:
    _outline(_cs1.Path(_points(points)))


def draw_polygon(*points: float) -> None:
    _outline(_cs1.Polygon(_points(points)))


def draw_filled_polygon(*points: float) -> None:
    _fill(_cs1.Polygon(_points(points)))


def draw_string(message: str, x: float, y: float, textSize: float) -> None:
    text = _cs1.Text(message, textSize, _cs1.Point(x, y))
    text.setFontColor(_color)
    _opened().add(text)


def draw_image(imageName: str, x: float, y: float) -> None:
    image = _cs1.Image(imageName)
    image.moveTo(x, y)
    _opened().add(image)


def wait_for_click() -> None:
    global _click
    event = _opened().wait()
    while event.getDescription() != "mouse release":
        event = _opened().wait()
    _click = event.getMouseLocation()


def get_last_click_x() -> float:
    return float(_click.getX()) if _click else 0.0


def get_last_click_y() -> float:
    return float(_click.getY()) if _click else 0.0


def save_canvas_as_image(filename: str) -> None:
    _opened().saveToFile(filename)
