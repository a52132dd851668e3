"""How the gumdrops, the bomb and the present look."""

from collections.abc import Sequence

from gumdrop import kit
from gumdrop.kit import RGB, Look, Part, box, oval, placed, regular, star, turned

_SHINE = placed(turned(oval(0.56, 0.22, sides=10), -42), (-0.45, -0.51), 1)

# The ball, then its cap and fuse, as one outline.
_BALL = regular(20, 0.7, (0, 0))
_BOMB_BODY = (*_BALL[1:], (-0.2, -0.9), (-0.05, -0.9), (-0.05, -1.15), (0.05, -1.15), (0.05, -0.9))
BOMB_LOOK = Look(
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
PRESENT_LOOK = Look(
    "P", (Part(box(-0.76, -0.46, 0.76, 0.88), (196, 58, 160)), Part(_RIBBON, (255, 232, 170)))
)


def gumdrop_looks(colors: Sequence[RGB | str]) -> dict[int, Look]:
    """Return a look for the gap, the mark and each colour. Colours that are not given stay ours."""
    looks = {kit.EMPTY: kit.NOTHING, kit.MARKED: Look("*", circle=kit.WHITE)}
    shine = Part(_SHINE, kit.WHITE, ornament=True, opacity=0.55)
    all_colors = [*colors, *kit.PIECES[len(colors) :]]
    for number, (mark, color) in enumerate(zip(kit.MARKS, all_colors, strict=False), start=1):
        looks[number] = Look(str(number), (shine, Part(mark, kit.TRAY, opacity=0.5)), color)
    return looks
