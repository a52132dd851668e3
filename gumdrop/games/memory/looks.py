"""How the tiles look."""

from collections.abc import Hashable

from gumdrop.games.memory.rules import OPEN
from gumdrop.kit import NOTHING, RGB, TRAY, Look, Part, box, star

FACE_DOWN = "face down"
DISTANCES = ["adjacent", "near", "not far", "far", "very far"]
_TINTS = [(96, 214, 120), (190, 224, 96), (250, 214, 80), (248, 152, 66), (240, 92, 84)]


def tile_looks(highest: int) -> dict[Hashable, Look]:
    """Return the looks of tiles numbered up to highest: plain, and tinted for each distance."""

    def tile(color: RGB) -> tuple[Part, ...]:
        # The square behind the rounded tile keeps the picture from showing at the corners.
        return Part(box(-1, -1, 1, 1), TRAY), Part(box(-0.94, -0.94, 0.94, 0.94, 0.16), color)

    back = (*tile((86, 76, 160)), Part(star(4, 0.42, 0.14), (126, 114, 208)))
    looks: dict[Hashable, Look] = {OPEN: NOTHING, FACE_DOWN: Look("#", back)}
    for distance, color in zip([None, *DISTANCES], [(244, 236, 216), *_TINTS], strict=True):
        front = tile(color)
        for number in range(1, highest + 1):
            looks[number, distance] = Look(str(number), front, label=str(number))
    return looks
