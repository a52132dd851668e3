"""Gumdrop Gatherer: clear groups of matching gumdrops until the target is met.

Each column is kept as a stack, with index 0 at the bottom of the window.
"""
import random
from collections import deque
from cs1graphics import *

CELL = 44
HEADER = 50
FLAVORS = ("firebrick", "gold", "forestgreen", "royalblue")


class Game:
    def __init__(self, height, width, target):
        self.height, self.width, self.target = height, width, target
        self.score = 0
        self.stacks = [[] for _ in range(width)]
        self.window = Canvas(max(width * CELL, 220), height * CELL + HEADER, "white", "Gumdrops")
        self.window.setAutoRefresh(False)
        self.top_up()

    def top_up(self):
        for stack in self.stacks:
            while len(stack) < self.height:
                stack.append(random.choice(FLAVORS))

    def inside(self, x, level):
        return 0 <= x < self.width and 0 <= level < self.height

    def cluster(self, x, level):
        flavor = self.stacks[x][level]
        seen = {(x, level)}
        queue = deque(seen)
        while queue:
            a, b = queue.popleft()
            for p, q in ((a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)):
                if self.inside(p, q) and (p, q) not in seen and self.stacks[p][q] == flavor:
                    seen.add((p, q))
                    queue.append((p, q))
        return seen

    def take(self, cells):
        for x, level in sorted(cells, reverse=True):
            del self.stacks[x][level]
        n = len(cells)
        self.score += n * (100 if n >= 10 else 50 if n >= 5 else 10)

    def render(self, caption):
        self.window.clear()
        self.window.add(Text(caption, 14, Point(110, HEADER / 2)))
        for x, stack in enumerate(self.stacks):
            for level, flavor in enumerate(stack):
                y = HEADER + (self.height - level - 0.5) * CELL
                drop = Circle(CELL / 2 - 3, Point((x + 0.5) * CELL, y))
                drop.setFillColor(flavor)
                self.window.add(drop)
        self.window.refresh()

    def play(self):
        while self.score < self.target:
            self.render(f"Score: {self.score} / {self.target}")
            event = self.window.wait()
            if event.getDescription() != "mouse click":
                continue
            spot = event.getMouseLocation()
            x = int(spot.getX() // CELL)
            level = self.height - 1 - int((spot.getY() - HEADER) // CELL)
            if self.inside(x, level):
                cells = self.cluster(x, level)
                if len(cells) > 1:
                    self.take(cells)
                    self.top_up()
        self.render(f"You won with {self.score}!")


def ask(prompt):
    while True:
        answer = input(prompt).strip()
        if answer.isdigit() and int(answer) > 0:
            return int(answer)
        print("Please type a positive whole number.")


if __name__ == "__main__":
    Game(ask("Rows: "), ask("Columns: "), ask("Target score: ")).play()
