"""Draws a list of polygons, pictures, lines and words, reusing the shapes of the last list."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import cs1graphics

from gumdrop.core.looks import Part
from gumdrop.core.shapes import Point, box
from gumdrop.core.theme import RGB
from gumdrop.errors import UserError
from gumdrop.window.tk_layer.drawables import (
    Drawable,
    Photo,
    blank_image,
    set_photo,
    set_points,
    text_size,
)
from gumdrop.window.tk_layer.surface import Surface

# Tk repaints one box around all that changed, old places included, but leaves out whatever
# lies off the canvas. So that is where shapes wait when they are not in use.
OFFSTAGE = box(-502, -502, -500, -500)
SMALLEST_TEXT = 5


class Depth(IntEnum):
    """The sheets of the window, from back to front."""

    BACKDROP = 140
    TRAY = 130
    PICTURE = 120
    GLOW = 110
    CIRCLES = 100
    STRIPS = 95
    PIECES = 90
    COVER = 80  # hides new pieces until they fall onto the board
    INDEXES = 75
    REGION = 70
    CURSOR = 65
    SELECTION = 60
    BLAST = 55
    STRIKE = 50
    NOTE = 45
    HEADER = 40
    FOOTER = 30
    BADGE = 25
    POINTS = 20
    CARD = 10
    MENU = 5


class Picture(NamedTuple):
    photo: Photo
    at: Point  # its middle


class Line(NamedTuple):
    points: Sequence[Point]
    color: RGB
    width: float


class Words(NamedTuple):
    text: str
    at: Point  # their middle, or the middle of the side that they are aligned to
    size: float
    color: RGB | str
    room: float = math.inf  # they shrink to stay within this width
    align: str = "center"

    def fitted(self) -> "Words":
        size = max(1, round(self.size))  # the oldest 1.2 takes only whole sizes
        while (
            size > SMALLEST_TEXT
            and self.room < math.inf
            and text_size(self.text, size)[0] > self.room
        ):
            size -= 1
        return self._replace(size=size)

    def measure(self) -> tuple[int, int]:
        return text_size(self.text, self.fitted().size)


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Break text into lines that fit a width."""
    lines = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split(" "):
            if lines[-1] and text_size(f"{lines[-1]} {word}", size)[0] > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


Graphic = Part | Picture | Line | Words  # here a Part's points are pixels


@lru_cache(maxsize=256)
def library_color(color: RGB | str | None) -> cs1graphics.Color:
    """Share Color objects: making one takes longer than using it. None is transparent."""
    try:
        return cs1graphics.Color(color or "transparent")
    except (TypeError, ValueError):
        raise UserError(
            f'{color!r} is no colour. Use a cs1graphics name such as "tomato", '
            "or (red, green, blue) with each from 0 to 255."
        ) from None


class Sheet:
    """From back to front: polygons, pictures, lines, words. Within each, later ones lie on top."""

    def __init__(self, surface: Surface, depth: int) -> None:
        self._surface = surface
        self._depth = depth
        self._shapes: dict[type, list[Drawable]] = defaultdict(list)
        self._shown: list[Graphic] = []

    @property
    def shapes(self) -> list[Drawable]:
        return [shape for pool in self._shapes.values() for shape in pool]

    @property
    def is_blank(self) -> bool:
        return not self._shown

    def show(self, *graphics: Graphic) -> bool:
        """Show these and nothing else. Return whether that changes anything."""
        if list(graphics) == self._shown:
            return False
        for sort in set(map(type, (*self._shown, *graphics))):
            old, new = ([f for f in each if type(f) is sort] for each in (self._shown, graphics))
            pool = self._shapes[sort]
            while len(pool) < len(new):
                pool.append(
                    self._surface.add(self._depth - list(_MAKERS).index(sort), _MAKERS[sort]())
                )
            for shape, (before, graphic) in zip(pool, zip_longest(old, new), strict=False):
                if graphic != before:
                    _restyle(shape, graphic)
        self._shown = list(graphics)
        return True


_MAKERS: dict[type, Callable[[], Drawable]] = {
    Part: cs1graphics.Polygon,
    Picture: blank_image,
    Line: cs1graphics.Path,
    Words: cs1graphics.Text,
}


def _restyle(shape: Drawable, graphic: Graphic | None) -> None:
    if isinstance(graphic, Picture):
        set_photo(shape, graphic.photo)
        if shape.getReferencePoint().get() != graphic.at:
            shape.moveTo(*graphic.at)
    elif isinstance(graphic, Words):
        text, (x, y), size, color, _, align = graphic.fitted()
        if align != "center":
            x += text_size(text, size)[0] / (2 if align == "left" else -2)
        shape.setMessage(text)
        shape.setFontColor(library_color(color))
        shape.setFontSize(size)
        shape.setJustification(align)
        # At half a pixel, Tk rounds differently from one repaint to the next and tears the text.
        shape.moveTo(round(x), round(y))
    elif isinstance(graphic, Line):
        set_points(shape, graphic.points)
        shape.setBorderColor(library_color(graphic.color))
        shape.setBorderWidth(graphic.width)
    elif graphic:
        set_points(shape, graphic.points)
        shape.setFillColor(library_color(graphic.fill))
        shape.setBorderColor(library_color(graphic.edge))
    elif isinstance(shape, cs1graphics.Image):
        set_photo(shape, None)
    elif isinstance(shape, cs1graphics.Text):
        shape.moveTo(*OFFSTAGE[0])
    else:
        set_points(shape, OFFSTAGE)
