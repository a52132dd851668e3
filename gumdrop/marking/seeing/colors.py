"""Reads the colour of each gumdrop from what is visible in its cell."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, cos, dist, floor, pi, sin
from typing import NamedTuple

from gumdrop.marking.model.results import RGB, Cell
from gumdrop.marking.model.shapes import Shape, Window, is_colorless
from gumdrop.marking.model.transcript import View
from gumdrop.marking.seeing.layout import Layout, as_filled

_NEARLY_ALL, _MOST = 0.9, 0.7  # shares of a board's cells
_MOST_COLORS = 10
_SAME_SHADE = 70  # the distance between two RGB values
_VIEWS_KEPT = 300
_PALE = 180  # of 255

# Where a cell is looked at, as fractions of a gumdrop's width and height from its middle.
_OUTER_PROBES = 0.36
_PROBES = [
    (reach * cos(2 * pi * step / count), reach * sin(2 * pi * step / count))
    for reach, count in ((0, 1), (0.2, 6), (_OUTER_PROBES, 10))
    for step in range(count)
]


class Look(NamedTuple):
    """What is in one cell."""

    colors: tuple[RGB, ...]  # the most visible first
    marks: frozenset[str]  # the kinds of shape that it is made of, and any text


class ColorReader:
    """Knows what this game's ordinary gumdrops look like, from one fresh board."""

    def __init__(self, layout: Layout, window: Window) -> None:
        self._seen: dict[tuple[Layout, RGB], dict[tuple[object, ...], Look]] = {}
        self._alike: dict[tuple[object, ...], Look] = {}
        self._views: dict[object, View | None] = {}  # a picture often comes again
        self._scenery = _scenery(layout, window)
        self._shades: list[RGB] | None = None
        looks = [look for look in self._looks(layout, window).values() if look.colors]
        counts = Counter(color for look in looks for color in look.colors)
        # A shine, a shadow or a wrapper is the same on them all.
        self._trim = {color for color, count in counts.items() if count > _NEARLY_ALL * len(looks)}
        if len(set(map(self._color, looks))) > _MOST * len(looks) > _MOST_COLORS:
            self._shades = []  # no two are quite alike, so near enough must do
        kinds = Counter((self._color(look), look.marks) for look in looks)
        self._usual = {color: marks for (color, marks), _ in reversed(kinds.most_common())}
        self.colors = [color for color in self._usual if color]
        self.marks_differ = len(kinds) > len(self._usual)
        shares = Counter(map(self._color, looks))
        common = [color for color in self.colors if 4 * shares[color] >= max(shares.values())]
        builds = {color: _build(marks) for color, marks in self._usual.items()}
        usual = Counter(builds[color] for color in common).most_common(1)
        self.ordinary = [c for c in common if not is_colorless(c) and builds[c] == usual[0][0]]
        if len(self.ordinary) < 3:
            self.ordinary = common

    def read(self, layout: Layout, windows: Sequence[Window]) -> View | None:
        """Return the board, or None if it is gone."""
        window = window_of(layout, windows)
        if window is None:
            return None
        picture = layout, window.background, tuple(window.shapes)
        if len(self._views) > _VIEWS_KEPT:
            self._views.clear()
        try:
            return self._views[picture]
        except KeyError:
            return self._views.setdefault(picture, self._view_of(layout, window))

    def _view_of(self, layout: Layout, window: Window) -> View | None:
        looks = self._looks(layout, window)
        by_look = {look: self._color(look) for look in dict.fromkeys(looks.values())}
        colors = {cell: by_look[look] for cell, look in looks.items()}
        for cell, color in colors.items():
            is_new = color is not None and color not in self._usual
            if (
                color
                and is_new
                and is_colorless(color)
                and min(color) > _PALE
                and len(looks[cell].marks) == 1
            ):
                colors[cell] = None  # a white circle, as many games draw for a gap
        if not any(colors.values()):
            return None
        rows, cols = layout.size
        special = {
            cell
            for cell, color in colors.items()
            if color and (looks[cell].marks != self._usual.get(color) or color not in self.ordinary)
        }
        board = tuple(tuple(colors[row, col] for col in range(cols)) for row in range(rows))
        return View(board, frozenset(special))

    def _color(self, look: Look) -> RGB | None:
        own = [color for color in look.colors if color not in self._trim]
        color = next(iter(own or look.colors), None)
        if color is None or self._shades is None:
            return color
        near = [shade for shade in self._shades if dist(shade, color) < _SAME_SHADE]
        if not near:
            self._shades.append(color)
        return min(near, key=lambda shade: dist(shade, color), default=color)

    def _looks(self, layout: Layout, window: Window) -> dict[Cell, Look]:
        looks = {}
        seen = self._seen.setdefault((layout, window.background), {})
        for (row, col), stack in _stacks(layout, window).items():
            key = (row, col, *stack)
            if key not in seen:
                seen[key] = self._look_at(layout, stack, layout.xs[col], layout.ys[row], window)
            looks[row, col] = seen[key]
        return looks

    def _look_at(
        self, layout: Layout, stack: list[Shape], x: float, y: float, window: Window
    ) -> Look:
        """Cells that hold the same, wherever they are, look the same."""
        key = (
            window.background,
            layout.width,
            *((s.x - x, s.y - y, s.kind, *s[3:8]) for s in stack),
        )
        if key not in self._alike:
            self._alike[key] = _look(layout, stack, x, y, window.background, self._scenery)
        return self._alike[key]


