"""Outlines as lists of (x, y) points, with y growing downwards."""

import math
from collections.abc import Iterable

Point = tuple[float, float]
Points = tuple[Point, ...]


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Points:
    """Return a rectangle, with its corners rounded if there is a radius."""
    if not radius:
        return (left, top), (right, top), (right, bottom), (left, bottom)
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centers = [(right, bottom), (left, bottom), (left, top), (right, top)]
    return tuple(
        _polar(center, radius, 90 * corner + 22.5 * step)
        for corner, center in enumerate(centers)
        for step in range(5)
    )


def regular(sides: int, radius: float, center: Point = (0, 0)) -> Points:
    """Return a regular polygon with a corner at the top. Many sides make a circle."""
    return tuple(_polar(center, radius, 360 * side / sides - 90) for side in range(sides))


def star(tips: int, outer: float, inner: float, center: Point = (0, 0)) -> Points:
    """Return a star with a tip at the top."""
    return tuple(
        _polar(center, inner if index % 2 else outer, 180 * index / tips - 90)
        for index in range(2 * tips)
    )


def plus(reach: float, half_width: float) -> Points:
    arm = [(-half_width, -reach), (half_width, -reach), (half_width, -half_width)]
    return tuple(point for quarter in range(4) for point in turned(arm, 90 * quarter))


def oval(width: float, height: float, center: Point = (0, 0), sides: int = 24) -> Points:
    return placed(regular(sides, 0.5), center, width, height)


def turned(points: Iterable[Point], degrees: float) -> Points:
    """Turn the points clockwise about (0, 0)."""
    cos, sin = _polar((0, 0), 1, degrees)
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in points)


def placed(points: Iterable[Point], at: Point, scale: float, y_scale: float = 0) -> Points:
    """Scale the points about (0, 0), then move (0, 0) to at."""
    return tuple((at[0] + x * scale, at[1] + y * (y_scale or scale)) for x, y in points)


def clipped(points: Points, left: float, top: float, right: float, bottom: float) -> Points:
    """Return the part of a polygon that lies within a rectangle, cutting off a side at a time."""
    for axis, limit, sign in (0, left, 1), (1, top, 1), (0, right, -1), (1, bottom, -1):
        kept = []
        for start, end in zip(points[-1:] + points[:-1], points, strict=True):
            start_in, end_in = sign * (start[axis] - limit), sign * (end[axis] - limit)
            if start_in * end_in < 0:
                share = start_in / (start_in - end_in)
                (x1, y1), (x2, y2) = start, end
                kept.append((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share))
            if end_in >= 0:
                kept.append(end)
        points = tuple(kept)
    return points


def _polar(center: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)
