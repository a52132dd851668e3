"""How the pieces of the other four games look."""

import math
from collections.abc import Hashable

from board import EMPTY, MARKED
from gumdrop.rules import memory, tictactoe
from gumdrop.ui import theme
from gumdrop.ui.looks import MARKS, NOTHING, Look, Part
from gumdrop.ui.shapes import Points, box, placed, plus, regular, star, turned
from gumdrop.ui.theme import RGB

# Falling Bricks

_BRICK = box(-0.95, -0.95, 0.95, 0.95)


def _brick(number: int, color: RGB) -> Look:
    mark = Part(MARKS[number - 1], theme.darker(color, 0.35))
    return Look(str(number), (Part(_BRICK, color), mark))


BRICK_LOOKS: dict[Hashable, Look] = {
    EMPTY: NOTHING,
    MARKED: Look("*", (Part(_BRICK, theme.WHITE),)),
    **{number: _brick(number, color) for number, color in enumerate(theme.PIECES, start=1)},
}

# Taffy Tangle


def _heart() -> Points:
    angles = [step * math.tau / 28 for step in range(28)]
    return tuple(
        (
            0.84 * math.sin(t) ** 3,
            -0.12 - 0.68 * math.cos(t) + 0.26 * math.cos(2 * t) + 0.11 * math.cos(3 * t),
        )
        for t in angles
    )


_TAFFY_SHAPES = [
    _heart(),
    star(5, 0.94, 0.46, (0, 0.08)),
    box(-0.68, -0.68, 0.68, 0.68, 0.16),
    ((0, -0.78), (0.86, 0.72), (-0.86, 0.72)),
    ((0, -0.9), (0.7, 0), (0, 0.9), (-0.7, 0)),
    regular(28, 0.78),
]


def _taffy(number: int, color: RGB) -> Look:
    shape = _TAFFY_SHAPES[number - 1]
    middle = Part(placed(shape, (0, 0.04), 0.5), theme.lighter(color, 0.35))
    return Look(str(number), (Part(shape, color, theme.darker(color, 0.45)), middle))


TAFFY_LOOKS: dict[Hashable, Look] = {
    EMPTY: NOTHING,
    MARKED: Look("*", (Part(star(10, 0.94, 0.68), theme.WHITE),)),
    **{number: _taffy(number, color) for number, color in enumerate(theme.PIECES, start=1)},
}

# Memory Puzzle

FACE_DOWN = "face down"
DISTANCES = ["adjacent", "near", "not far", "far", "very far"]
_TINTS = [(96, 214, 120), (190, 224, 96), (250, 214, 80), (248, 152, 66), (240, 92, 84)]


def tile_looks(highest: int) -> dict[Hashable, Look]:
    """Return the looks of tiles numbered up to highest: plain, and tinted for each distance."""

    def tile(color: RGB) -> tuple[Part, ...]:
        # The square behind the rounded tile keeps the picture from showing at the corners.
        return Part(box(-1, -1, 1, 1), theme.TRAY), Part(box(-0.94, -0.94, 0.94, 0.94, 0.16), color)

    back = (*tile((86, 76, 160)), Part(star(4, 0.42, 0.14), (126, 114, 208)))
    looks: dict[Hashable, Look] = {memory.OPEN: NOTHING, FACE_DOWN: Look("#", back)}
    for distance, color in zip([None, *DISTANCES], [(244, 236, 216), *_TINTS], strict=True):
        front = tile(color)
        for number in range(1, highest + 1):
            looks[number, distance] = Look(str(number), front, label=str(number))
    return looks


# Tic-Tac-Toe

_OUTER, _INNER = regular(48, 0.62), regular(48, 0.4)
MARK_LOOKS: dict[Hashable, Look] = {
    EMPTY: NOTHING,
    tictactoe.X: Look("X", (Part(turned(plus(0.74, 0.12), 45), theme.PIECES[5]),)),
    # One polygon goes round the outside, then round the hole.
    tictactoe.O: Look("O", (Part((*_OUTER, _OUTER[0], *_INNER, _INNER[0]), theme.PIECES[3]),)),
}

GRID_LINES = [
    Part(turned(box(third - 0.02, -0.96, third + 0.02, 0.96, 0.02), degrees), theme.TEXT_OFF)
    for third in (-1 / 3, 1 / 3)
    for degrees in (0, 90)
]