def window_of(layout: Layout, windows: Sequence[Window]) -> Window | None:
    same = [window for window in windows if (window.width, window.height) == layout.window_size]
    return max(same or windows, key=lambda window: len(window.shapes), default=None)


def _build(marks: frozenset[str]) -> frozenset[str]:
    """Leave out what a label says, since each colour may have its own."""
    return frozenset(mark[:4] if mark.startswith("text") else mark for mark in marks)


def _scenery(layout: Layout, window: Window) -> set[RGB]:
    """Return the colours of the backdrop and its tiles. A square of any other may be a present."""
    boxes = [shape for shape in window.shapes if shape.kind == "box"]
    counts = Counter(box.fill for box in boxes)
    many, large = len(layout.xs) * len(layout.ys) / 4, 1.3 * max(layout.pitch)
    found = {
        box.fill for box in boxes if box.fill and (counts[box.fill] > many or box.size > large)
    }
    return {window.background, *found}


def _stacks(layout: Layout, window: Window) -> dict[Cell, list[Shape]]:
    """Return the shapes in each cell, from the front to the first that hides all behind it."""
    rows, cols = layout.size
    stacks: dict[Cell, list[Shape]] = {(row, col): [] for row in range(rows) for col in range(cols)}
    unfinished = set(stacks)
    shapes = as_filled(window.shapes) if layout.style == "hollow" else window.shapes
    reaches = _reaches_in(layout)
    for shape in _without_banners(shapes, layout):
        box = shape[1:5]
        if box not in reaches:
            reaches[box] = _reach(layout, *box)
        for cell, covers in reaches[box]:
            if cell in unfinished:
                stacks[cell].append(shape)
                if covers and shape.fill and not shape.corners:
                    unfinished.remove(cell)
        if not unfinished:
            break
    return stacks


@lru_cache(maxsize=64)
def _reaches_in(layout: Layout) -> dict[tuple[float, ...], list[tuple[Cell, bool]]]:
    """Return the store of _reach for one layout. Shapes come back to the same places."""
    return {}


def _reach(
    layout: Layout, x: float, y: float, width: float, height: float
) -> list[tuple[Cell, bool]]:
    """Return each cell that a box reaches into, and whether it covers all that we look at there."""
    reach_x, reach_y = _OUTER_PROBES * layout.width, _OUTER_PROBES * layout.height
    found = []
    for row in _near(layout.ys, y, height / 2 + reach_y):
        for col in _near(layout.xs, x, width / 2 + reach_x):
            spare_x = width / 2 - abs(x - layout.xs[col]) - reach_x
            spare_y = height / 2 - abs(y - layout.ys[row]) - reach_y
            found.append(((row, col), min(spare_x, spare_y) > 0))
    return found


def _near(lines: Sequence[float], middle: float, reach: float) -> range:
    step = (lines[-1] - lines[0]) / (len(lines) - 1)
    first, last = (middle - reach - lines[0]) / step, (middle + reach - lines[0]) / step
    return range(max(0, ceil(first)), min(len(lines) - 1, floor(last)) + 1)


def _without_banners(shapes: Sequence[Shape], layout: Layout) -> Iterable[Shape]:
    """Skip panels with a message on them that lie over part of the board."""
    texts: list[Shape] = []
    wide = 1.3 * max(layout.pitch)
    corners = [(x, y) for x in (layout.xs[0], layout.xs[-1]) for y in (layout.ys[0], layout.ys[-1])]
    for shape in shapes:
        if shape.kind == "line":
            continue
        if shape.kind == "text":
            texts.append(shape)
        if shape.width > wide or shape.height > wide:
            written_on = any(shape.contains(text.x, text.y) for text in texts)
            if shape.text or (written_on and not all(shape.contains(*each) for each in corners)):
                continue
        yield shape


def _look(
    layout: Layout, stack: list[Shape], x: float, y: float, background: RGB, scenery: set[RGB]
) -> Look:
    def is_scenery(shape: Shape) -> bool:
        tile = shape.kind == "box" and layout.style in ("round", "hollow")
        tile = tile and (not shape.fill or shape.fill in scenery or is_colorless(shape.fill))
        return shape.size > max(layout.pitch) * (0.88 if tile else 1.3)

    def is_on_it(shape: Shape) -> bool:
        away = abs(shape.x - x) + abs(shape.y - y)
        if shape.kind == "text":  # a label, as opposed to a message or points that float there
            return away < 0.25 * layout.width and not re.match(r"\+\d", shape.text)
        return away < 0.7 * layout.width

    behind = next((s.fill for s in stack if s.fill and is_scenery(s) and s.contains(x, y)), None)
    votes: Counter[RGB] = Counter()
    for across, down in _PROBES:
        spot = x + across * layout.width, y + down * layout.height
        front = next((shape for shape in stack if shape.fill and shape.contains(*spot)), None)
        if front and front.fill and not is_scenery(front):
            unseen = front.fill == (behind or background) and front.outline in (None, front.fill)
            votes[front.fill] += not unseen
    own = [shape for shape in stack if not is_scenery(shape) and is_on_it(shape)]
    colors = tuple(color for color, count in votes.most_common() if count)
    return Look(colors, frozenset(shape.kind + shape.text for shape in own))
