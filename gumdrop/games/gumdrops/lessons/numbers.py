"""Looks that show the number in each cell."""

from collections.abc import Hashable, Mapping
from typing import Any

from gumdrop import kit
from gumdrop.games.gumdrops.challenges import USUAL_COLORS
from gumdrop.kit import Look

ODD = (120, 116, 140)  # for a value that is no gumdrop at all


class Numbered(dict[Hashable, Look]):
    """The game's looks, and a numbered one for any text: "3" is a 3 with its number showing."""

    def __init__(self, looks: Mapping[Any, Look], everywhere: bool) -> None:
        super().__init__(looks)
        self._colors = {str(value): look.circle for value, look in looks.items()}
        # A lesson has four colours, so any other piece is the student's own, such as a bomb.
        numbered = [value for value in looks if everywhere or value > USUAL_COLORS]
        self.update({value: self[str(value)] for value in numbered})

    def __missing__(self, value: Hashable) -> Look:
        text = str(value)[:5]
        color = self._colors.get(text, ODD)
        is_dark = color is None or (isinstance(color, tuple) and color[0] + 2 * color[1] < 400)
        ink = kit.mix(kit.WHITE, kit.TRAY, 0.05 if color else 0.4) if is_dark else kit.TRAY
        self[value] = Look(text, circle=color, label=text, ink=ink, label_size=1.4)
        return self[value]
