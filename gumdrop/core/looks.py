"""How a piece looks, as plain data that the window and the terminal both read."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from gumdrop.core import theme
from gumdrop.core.grid import EMPTY, MARKED
from gumdrop.core.shapes import Points, box, plus, regular, star, turned
from gumdrop.core.theme import RGB

# The board as the player may see it: for each cell, a key into the game's looks.
VisibleBoard = Sequence[Sequence[Hashable]]


@dataclass(frozen=True)
class Part:
    """A filled polygon. Its cell, or its picture, runs from -1 to 1 in both directions."""

    points: Points
    fill: RGB | str  # a string is one of cs1graphics' colour names
    edge: RGB | str | None = None
    ornament: bool = False  # left out of small cells, where it would be a mere speck
    opacity: float = 1  # below 1, the colour of the look's circle shows through


@dataclass(frozen=True)
class Look:
    """A piece, from back to front: a circle that fills the cell, polygons, and a label."""

    symbol: str  # what text mode prints
    parts: tuple[Part, ...] = ()
    circle: RGB | str | None = None
    label: str = ""
    ink: RGB | str = theme.TRAY
    label_size: float = 1


NOTHING = Look(".")
# For a game that gives these values no look of its own.
USUAL_LOOKS: dict[Hashable, Look] = {EMPTY: NOTHING, MARKED: Look("*", circle=theme.WHITE)}

# One mark for each colour, so that colour is never the only clue.
MARKS = [
    regular(3, 0.44, (0, 0.06)),
    regular(4, 0.42),
    box(-0.28, -0.28, 0.28, 0.28),
    plus(0.38, 0.13),
    star(5, 0.48, 0.21, (0, 0.03)),
    turned(box(-0.42, -0.13, 0.42, 0.13), -45),
]
