"""What cs1graphics' shapes cannot do, or do too slowly, through their public methods."""

import tkinter
from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import cs1graphics

from gumdrop.core.shapes import Point

Drawable = Any  # a cs1graphics Circle, Polygon, Path, Text or Image
Photo = tkinter.PhotoImage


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


class RenderedOval(cs1graphics._RenderedFillableShape):  # type: ignore[misc]
    """Draws a Circle as one Tk oval. The library writes out 72 points as text, and execs them."""

    def __init__(self, chain: Any, properties: dict[str, Any]) -> None:
        super().__init__(chain, properties)
        self._tk = self._canvas._canvas
        fill = cs1graphics.Color._getTkColor(properties["fill color"])
        box = self._box(properties["transformation"])
        self._object = self._tk.tk.call(
            self._tk, "create", "oval", box, "-outline", "", "-fill", fill
        )

    def update(self, properties: dict[str, Any]) -> None:
        if "transformation" in properties:
            self._tk.tk.call(
                self._tk, "coords", self._object, self._box(properties["transformation"])
            )
        if "fill color" in properties:
            fill = cs1graphics.Color._getTkColor(properties["fill color"])
            self._tk.tk.call(self._tk, "itemconfigure", self._object, "-fill", fill)

    @staticmethod
    def _box(transformation: Any) -> tuple[float, ...]:
        # A pixel short, so that its jagged edge stays hidden under the sprite's smooth rim.
        (x, y), radius = transformation._translation, transformation.scale() - 1
        return x - radius, y - radius, x + radius, y + radius
