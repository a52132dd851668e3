# The board is drawn in units of one cell from cloned shapes, and the whole layer is scaled to fit.
# A handler plays on the release of the button, and the program ends by falling off its last line.
import random

from cs1graphics import *

COLOURS = [(200, 30, 30), (30, 160, 60), (40, 70, 210), (230, 190, 20)]


def pattern(colour):
    body = Ellipse(0.9, 0.8)
    body.setFillColor(colour)
    body.setBorderWidth(0)
    return body


class Game(EventHandler):
    def __init__(self, rows, cols, target):
        EventHandler.__init__(self)
        self.rows, self.cols, self.target, self.score = rows, cols, target, 0
        self.zoom = 480 / max(rows, cols)
        self.patterns = [pattern(colour) for colour in COLOURS]
        self.canvas = Canvas(500, 540)
        self.world = Layer()
        self.world.scale(self.zoom)
        self.world.move(10, 50)
        self.label = Text("0 pts", 18, Point(250, 25))
        self.canvas.add(self.label)
        self.drops = {}
        self.refill()
        self.canvas.add(self.world)
        self.canvas.addHandler(self)

    def refill(self):
        for r in range(self.rows):
            for c in range(self.cols):
                if (r, c) not in self.drops:
                    kind = random.getrandbits(2)
                    shape = self.patterns[kind].clone()
                    shape.moveTo(c + 0.5, r + 0.5)
                    self.world.add(shape)
                    self.drops[r, c] = kind, shape

    def region(self, spot, seen):
        seen.add(spot)
        r, c = spot
        for other in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if (
                other in self.drops
                and other not in seen
                and self.drops[other][0] == self.drops[spot][0]
            ):
                self.region(other, seen)
        return seen

    def handle(self, event):
        if event.getDescription() != "mouse release" or self.score >= self.target:
            return
        at = event.getMouseLocation()
        spot = int((at.getY() - 50) // self.zoom), int((at.getX() - 10) // self.zoom)
        if spot not in self.drops:
            return
        region = self.region(spot, set())
        if len(region) < 2:
            return
        for spot in region:
            self.world.remove(self.drops.pop(spot)[1])
        for r, c in sorted(self.drops, reverse=True):
            depth = sum(1 for a, b in region if b == c and a > r)
            if depth:
                self.drops[r + depth, c] = self.drops.pop((r, c))
                self.drops[r + depth, c][1].move(0, depth)
        self.refill()
        self.score += len(region) * max(
            pay for least, pay in [(2, 10), (5, 50), (10, 100)] if len(region) >= least
        )
        self.label.setMessage(f"{self.score} pts")
        if self.score >= self.target:
            self.label.setFontColor("red")


answers = [int(input(f"Number of {thing}: ")) for thing in ("rows", "columns", "points to win")]
Game(*answers)
