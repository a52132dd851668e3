"""Gumdrop Gatherer, animated.

Every gumdrop is its own Layer. Popped ones shrink away, the ones above slide down, and new
ones slide in from behind the banner. A progress bar fills as you near the target.
"""

import random
from collections import deque
from time import sleep

from cs1graphics import Canvas, Circle, Ellipse, Layer, Point, Rectangle, Text

CELL = 52
BANNER = 64
FRAMES = 5
COLORS = ["red2", "orange", "sea green", "royal blue"]


class Gumdrop(Layer):
    def __init__(self, row, col):
        Layer.__init__(self)
        self.color = random.choice(COLORS)
        body = Circle(23)
        body.setFillColor(self.color)
        body.setBorderWidth(2)
        self.add(body)
        shine = Ellipse(12, 7, Point(-8, -12))
        shine.setFillColor("white")
        shine.setBorderWidth(0)
        shine.setDepth(40)
        self.add(shine)
        self.moveTo((col + 0.5) * CELL, BANNER + (row + 0.5) * CELL)


class Game:
    def __init__(self, rows, cols, target):
        self.rows, self.cols, self.target = rows, cols, target
        self.score = 0
        self.width = cols * CELL
        self.canvas = Canvas(self.width, BANNER + rows * CELL, "lavender", "Gumdrops", False)
        banner = Rectangle(self.width, BANNER, Point(self.width / 2, BANNER / 2))
        banner.setFillColor("midnight blue")
        banner.setDepth(20)
        self.label = Text("", 14, Point(self.width / 2, 22))
        self.label.setFontColor("white")
        self.label.setDepth(10)
        self.bar = None
        self.canvas.add(banner)
        self.canvas.add(self.label)
        self.grid = [[self.spawn(r, c) for c in range(cols)] for r in range(rows)]
        self.show_score()

    def spawn(self, row, col):
        gumdrop = Gumdrop(row, col)
        self.canvas.add(gumdrop)
        return gumdrop

    def show_score(self):
        self.label.setMessage(f"{self.score:,} of {self.target:,} pts")
        if self.bar is not None:
            self.canvas.remove(self.bar)
        length = 1 + (self.width - 20) * min(1, self.score / self.target)
        self.bar = Rectangle(length, 10, Point(10 + length / 2, 48))
        self.bar.setFillColor("gold")
        self.bar.setDepth(10)
        self.canvas.add(self.bar)
        self.canvas.refresh()

    def color_at(self, row, col):
        if 0 <= row < self.rows and 0 <= col < self.cols and self.grid[row][col] is not None:
            return self.grid[row][col].color
        return None

    def region(self, row, col):
        color = self.color_at(row, col)
        if color is None:
            return set()
        seen = {(row, col)}
        queue = deque(seen)
        while queue:
            r, c = queue.popleft()
            for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if near not in seen and self.color_at(*near) == color:
                    seen.add(near)
                    queue.append(near)
        return seen

    def pop(self, cells):
        for _ in range(3):
            for r, c in cells:
                self.grid[r][c].scale(0.6)
            self.canvas.refresh()
            sleep(0.03)
        for r, c in cells:
            self.canvas.remove(self.grid[r][c])
            self.grid[r][c] = None

    def collapse(self):
        slides = []
        for c in range(self.cols):
            gaps = 0
            for r in range(self.rows - 1, -1, -1):
                gumdrop = self.grid[r][c]
                if gumdrop is None:
                    gaps += 1
                elif gaps:
                    self.grid[r + gaps][c], self.grid[r][c] = gumdrop, None
                    slides.append((gumdrop, gaps))
            for r in range(gaps):
                self.grid[r][c] = self.spawn(r - gaps, c)
                slides.append((self.grid[r][c], gaps))
        for _ in range(FRAMES):
            for gumdrop, distance in slides:
                gumdrop.move(0, distance * CELL / FRAMES)
            self.canvas.refresh()
            sleep(0.02)

    def play(self):
        while self.score < self.target:
            event = self.canvas.wait()
            if event.getDescription() == "mouse release":
                x, y = event.getMouseLocation().get()
                cells = self.region(int((y - BANNER) // CELL), int(x // CELL))
                if len(cells) > 1:
                    self.pop(cells)
                    self.collapse()
                    self.score += points(len(cells))
                    self.show_score()
        self.label.setMessage(f"Winner! {self.score:,} pts")
        self.canvas.refresh()
        while self.canvas.wait().getDescription() != "mouse click":
            pass
        self.canvas.close()


def points(count):
    if count >= 10:
        return count * 100
    return count * (50 if count >= 5 else 10)


def ask(prompt, default):
    while True:
        reply = input(f"{prompt} [{default}]: ")
        try:
            value = int(reply or default)
        except ValueError:
            value = 0
        if value > 1:
            return value
        print("Please enter a whole number bigger than 1.")


if __name__ == "__main__":
    rows = ask("Rows", 8)
    cols = ask("Columns", 10)
    target = ask("Target score", 2000)
    Game(rows, cols, target).play()
