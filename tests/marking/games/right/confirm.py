# One click selects a region and a second removes it. It ends in fireworks that never stop.
import secrets
import time

from cs1graphics import *


class Sweet(Drawable):
    def __init__(self, x, y):
        Drawable.__init__(self)
        self.rim, self.core = Circle(19), Circle(13)
        self.rim.setFillColor("gray30")
        self.moveTo(x, y)

    def _draw(self):
        self.rim._draw()
        self.core._draw()


def pick():
    return ["deep pink", "dodger blue", "lime green", "orange"][secrets.randbelow(1000) % 4]


def joined(cell):
    found = {cell}
    for _ in kinds:
        found |= {
            near
            for r, c in found
            for near in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]
            if kinds.get(near) == kinds[cell]
        }
    return found


def show(chosen):
    for cell, sweet in sweets.items():
        sweet.core.setFillColor(kinds[cell])
        sweet.rim.setBorderColor("yellow" if cell in chosen else "black")


rows = int(input("How tall should the board be? "))
cols = int(input(f"{rows} rows it is. And how wide? "))
target = int(input(f"How many points win on {rows} rows by {cols} columns? "))
window = Canvas(40 * cols, 40 * rows + 40, "light gray")
kinds = {(r, c): pick() for c in range(cols) for r in range(rows)}
sweets = {(r, c): Sweet(20 + 40 * c, 60 + 40 * r) for r, c in kinds}
number = Text("0", 18, Point(120, 20))
for thing in [*sweets.values(), Text("Score", 18, Point(40, 20)), number]:
    window.add(thing)
score, chosen = 0, set()
while score < target:
    show(chosen)
    event = window.wait()
    if event.getDescription() == "mouse click":
        at = event.getMouseLocation()
        cell = int(at.getY() // 40) - 1, int(at.getX() // 40)
        if cell in chosen:
            for r, c in sorted(chosen):
                for above in range(r, -1, -1):
                    kinds[above, c] = kinds.get((above - 1, c)) or pick()
            score += len(chosen) * (10, 50, 100)[(len(chosen) > 4) + (len(chosen) > 9)]
            number.setMessage(str(score))
            chosen = set()
        elif cell in kinds:
            chosen = joined(cell) if len(joined(cell)) > 1 else set()
while True:
    window.setBackgroundColor(pick())
    time.sleep(0.5)
