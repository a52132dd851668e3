# Each gumdrop is a layer that slides down, on a canvas that is refreshed by hand.
import random
from time import sleep

from cs1graphics import *

luck = random.SystemRandom()


class Drop(Layer):
    def __init__(self, row, col):
        Layer.__init__(self)
        self.color = luck.choice(["red", "yellow", "cyan"])
        body = Circle(10)
        body.setFillColor(self.color)
        self.add(body)
        for _ in range(luck.randint(1, 3)):
            sugar = Square(1.5, Point(luck.uniform(-5, 5), luck.uniform(-5, 5)))
            sugar.setFillColor("white")
            sugar.setDepth(10)
            self.add(sugar)
        self.scale(1.5)
        self.moveTo(col * 36, row * 36)
        tray.add(self)


def connected(row, col):
    seen, todo = set(), [(row, col)]
    while todo:
        r, c = todo.pop()
        if r in range(rows) and c in range(cols) and (r, c) not in seen:
            if drops[r][c].color == drops[row][col].color:
                seen.add((r, c))
                todo += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return seen


def clear(group):
    falls = []
    for r, c in group:
        tray.remove(drops[r][c])
    for c in range(cols):
        kept = [(r, drops[r][c]) for r in range(rows) if (r, c) not in group]
        new = [(r, Drop(r, c)) for r in range(len(kept) - rows, 0)]
        for home, (r, drop) in enumerate(new + kept):
            drops[home][c] = drop
            if home != r:
                falls.append((drop, home - r))
    for step in range(4):
        for drop, distance in falls:
            drop.move(0, 9 * distance)
        paper.refresh()
        sleep(0.02)


print("Board size, like 8x10")
rows, cols = [int(part) for part in input("> ").lower().split("x")]
print("Winning score")
needed = int(input("> "))
paper = Canvas(cols * 36 + 100, rows * 36, "black", "Gumdrops", False)
tray = Layer()
tray.move(18, 18)
paper.add(tray)
drops = [[Drop(r, c) for c in range(cols)] for r in range(rows)]
label = Text(f"{needed} to go", 12, Point(cols * 36 + 50, 30))
label.setFontColor("white")
paper.add(label)
paper.refresh()
while needed > 0:
    event = paper.wait()
    where = event.getMouseLocation()
    group = connected(int(where.getY() // 36), int(where.getX() // 36))
    if len(group) >= 2:
        clear(group)
        needed -= len(group) * (10 if len(group) < 5 else 50 if len(group) < 10 else 100)
        label.setMessage(f"{max(needed, 0)} to go")
        paper.refresh()
label.setMessage("Done!")
paper.refresh()
