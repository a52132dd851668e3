"""Gives each shape a number, so that it is sent out only once however often it is drawn."""

from collections.abc import Sequence

from gumdrop.marking.model.reports import Canvas, Frames
from gumdrop.marking.model.shapes import Shape

_LONGEST_TEXT = 1000
_MOST_CORNERS = 500
_FARTHEST = 10**8  # pixels


class Album:
    def __init__(self) -> None:
        self._numbers: dict[Shape, int] = {}
        self._shapes: dict[int, Shape] = {}
        self._sent: set[int] = set()

    def __getitem__(self, number: int) -> Shape:
        return self._shapes[number]

    def number_of(self, shape: Shape) -> int | None:
        """Return None for a shape that is nowhere, as one at infinity is."""
        if shape not in self._numbers:
            if not all(abs(each) < _FARTHEST for each in shape[1:5]):
                return None
            corners = shape.corners[:: len(shape.corners) // _MOST_CORNERS + 1]
            number = self._numbers[shape] = len(self._numbers) + 1
            self._shapes[number] = shape._replace(text=self.clipped(shape.text), corners=corners)
        return self._numbers[shape]

    @staticmethod
    def clipped(text: str) -> str:
        return text[:_LONGEST_TEXT]

    def frames(self, moments: Sequence[tuple[Canvas, ...]]) -> Frames:
        drawn = set[int]().union(*(canvas.shapes for moment in moments for canvas in moment))
        new = drawn - self._sent
        self._sent |= new
        return Frames(tuple((number, self._shapes[number]) for number in new), tuple(moments))

    def forget_what_was_sent(self) -> None:
        self._sent.clear()
