"""What is in a window, as plain geometry in pixels."""

from typing import NamedTuple

from gumdrop.marking.model.results import RGB

XY = tuple[float, float]


class Shape(NamedTuple):
    kind: str  # "round", "box", "polygon", "line", "text" or "image"
    x: float  # the middle of the box around it
    y: float
    width: float
    height: float
    fill: RGB | None = None
    outline: RGB | None = None
    text: str = ""
    corners: tuple[XY, ...] = ()  # if it has any, they are its edge

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    def contains(self, x: float, y: float) -> bool:
        across, down = x - self.x, y - self.y
        if self.kind == "line" or 2 * abs(across) > self.width or 2 * abs(down) > self.height:
            return False
        if self.corners:
            edges = zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)
            crossings = sum(
                (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in edges
            )
            return crossings % 2 == 1
        if self.kind == "round":
            return (across / self.width) ** 2 + (down / self.height) ** 2 <= 0.25
        return True


class Window(NamedTuple):
    """One canvas at one moment."""

    width: float
    height: float
    background: RGB
    title: str
    shapes: list[Shape]  # from the front to the back

    def texts(self) -> list[str]:
        """Return what can be read. Where texts are written over each other, the newest."""
        covers: list[Shape] = []
        found: dict[tuple[int, int], str] = {}
        last = max((i for i, shape in enumerate(self.shapes) if shape.text), default=-1)
        for shape in self.shapes[: last + 1]:
            if shape.text and not any(cover.contains(shape.x, shape.y) for cover in covers):
                found.setdefault((round(shape.x), round(shape.y)), shape.text)
            elif shape.fill and shape.kind == "box":
                covers.append(shape)
        return [self.title, *found.values()]


def is_colorless(color: RGB) -> bool:
    """Is it near to white, grey or black?"""
    return max(color) - min(color) < 30
