"""The pictures behind Memory Puzzle's tiles, and behind the levels and the daily board.

Each runs from -1 to 1, and is built back to front.
"""

import math
from collections.abc import Iterator
from random import Random

from gumdrop import kit
from gumdrop.kit import PIECES, RGB, Part, Point, box, darker, mix, oval, placed, regular, star

Parts = Iterator[Part]
CREAM = (252, 244, 226)


def paint_scene(round_number: int, seed: int) -> list[Part]:
    """The subject changes with each round, and its details with each seed."""
    subjects = [balloons, mountain_lake, reef, night_city, regatta]
    return list(subjects[(round_number - 1) % len(subjects)](Random(f"{seed}:picture")))


def balloons(rng: Random) -> Parts:
    yield from _gradient((70, 140, 224), (255, 226, 190), -1, 1)
    yield from _glowing_disc((rng.uniform(-0.7, 0.7), 0.36), 0.17, (255, 240, 180), (206, 202, 200))
    for y in (-0.75, -0.3, 0.05):
        yield from _cloud((rng.uniform(-0.8, 0.8), y), rng.uniform(0.16, 0.26))
    for level, green in (0.48, (132, 188, 150)), (0.64, (86, 164, 104)), (0.82, (48, 126, 80)):
        yield Part(_wave(rng, level, 0.07, 3), green)
    for x in _spread(rng, 6):
        yield from _pine((x, rng.uniform(0.92, 1)), rng.uniform(0.16, 0.26), (24, 84, 62))
    sizes = rng.sample([0.13, 0.19, 0.29], 3)
    for x, size, color in zip(_spread(rng, 3), sizes, rng.sample(PIECES, 3), strict=True):
        at = (x * 0.85, rng.uniform(-0.6, -0.1))
        yield Part(placed(((-0.3, 1.2), (0.3, 1.2), (0.14, 1.6), (-0.14, 1.6)), at, size), CREAM)
        yield Part(placed(box(-0.19, 1.52, 0.19, 1.82, 0.05), at, size), (128, 82, 48))
        envelope = (*regular(28, 1)[19:], *regular(28, 1)[:10], (0.3, 1.3), (-0.3, 1.3))
        for width, fill in (1, color), (0.66, CREAM), (0.3, color):
            yield Part(placed(envelope, at, size * width, size), fill)


def mountain_lake(rng: Random) -> Parts:
    sunset = (255, 176, 110)
    yield from _gradient((66, 44, 124), sunset, -1, 0.3)
    sun_x = rng.uniform(-0.5, 0.5)
    yield from _glowing_disc((sun_x, -0.36), 0.17, (255, 232, 170), (170, 116, 116))
    for rock, tallest in ((128, 82, 140), 0.62), ((78, 54, 112), 0.42):
        for x in _spread(rng, 4):
            at, size = (x, 0.3), tallest * rng.uniform(0.75, 1.1)
            yield Part(placed(((-1, 0), (0, -1), (1, 0)), at, size), rock)
            yield Part(placed(((0.25, 0), (0, -1), (1, 0)), at, size), darker(rock, 0.22))
            snow = ((0, -1), (0.26, -0.74), (0.1, -0.8), (0, -0.68), (-0.1, -0.8), (-0.26, -0.74))
            yield Part(placed(snow, at, size), (255, 222, 214))
    yield from _gradient(darker(sunset, 0.2), (48, 40, 104), 0.3, 1)
    for step in range(7):
        at = (sun_x + rng.uniform(-0.05, 0.05), 0.35 + step * 0.06)
        yield Part(oval(0.42 - step * 0.045, 0.018, at, 12), (255, 226, 170))
    yield Part(_wave(rng, 0.9, 0.04, 3), (26, 22, 54))
    for x in (-0.92, -0.78, -0.62, 0.68, 0.86):
        yield from _pine((x, 0.96), rng.uniform(0.3, 0.6), (26, 22, 54))


def reef(rng: Random) -> Parts:
    yield from _gradient((70, 200, 220), (12, 52, 120), -1, 1)
    yield Part(_wave(rng, 0.8, 0.05, 4), (226, 196, 140))
    for x in _spread(rng, 9):
        height, phase = rng.uniform(0.3, 0.8), rng.uniform(0, math.tau)
        spine = [(x + 0.03 * math.sin(phase + i), 0.92 - height * i / 10) for i in range(11)]
        back = [(sx + 0.006 * (10 - i), sy) for i, (sx, sy) in enumerate(spine)]
        yield Part((*spine, *reversed(back)), rng.choice([(40, 160, 110), (28, 124, 100)]))
    for x in _spread(rng, 2):
        yield Part(star(5, 0.08, 0.035, (x, 0.91)), (240, 110, 90))
    for row, x in enumerate(rng.sample(_spread(rng, 6), 6)):
        at, size = (x * 0.85, -0.78 + row * 0.25), rng.uniform(0.11, 0.2)
        width, color = size * rng.choice([-1, 1]), rng.choice([*PIECES[:2], *PIECES[4:]])
        fins = ((-0.7, 0), (-1.5, -0.6), (-1.3, 0), (-1.5, 0.6), (-0.7, 0), (0.4, 0), (-0.4, -0.9))
        for points, fill in (
            (fins, darker(color, 0.2)),
            (oval(2, 1.2), color),
            (oval(0.26, 1.16), CREAM),
            (regular(12, 0.17, (0.55, -0.14)), CREAM),
            (regular(10, 0.09, (0.59, -0.14)), (20, 20, 40)),
        ):
            yield Part(placed(points, at, width, size), fill)
        for bubble in (1, 2):
            center = (at[0] + width * (1.1 + 0.15 * bubble), at[1] - 0.06 * bubble)
            yield Part(regular(10, 0.009 + 0.005 * bubble, center), (196, 236, 248))


