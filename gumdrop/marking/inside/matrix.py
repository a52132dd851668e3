"""Where a drawn object's own coordinates lie in its window."""

from typing import NamedTuple

from gumdrop.marking.model.shapes import XY


class Matrix(NamedTuple):
    """Takes (x, y) to (a x + b y + right, c x + d y + down)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    right: float = 0
    down: float = 0

    def apply(self, x: float, y: float) -> XY:
        return self.a * x + self.b * y + self.right, self.c * x + self.d * y + self.down

    def undo(self, x: float, y: float) -> XY:
        x, y, area = x - self.right, y - self.down, self.a * self.d - self.b * self.c
        return (self.d * x - self.b * y) / area, (self.a * y - self.c * x) / area

    def after(self, first: "Matrix") -> "Matrix":
        if self == IDENTITY:
            return first
        return Matrix(
            self.a * first.a + self.b * first.c,
            self.a * first.b + self.b * first.d,
            self.c * first.a + self.d * first.c,
            self.c * first.b + self.d * first.d,
            *self.apply(first.right, first.down),
        )


IDENTITY = Matrix()

# A drawn object, and the matrix that takes its container's coordinates to pixels.
Owner = tuple[object, Matrix]
