"""Finds where in a window the board is: the largest even grid of pieces of about one size."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean

from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.shapes import Shape, Window


@dataclass(frozen=True)
class Layout:
    xs: tuple[float, ...]  # the middle of each column, in pixels
    ys: tuple[float, ...]
    width: float  # of a piece
    height: float
    style: str  # "round", "hollow", "square" or "mixed"
    window_size: tuple[float, float]

    @property
    def size(self) -> Size:
        return len(self.ys), len(self.xs)

    @property
    def pitch(self) -> tuple[float, float]:
        return self.xs[1] - self.xs[0], self.ys[1] - self.ys[0]

    def in_window(self) -> "Layout":
        """Leave out the rows and columns that are half cut off, or worse."""
        xs = tuple(x for x in self.xs if 1 < x < self.window_size[0] - 1)
        return replace(self, xs=xs, ys=tuple(y for y in self.ys if 1 < y < self.window_size[1] - 1))


def find_layout(windows: Sequence[Window], asked: Size) -> Layout | None:
    found = [each for window in windows for each in _candidates(window, asked)]
    return max(found, key=lambda each: each[0])[1] if found else None


def as_filled(shapes: Sequence[Shape]) -> list[Shape]:
    """Treat rings as discs of their outline's colour."""
    return [s._replace(fill=s.outline) if s.kind == "round" and s.outline else s for s in shapes]


def _candidates(window: Window, asked: Size) -> Iterator[tuple[tuple[float, ...], Layout]]:
    """Yield each grid, with a rank that says how much it looks like the board."""
    shapes = []
    for shape in window.shapes:
        covers = shape.width >= 0.95 * window.width and shape.height >= 0.95 * window.height
        if shape.kind == "box" and shape.fill and covers:
            break
        if shape.size >= 6 and shape.size <= 3 * min(shape.width, shape.height):
            shapes.append(shape)
    filled = [shape for shape in shapes if shape.fill]
    styles = {
        "round": [shape for shape in filled if shape.kind == "round"],
        "hollow": [s for s in as_filled(shapes) if s.kind == "round" and s.outline],
        "square": [shape for shape in filled if shape.kind == "box"],
        "mixed": filled,
    }
    for preference, (style, pieces) in enumerate(styles.items()):
        for size in {round(shape.size) for shape in pieces}:
            alike = [shape for shape in pieces if 0.7 * size <= shape.size <= size + 0.5]
            if grid := _grid(alike, size, asked):
                xs, ys, members = grid
                width, height = fmean(s.width for s in members), fmean(s.height for s in members)
                layout = Layout(xs, ys, width, height, style, (window.width, window.height))
                if layout.in_window().size == asked:  # the rest wait outside, to fall in
                    layout = layout.in_window()
                varied = len({shape.fill for shape in members}) > 1
                # Tiles under the gumdrops make a fuller grid than gumdrops with some missing.
                rich = len({shape.fill for shape in members}) > 2 or style == "round"
                mostly = len(members) / (len(xs) * len(ys)) > 0.9 or style == "round"
                large = len(members) >= asked[0] * asked[1] / 3
                rank = large, varied and rich, mostly, -preference, layout.size == asked
                yield (*rank, len(members), size), layout


def _grid(
    pieces: list[Shape], size: float, asked: Size
) -> tuple[tuple[float, ...], tuple[float, ...], list[Shape]] | None:
    """Return the columns, the rows, and the front piece in each cell that has one."""
    column_of = _lines([shape.x for shape in pieces], size / 4)
    row_of = _lines([shape.y for shape in pieces], size / 4)
    spots = {(column_of[shape.x], row_of[shape.y]): shape for shape in reversed(pieces)}
    xs, ys = _even_run(Counter(x for x, _ in spots)), _even_run(Counter(y for _, y in spots))
    # A legend may line up with the board, but it does not fill a row or a column.
    for end in (0, -1):
        while len(ys) > asked[0] and not all((x, ys[end]) in spots for x in xs[: asked[1]]):
            del ys[end]
        while len(xs) > asked[1] and not all((xs[end], y) in spots for y in ys):
            del xs[end]
    members = [spots[x, y] for x in xs for y in ys if (x, y) in spots]
    if min(len(xs), len(ys)) < 2 or len(members) < len(xs) * len(ys) / 2:
        return None
    return tuple(xs), tuple(ys), members


def _lines(places: list[float], slack: float) -> dict[float, float]:
    """Map each place to the middle of those that are in line with it."""
    groups: list[list[float]] = []
    for place in sorted(places):
        if not groups or place - groups[-1][0] > 2 * slack or place - groups[-1][-1] > slack:
            groups.append([])
        groups[-1].append(place)
    return {place: group[len(group) // 2] for group in groups for place in group}


def _even_run(counts: Counter[float]) -> list[float]:
    """Return the longest run of well-filled lines at an even spacing."""
    lines = sorted(line for line, count in counts.items() if 3 * count > max(counts.values()))
    best = lines[:1]
    for first, second in pairwise(lines):
        run = [first, second]
        for line in lines:
            step = (run[-1] - first) / (len(run) - 1)
            if abs(line - run[-1] - step) <= 0.2 * step:
                run.append(line)
        best = max(best, run, key=len)
    return best