def night_city(rng: Random) -> Parts:
    yield from _gradient((12, 14, 52), (128, 66, 140), -1, 1)
    for x in _spread(rng, 18):
        size = rng.uniform(0.014, 0.032)
        yield Part(star(4, size, size / 3, (x, rng.uniform(-0.96, -0.1))), CREAM)
    yield from _glowing_disc((rng.uniform(-0.6, 0.6), -0.58), 0.17, CREAM, (36, 26, 72))
    for x in _spread(rng, 9):
        yield Part(box(x - 0.13, rng.uniform(-0.15, 0.3), x + 0.13, 1), (62, 42, 104))
    for index in range(6):
        left, top = -1 + index / 3, rng.uniform(0, 0.55)
        spire = ((left + 0.12, top), (left + 0.16, top - rng.choice([0, 0.2])), (left + 0.2, top))
        walls = ((left + 0.31, top), (left + 0.31, 1), (left + 0.01, 1), (left + 0.01, top))
        yield Part((*spire, *walls), (22, 18, 48))
        for floor in range(int((0.96 - top) / 0.11)):
            for window in rng.sample(range(3), rng.randint(1, 2)):
                x, y = left + 0.05 + window * 0.085, top + 0.05 + floor * 0.11
                yield Part(box(x, y, x + 0.05, y + 0.06), (255, 212, 110))


def regatta(rng: Random) -> Parts:
    yield from _gradient((96, 176, 240), (232, 244, 250), -1, 0.2)
    for x in _spread(rng, 3):
        yield from _cloud((x, rng.uniform(-0.85, -0.4)), rng.uniform(0.14, 0.24))
    tower = (rng.choice([-0.68, 0.68]), 0.1)
    yield Part(oval(0.8, 0.3, (tower[0], 0.18)), (92, 132, 96))
    for band in range(5):
        low, high = 0.1 - band * 0.008, 0.092 - band * 0.008
        y = -band * 0.11
        stripe = ((-low, y), (low, y), (high, y - 0.11), (-high, y - 0.11))
        yield Part(placed(stripe, tower, 1), CREAM if band % 2 else PIECES[0])
    yield Part(placed(box(-0.045, -0.63, 0.045, -0.55), tower, 1), PIECES[1])
    yield Part(placed(((-0.08, -0.63), (0, -0.72), (0.08, -0.63)), tower, 1), PIECES[0])
    yield Part(_wave(rng, 0.18, 0.008, 22), (70, 160, 214))
    boats = zip(rng.sample(_spread(rng, 3), 3), rng.sample(PIECES, 3), strict=True)
    for row, (x, color) in enumerate(boats):
        at, size = (x * 0.7, 0.34 + row * 0.23), 0.17 + row * 0.07
        yield Part(placed(((0.04, -0.3), (0.04, -2), (0.95, -0.3)), at, size), CREAM)
        yield Part(placed(((-0.05, -0.3), (-0.05, -1.7), (-0.85, -0.3)), at, size), color)
        yield Part(
            placed(((-1, -0.22), (1, -0.22), (0.6, 0.3), (-0.6, 0.3)), at, size), (96, 56, 44)
        )
        yield Part(_wave(rng, at[1] + 0.02, 0.015, 16), mix((52, 138, 204), (18, 76, 150), row / 2))


def _gradient(top_color: RGB, bottom_color: RGB, top: float, bottom: float) -> Parts:
    bands = round((bottom - top) * 14)
    for band in range(bands):
        y = top + (bottom - top) * band / bands
        next_y = min(bottom, y + 0.08)
        yield Part(box(-1, y, 1, next_y), mix(top_color, bottom_color, band / (bands - 1)))


def _glowing_disc(center: Point, radius: float, color: RGB, sky: RGB) -> Parts:
    for size, strength in (1.6, 0.15), (1.3, 0.35), (1, 1):
        yield Part(regular(36, radius * size, center), mix(sky, color, strength))


def _cloud(at: Point, size: float) -> Parts:
    for puff in (
        box(-1.1, 0, 1.1, 0.44, 0.22),
        oval(0.9, 0.8, (-0.35, 0)),
        oval(0.8, 0.6, (0.35, 0.05)),
    ):
        yield Part(placed(puff, at, size), mix(CREAM, kit.WHITE, 0.4))


def _pine(foot: Point, height: float, color: RGB) -> Parts:
    half = [(0.14, -0.7), (0.07, -0.7), (0.22, -0.42), (0.11, -0.42), (0.3, -0.12), (0.04, -0.12)]
    outline = [(0.0, -1.0), *half, (0.04, 0), (-0.04, 0), *((-x, y) for x, y in reversed(half))]
    yield Part(placed(outline, foot, height), color)


def _wave(rng: Random, level: float, height: float, speed: float) -> tuple[Point, ...]:
    """Return the ground or the water below a rolling line."""
    phase = rng.uniform(0, math.tau)
    xs = [step / 24 - 1 for step in range(49)]
    return (*((x, level + height * math.sin(phase + speed * x)) for x in xs), (1, 1), (-1, 1))


def _spread(rng: Random, count: int) -> list[float]:
    """Return places across the picture: random, but never bunched."""
    return [-1 + 2 * (index + rng.uniform(0.25, 0.75)) / count for index in range(count)]
