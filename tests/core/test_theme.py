import itertools
import math

import pytest

from gumdrop.core import theme
from gumdrop_gatherer import COLORS, GUMDROP_GATHERER

# Machado, Oliveira and Fernandes (2009), full severity, on linear RGB.
VISION = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
TO_XYZ = [(0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def lab(color, vision):
    linear = [(channel / 255) ** 2.2 for channel in color]
    x, y, z = (value ** (1 / 3) for value in times(TO_XYZ, times(VISION[vision], linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISION)
def test_the_four_colours_stay_apart_for_colour_blind_players(vision):
    seen = [lab(color, vision) for color in [*COLORS, theme.TRAY]]
    assert min(math.dist(*pair) for pair in itertools.combinations(seen, 2)) > 25


def test_each_colour_has_its_own_mark():
    assert len({GUMDROP_GATHERER.looks[number].parts[-1].points for number in range(1, 7)}) == 6
