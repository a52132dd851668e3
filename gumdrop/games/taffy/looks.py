"""How the taffies look: each kind has its own colour and its own shape."""

import math

from gumdrop import kit
from gumdrop.kit import RGB, Look, Part, Point, box, placed, regular, star


def _heart() -> tuple[Point, ...]:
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
    middle = Part(placed(shape, (0, 0.04), 0.5), kit.lighter(color, 0.35))
    return Look(str(number), (Part(shape, color, kit.darker(color, 0.45)), middle))


LOOKS = {
    kit.EMPTY: kit.NOTHING,
    kit.MARKED: Look("*", (Part(star(10, 0.94, 0.68), kit.WHITE),)),
    **{number: _taffy(number, color) for number, color in enumerate(kit.PIECES, start=1)},
}
