"""What cs1graphics' shapes cannot do, or do too slowly, through their public methods."""

import tkinter
from array import array
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import cs1graphics

from gumdrop.core.shapes import Point

Drawable = Any  # a cs1graphics Circle, Polygon, Path, Text or Image
Photo = tkinter.PhotoImage


@lru_cache(maxsize=512)
def text_size(text: str, size: float) -> tuple[int, int]:
    """Return the pixels that a Text takes. Text.getDimensions would leak a window each call."""
    ask = partial(cs1graphics._tkroot.tk.call, "font")
    font = _font(round(size * cs1graphics._RenderedText.normalFactor))
    lines = text.split("\n")
    width = max(int(ask("measure", font, "-displayof", ".", line)) for line in lines)
    return width, len(lines) * int(ask("metrics", font, "-linespace"))


@cache
def _font(size: int) -> tuple[str, int, str]:
    """Tk loads a font afresh each time, unless a widget holds it. So a hidden one does."""
    font = ("Helvetica", size, "normal")
    tkinter.Label(cs1graphics._tkroot, font=font)
    return font


def set_points(shape: Drawable, points: Sequence[Point]) -> None:
    """Give a Polygon or Path new points. The library can only change them one by one."""
    shape._points = [cs1graphics.Point(x, y) for x, y in points]
    shape._update({"points": tuple(shape._points)})


def load_photo(data: bytes) -> Photo:
    """Read a PNG or a PPM. The library loads pictures from files only."""
    return Photo(master=cs1graphics._tkroot, data=data)


def stacked(tiles: Mapping[int, Photo], side: int) -> Photo:
    """Paste square pictures into a column, each in its row."""
    column = Photo(master=cs1graphics._tkroot, width=side, height=side * (max(tiles) + 1))
    for row, tile in tiles.items():
        column.tk.call(column, "copy", tile, "-to", 0, row * side, "-compositingrule", "set")
    return column


def blank_image() -> Drawable:
    image = cs1graphics.Image(1, 1)
    image._data = image._alpha = array("B")  # with pixels here it would draw them one by one
    image._image = ""
    return image


def set_photo(image: Drawable, photo: Photo | None) -> None:
    image._image = photo or ""
    image._update({"image": image._image})


def set_overlay(circle: Drawable, photo: Photo | None) -> None:
    """Lay a picture over a Circle. An Image for each would double the time to open a board."""
    if photo is not getattr(circle, "overlay", None):
        circle.overlay = photo
        circle._update({"overlay": photo})


class RenderedOval(cs1graphics._RenderedFillableShape):  # type: ignore[misc]
    """Draws a Circle as one Tk oval, under its overlay. The library would exec 72 points."""

    def __init__(self, chain: Any, properties: dict[str, Any]) -> None:
        super().__init__(chain, properties)
        self._ask = partial(self._canvas._canvas.tk.call, self._canvas._canvas)
        fill = cs1graphics.Color._getTkColor(properties["fill color"])
        box, middle = self._place(properties["transformation"])
        overlay = getattr(chain[-1][0], "overlay", None) or ""
        self._oval = self._ask("create", "oval", box, "-outline", "", "-fill", fill)
        self._object = self._ask("create", "image", middle, "-image", overlay)
        self.items = self._oval, self._object

    def putAbove(self, other: Any) -> None:
        super().putAbove(other)
        self._ask("lower", self._oval, self._object)

    def update(self, properties: dict[str, Any]) -> None:
        if "transformation" in properties:
            for item, place in zip(
                self.items, self._place(properties["transformation"]), strict=True
            ):
                self._ask("coords", item, place)
        if "fill color" in properties:
            fill = cs1graphics.Color._getTkColor(properties["fill color"])
            self._ask("itemconfigure", self._oval, "-fill", fill)
        if "overlay" in properties:
            self._ask("itemconfigure", self._object, "-image", properties["overlay"] or "")

    @staticmethod
    def _place(transformation: Any) -> tuple[tuple[float, ...], Point]:
        # A pixel short, so that its jagged edge stays hidden under the overlay's smooth rim.
        (x, y), radius = transformation._translation, transformation.scale() - 1
        middle = int(x + 0.01), int(y + 0.01)  # moving a shape leaves rounding errors
        return (x - radius, y - radius, x + radius, y + radius), middle
