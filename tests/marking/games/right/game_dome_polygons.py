# Gumdrops are many-sided polygons, and the board is centred in a window of fixed size.
# Nothing shows the score. Row 0 is at the bottom. A dead board is dealt again.
import math
import random
from dataclasses import dataclass
from enum import Enum

from cs1graphics import Canvas, Point, Polygon, Rectangle, Text

Flavour = Enum(
    "Flavour", {"CHERRY": "red3", "LIME": "green3", "GRAPE": "purple2", "LEMON": "yellow2"}
)


@dataclass
class Cell:
    shape: Polygon
    flavour: Flavour = None

    def become(self, flavour):
        self.flavour = flavour
        self.shape.setFillColor(flavour.value if flavour else "transparent")


def disc(x, y):
    return Polygon(
        [
            Point(x + 12 * math.cos(k * math.pi / 10), y + 12 * math.sin(k * math.pi / 10))
            for k in range(20)
        ]
    )


def matches(cells, key):
    group, queue = [key], [key]
    while queue:
        r, c = queue.pop(0)
        for near in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            if near in cells and near not in group and cells[near].flavour is cells[key].flavour:
                group.append(near)
                queue.append(near)
    return group


def deal(cells):
    for cell in cells.values():
        if cell.flavour is None:
            cell.become(random.choice(list(Flavour)))
    if len(cells) > 1 and all(len(matches(cells, key)) == 1 for key in cells):
        for cell in cells.values():
            cell.become(None)
        deal(cells)


def sink(cells, rows, cols):
    for _ in range(rows):
        for r in range(rows - 1):
            for c in range(cols):
                if cells[r, c].flavour is None:
                    cells[r, c].become(cells[r + 1, c].flavour)
                    cells[r + 1, c].become(None)


def main():
    cols = int(input("How wide should the board be? "))
    rows = int(input("And how tall? "))
    target = int(input("First to how many? "))
    window = Canvas(600, 600, "wheat")
    left, bottom = 300 - cols * 14, 300 + rows * 14
    cells = {}
    for r in range(rows):
        for c in range(cols):
            cells[r, c] = Cell(disc(left + c * 28 + 14, bottom - r * 28 - 14))
            window.add(cells[r, c].shape)
    deal(cells)
    score = 0
    while score < target:
        event = window.wait()
        if event.getDescription() == "mouse click":
            at = event.getMouseLocation()
            key = (bottom - at.getY()) // 28, (at.getX() - left) // 28
            group = matches(cells, key) if key in cells else []
            if len(group) > 1:
                for member in group:
                    cells[member].become(None)
                sink(cells, rows, cols)
                deal(cells)
                score += len(group) * (100 if len(group) >= 10 else 50 if len(group) >= 5 else 10)
    banner = Rectangle(260, 50, Point(300, 300))
    banner.setFillColor("white")
    banner.setDepth(10)
    words = Text("That's enough sweets", 16, Point(300, 300))
    words.setDepth(5)
    window.add(banner)
    window.add(words)


main()
