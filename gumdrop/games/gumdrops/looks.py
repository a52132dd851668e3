"""How the gumdrops and the items look."""

from collections.abc import Sequence

from gumdrop import kit
from gumdrop.kit import RGB, Look, Part, box, oval, placed, regular, star, turned

_SHINE = placed(turned(oval(0.56, 0.22, sides=10), -42), (-0.45, -0.51), 1)

# The ball, then its cap and fuse, as one outline.
_BALL = regular(20, 0.7, (0, 0))
_BOMB_BODY = (*_BALL[1:], (-0.2, -0.9), (-0.05, -0.9), (-0.05, -1.15), (0.05, -1.15), (0.05, -0.9))
BOMB = Look(
    "B",
    (
        Part(
            placed(turned((*_BOMB_BODY, (0.2, -0.9)), 38), (-0.14, 0.22), 1),
            (66, 70, 92),
            (190, 196, 220),
        ),
        Part(star(7, 0.38, 0.16, (0.6, -0.64)), (255, 190, 60), (255, 110, 50)),
    ),
)

# The right half of a bow and ribbon, from the knot round to the foot.
_HALF_RIBBON = [
    (0, -0.58),
    (0.34, -0.96),
    (0.58, -0.84),
    (0.52, -0.56),
    (0.14, -0.44),
    (0.14, 0.08),
    (0.76, 0.08),
    (0.76, 0.34),
    (0.14, 0.34),
    (0.14, 0.88),
]
_RIBBON = (*_HALF_RIBBON, *((-x, y) for x, y in reversed(_HALF_RIBBON)))
PRESENT = Look(
    "P", (Part(box(-0.76, -0.46, 0.76, 0.88), (196, 58, 160)), Part(_RIBBON, (255, 232, 170)))
)

# A rocket that points right: its flame, fins, body, nose and window.
_ROCKET_PARTS = [
    (((-0.92, 0), (-0.5, -0.17), (-0.5, 0.17)), (255, 176, 48)),
    (
        ((-0.66, -0.52), (-0.3, -0.46), (0, 0), (-0.3, 0.46), (-0.66, 0.52), (-0.46, 0)),
        (240, 92, 84),
    ),
    (box(-0.54, -0.26, 0.46, 0.26, 0.1), (232, 228, 244)),
    (((0.38, -0.26), (0.66, -0.17), (0.9, 0), (0.66, 0.17), (0.38, 0.26)), (240, 92, 84)),
    (regular(12, 0.14, (0.08, 0)), (52, 112, 240)),
]
_BOOSTER_BACK = (66, 60, 108)


def _rocket(symbol: str, degrees: float) -> Look:
    parts = tuple(Part(turned(points, degrees), color) for points, color in _ROCKET_PARTS)
    return Look(symbol, parts, _BOOSTER_BACK)


ROW_ROCKET, COLUMN_ROCKET = _rocket("-", 0), _rocket("I", -90)

_WEDGE = ((0, 0), *regular(30, 0.94)[:6])
RAINBOW = Look(
    "R",
    (
        *(
            Part(turned(_WEDGE, 60 * place), kit.PIECES[color])
            for place, color in enumerate((0, 5, 1, 3, 2, 4))
        ),
        Part(star(5, 0.5, 0.22), (250, 246, 232), kit.TRAY),
    ),
    _BOOSTER_BACK,
)

_PLANK, _PLANK_EDGE = (196, 142, 84), (92, 58, 30)
CRATE = Look(
    "C",
    (
        Part(box(-0.92, -0.92, 0.92, 0.92, 0.1), _PLANK, _PLANK_EDGE),
        Part(box(-0.64, -0.64, 0.64, 0.64), (132, 88, 48), _PLANK_EDGE),
        Part(turned(box(-0.88, -0.13, 0.88, 0.13), 45), _PLANK, _PLANK_EDGE),
        Part(turned(box(-0.88, -0.13, 0.88, 0.13), -45), _PLANK, _PLANK_EDGE),
    ),
)

# It fills its cell, so that a stack of them reads as one wall.
STONE = Look(
    "#",
    (
        Part(box(-1, -1, 1, 1), (52, 52, 70)),
        Part(box(-0.95, -0.95, 0.95, 0.95, 0.16), (126, 128, 150)),
        Part(box(-0.95, -0.78, 0.95, 0.95, 0.16), (96, 98, 120)),
        Part(oval(0.5, 0.22, (-0.38, -0.2), sides=10), (84, 86, 108), ornament=True),
        Part(oval(0.34, 0.16, (0.42, 0.48), sides=10), (84, 86, 108), ornament=True),
    ),
)


def gumdrop_looks(colors: Sequence[RGB | str]) -> dict[int, Look]:
    """Return a look for the gap, the mark and each colour. Colours that are not given stay ours."""
    looks = {kit.EMPTY: kit.NOTHING, kit.MARKED: Look("*", circle=kit.WHITE)}
    shine = Part(_SHINE, kit.WHITE, ornament=True, opacity=0.55)
    all_colors = [*colors, *kit.PIECES[len(colors) :]]
    for number, (mark, color) in enumerate(zip(kit.MARKS, all_colors, strict=False), start=1):
        looks[number] = Look(str(number), (shine, Part(mark, kit.TRAY, opacity=0.5)), color)
    return looks
