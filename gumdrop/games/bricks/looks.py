"""How the bricks look."""

from gumdrop.kit import EMPTY, MARKED, MARKS, NOTHING, PIECES, RGB, WHITE, Look, Part, box, darker

_BRICK = box(-0.95, -0.95, 0.95, 0.95)


def _brick(number: int, color: RGB) -> Look:
    mark = Part(MARKS[number - 1], darker(color, 0.35))
    return Look(str(number), (Part(_BRICK, color), mark))


LOOKS = {
    EMPTY: NOTHING,
    MARKED: Look("*", (Part(_BRICK, WHITE),)),
    **{number: _brick(number, color) for number, color in enumerate(PIECES, start=1)},
}
