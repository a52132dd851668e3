"""A scene that fills the window behind a level. It is dimmed, so that the game stands out."""

from collections.abc import Sequence

from gumdrop.core import theme
from gumdrop.core.looks import Part
from gumdrop.core.shapes import clipped, placed
from gumdrop.window.layout import Layout

Edges = tuple[float, float, float, float]  # left, top, right, bottom

DIMMED = 0.3
DIMMED_BEHIND_WORDS = 0.9


def trimmed(scene: Sequence[Part], whole: Edges, shown: Edges, dimmed: float = 0) -> list[Part]:
    """Return what shows of a scene that covers the whole of a rectangle, keeping its shape."""
    left, top, right, bottom = whole
    middle, half = ((left + right) // 2, (top + bottom) // 2), max(right - left, bottom - top) / 2
    parts = []
    for part in scene:
        if len(points := clipped(placed(part.points, middle, half), *shown)) > 2:
            fill = part.fill if isinstance(part.fill, str) else theme.darker(part.fill, dimmed)
            parts.append(Part(points, fill, part.edge))
    return parts


def above(scene: Sequence[Part], layout: Layout, bottom: float) -> list[Part]:
    """Return the band behind the status bar."""
    window = (0, 0, layout.width, layout.height)
    return trimmed(scene, window, (0, 0, layout.width, bottom), DIMMED_BEHIND_WORDS)


def around(scene: Sequence[Part], layout: Layout, tray: Edges) -> list[Part]:
    """Return the rest. None lies under the pieces, where each frame would have to repaint it."""
    window = (0, 0, layout.width, layout.height)
    left, top, right, bottom = tray
    return [
        *trimmed(scene, window, (0, top, left, bottom), DIMMED),
        *trimmed(scene, window, (right, top, layout.width, bottom), DIMMED),
        *trimmed(scene, window, (0, bottom, layout.width, layout.height), DIMMED_BEHIND_WORDS),
    ]
