"""How the bricks look. Each runs into its like neighbours, so that a block is one shape."""

import math
from collections.abc import Hashable, Sequence
from functools import cache

from gumdrop import kit
from gumdrop.kit import EMPTY, MARKED, Cell, Look, Part, Point

INSET, ROUNDING = 0.1, 0.42
# Clockwise from the top, as (rows down, columns right).
AROUND = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
ABOVE, LEFT = 0, 6


def look_at(wall: Sequence[Sequence[Hashable]], cell: Cell) -> Look:
    row, col = cell
    brick = wall[row][col]
    if brick == EMPTY:
        return kit.NOTHING
    alike = [
        kit.is_on_board(wall, row + down, col + right) and wall[row + down][col + right] == brick
        for down, right in AROUND
    ]
    for corner in range(1, 8, 2):  # it matters only between two joined sides
        alike[corner] = alike[corner] and alike[corner - 1] and alike[(corner + 1) % 8]
    return _brick(brick, tuple(alike))


@cache
def _brick(number: int, alike: tuple[bool, ...]) -> Look:
    outline = tuple(
        point
        for quarter in range(4)
        for point in kit.turned(_top_right(*(alike * 2)[2 * quarter :][:3]), 90 * quarter)
    )
    if number == MARKED:
        return Look("*", (Part(outline, kit.WHITE),))
    color = kit.mix(kit.PIECES[number - 1], kit.PANEL, 0.1)
    brick = Part(outline, color)
    # Colour is never the only clue, but a mark on every brick makes the wall too busy to read.
    if alike[ABOVE] or alike[LEFT]:
        return Look(str(number), (brick,))
    return Look(str(number), (brick, Part(kit.MARKS[number - 1], kit.darker(color, 0.25))))


def _top_right(above: bool, across: bool, right: bool) -> list[Point]:
    """Return that corner of a brick's outline, given which neighbours it joins."""
    near = 1 - INSET
    if above and right and not across:
        return [(near, -1), (near, -near), (1, -near)]
    if above or right:
        return [(1 if right else near, -1 if above else -near)]
    angles, middle = [step * math.pi / 8 for step in range(5)], near - ROUNDING
    return [(middle + ROUNDING * math.sin(a), -middle - ROUNDING * math.cos(a)) for a in angles]


LOOKS = {brick: look_at([[brick]], (0, 0)) for brick in range(MARKED, len(kit.PIECES) + 1)}
