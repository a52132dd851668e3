"""How the two marks and the # look."""

from gumdrop.games.tictactoe import rules
from gumdrop.kit import EMPTY, NOTHING, PIECES, TEXT_OFF, Look, Part, box, plus, regular, turned

_OUTER, _INNER = regular(48, 0.62), regular(48, 0.4)
LOOKS = {
    EMPTY: NOTHING,
    rules.X: Look("X", (Part(turned(plus(0.74, 0.12), 45), PIECES[5]),)),
    # One polygon goes round the outside, then round the hole.
    rules.O: Look("O", (Part((*_OUTER, _OUTER[0], *_INNER, _INNER[0]), PIECES[3]),)),
}

GRID_LINES = [
    Part(turned(box(third - 0.02, -0.96, third + 0.02, 0.96, 0.02), degrees), TEXT_OFF)
    for third in (-1 / 3, 1 / 3)
    for degrees in (0, 90)
]
