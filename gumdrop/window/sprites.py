"""Paints a look as a small picture with smooth edges, which Tk cannot draw itself.

The look is painted four times too large, with one byte a dot that says which colour it has.
Each pixel is then the average of its 16 dots. Pillow would do it, but students may lack it.
"""

import math
import struct
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from gumdrop.core import theme
from gumdrop.core.looks import Look
from gumdrop.core.shapes import Point, Points, placed, regular
from gumdrop.core.theme import RGB

DOTS = 4  # to a pixel, each way
SMALLEST_WITH_ORNAMENTS = 20
OUTSIDE, INSIDE_CIRCLE = 0, 1  # dots where the sprite lets what is behind it show


def overhang(look: Look, cell: int) -> int:
    """Return the pixels by which a look reaches out of its cell."""
    reach = max((abs(each) for part in look.parts for xy in part.points for each in xy), default=0)
    return max(0, math.ceil((reach - 1.001) * cell / 2))


class SpriteStyle(Enum):
    """How much of a sprite is painted."""

    # The real Circle shows through all but its rim. Edges fade to the colour of the tray,
    # because Tk is ten times slower with pixels that are half transparent.
    OVERLAY = auto()
    TILE = auto()  # the same picture, with the circle and the tray painted in
    ALONE = auto()  # whole, and fading to nothing, as an icon must


def sprite_png(
    look: Look, cell: int, style: SpriteStyle, in_numbers: Callable[[RGB | str], RGB]
) -> bytes:
    """Return the look's picture. in_numbers gives the red, green and blue of any colour."""
    circle = in_numbers(look.circle or theme.TRAY)
    alone = style is SpriteStyle.ALONE
    size = cell + 2 * overhang(look, cell)
    middle, radius = (size / 2, size / 2), cell / 2
    layers: list[tuple[Points, int]] = []
    palette = [circle if alone else theme.TRAY, circle]

    def paint(points: Points, color: RGB) -> None:
        if color not in palette[2:] and len(palette) < 256:
            palette.append(color)
        layers.append((points, palette.index(color, 2) if color in palette[2:] else 255))

    if look.circle:
        paint(regular(64, radius, middle), circle)
        if not alone and radius > 2:
            layers.append((regular(32, radius - 2, middle), INSIDE_CIRCLE))
    for part in look.parts:
        if cell >= SMALLEST_WITH_ORNAMENTS or not part.ornament:
            points = placed(part.points, middle, radius)
            paint(points, theme.mix(circle, in_numbers(part.fill), part.opacity))
            if part.edge:
                for side in _sides(points, max(1, cell / 50)):
                    paint(side, in_numbers(part.edge))

    dots = _dots(layers, size)
    rgba = bytearray(4 * size * size)
    for channel in range(3):
        rgba[channel::4] = _average(dots, bytes(round(color[channel]) for color in palette))
    cover = _average(dots, bytes(0 if dot <= INSIDE_CIRCLE else 255 for dot in range(len(palette))))
    bare = b"\xff" if style is SpriteStyle.TILE else b"\0"
    rgba[3::4] = cover if alone else cover.translate(bare + b"\xff" * 255)
    return _png(rgba, size)


def _sides(points: Sequence[Point], width: float) -> Iterator[Points]:
    """Yield a thin rectangle along each side of a polygon."""
    for (x1, y1), (x2, y2) in pairwise([*points, points[0]]):
        if length := math.dist((x1, y1), (x2, y2)):
            dx, dy = (y2 - y1) * width / 2 / length, (x1 - x2) * width / 2 / length
            yield (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)


def _dots(layers: Sequence[tuple[Points, int]], size: int) -> list[bytearray]:
    """Fill the polygons. Return 16 pictures, each with one dot of every pixel."""
    area = size * size
    dots = bytearray(DOTS * DOTS * area)
    for points, number in layers:
        ink = bytes([number])
        for start, end in _runs(points, size):
            dots[start:end] = ink * (end - start)
    pictures = [dots[column::DOTS] for column in range(DOTS)]
    return [each[at : at + area] for each in pictures for at in range(0, len(each), area)]


@lru_cache(maxsize=16)  # the gumdrops share their circles and their shine
def _runs(points: Points, size: int) -> list[tuple[int, int]]:
    """Return where each run of a polygon's dots starts and ends.

    The dots lie in four strips, one after another, each with every fourth line.
    """
    side = size * DOTS
    crossings = defaultdict(list)
    for (x1, y1), (x2, y2) in pairwise(placed([*points, *points[:1]], (0, -0.5), DOTS)):
        low, high = sorted((y1, y2))
        for line in range(max(0, math.ceil(low)), min(side, math.ceil(high))):
            x = round(x1 + (x2 - x1) * (line - y1) / (y2 - y1))
            crossings[line].append(0 if x < 0 else side if x > side else x)
    runs = []
    for line, xs in crossings.items():
        xs.sort()
        start = (line % DOTS * size + line // DOTS) * side
        for at in range(1, len(xs), 2):
            runs.append((start + xs[at - 1], start + xs[at]))
    return runs


def _average(dots: Sequence[bytearray], values: bytes) -> bytes:
    """Add the pictures up as huge numbers with two bytes a pixel, so that no loop is Python's."""
    wide, total, table = bytearray(2 * len(dots[0])), 0, values.ljust(256)
    for picture in dots:
        wide[::2] = picture.translate(table)
        total += int.from_bytes(wide, "little")
    return (total * (256 // len(dots))).to_bytes(len(wide), "little")[1::2]


def _png(rgba: bytearray, size: int) -> bytes:
    def chunk(name: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    lines = b"".join(b"\0" + rgba[at : at + 4 * size] for at in range(0, len(rgba), 4 * size))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(lines, 1))
        + chunk(b"IEND", b"")
    )
