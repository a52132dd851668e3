"""Sums up, for the transcript, what a program asked and drew before its first move."""

from collections import Counter
from itertools import combinations
from math import dist

from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.shapes import Shape, Window
from gumdrop.marking.model.transcript import Crash, Grid, Opening
from gumdrop.marking.playing.questions import Interview, Setup
from gumdrop.marking.seeing.colors import ColorReader, window_of
from gumdrop.marking.seeing.layout import Layout

_LEAST_APART = 0.7  # of a gumdrop's width, for two that do not hide each other


def describe_opening(
    setup: Setup,
    interview: Interview,
    windows: list[Window],
    layout: Layout | None,
    reader: ColorReader | None,
    title_texts: list[str],
    printed: bool,
    waits: bool,
    crash: Crash | None,
) -> Opening:
    shapes = [shape for window in windows for shape in window.shapes]
    is_odd = layout is None or sorted(layout.size) != sorted(setup.size)
    wants_more = waits and bool(setup.title_clicks) and any(shape.text for shape in shapes)
    return Opening(
        setup.size,
        setup.target,
        tuple(interview.questions),
        interview.refused,
        tuple(interview.limits),
        printed,
        title_may_ask=bool(setup.title_clicks)
        and (_has_numbers(title_texts) or not interview.questions),
        has_window=bool(windows),
        has_images=any(shape.kind == "image" for shape in shapes),
        has_drawing=any(shape.kind != "text" for shape in shapes),
        has_other_picture=not layout and (wants_more or _is_a_picture(shapes, setup.size)),
        has_loose_gumdrops=is_odd
        and any(_has_loose_gumdrops(each, setup.size) for each in windows),
        grid=_grid(layout, windows, reader) if layout and windows else None,
        waits=waits,
        crash=crash,
    )


def first_reader(layout: Layout, windows: list[Window]) -> ColorReader:
    window = window_of(layout, windows)
    assert window
    return ColorReader(layout, window)


def _has_numbers(texts: list[str]) -> bool:
    """Return whether there are several, as on buttons that offer sizes or targets."""
    return sum(any(map(str.isdigit, text)) for text in texts) > 1


def _is_a_picture(shapes: list[Shape], size: Size) -> bool:
    places = {(round(shape.x), round(shape.y)) for shape in shapes if shape.kind != "line"}
    lines = sum(shape.kind == "line" for shape in shapes)
    return 2 * max(len(places), lines) > size[0] * size[1]


def _grid(layout: Layout, windows: list[Window], reader: ColorReader | None) -> Grid | None:
    reader = reader or first_reader(layout, windows)
    view = reader.read(layout, windows)
    if view is None:
        return None
    inside = layout.in_window()
    outside = tuple(
        (row, col)
        for row, y in enumerate(layout.ys)
        for col, x in enumerate(layout.xs)
        if x not in inside.xs or y not in inside.ys
    )
    overlaps = min(layout.pitch[0] / layout.width, layout.pitch[1] / layout.height) < _LEAST_APART
    return Grid(view, layout.style, outside, overlaps, reader.marks_differ)


def _has_loose_gumdrops(window: Window, asked: Size) -> bool:
    circles = [shape for shape in window.shapes if shape.kind == "round" and shape.fill]
    for width, count in Counter(round(shape.width) for shape in circles).most_common(1):
        places = {
            (shape.x, shape.y)
            for shape in circles
            if round(shape.width) == width
            and 0 < shape.x < window.width
            and 0 < shape.y < window.height
        }
        if count == len(places) == asked[0] * asked[1]:
            return all(dist(*pair) > _LEAST_APART * width for pair in combinations(places, 2))
    return False
