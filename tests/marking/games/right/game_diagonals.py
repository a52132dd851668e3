"""
Gumdrop Gatherer (with the diagonal challenge)

Gumdrops that touch at a corner count as connected too. That made it too easy with four
colors so there are six. If there are no moves left you get a new board and keep your score.
"""

import itertools
import random
import sys
from dataclasses import dataclass, field

from cs1graphics import *

COLORS = ["red", "orange", "yellow", "green", "blue", "violet"]
AROUND = [step for step in itertools.product((-1, 0, 1), repeat=2) if step != (0, 0)]
PITCH = 42
MARGIN = 25
rng = random.Random()


@dataclass
class Board:
    rows: int
    cols: int
    cells: list = field(default_factory=list)

    def places(self):
        return itertools.product(range(self.rows), range(self.cols))

    def deal(self):
        self.cells = [[rng.choice(COLORS) for _ in range(self.cols)] for _ in range(self.rows)]

    def matches(self, r, c):
        for dr, dc in AROUND:
            if 0 <= r + dr < self.rows and 0 <= c + dc < self.cols:
                if self.cells[r][c] and self.cells[r + dr][c + dc] == self.cells[r][c]:
                    yield r + dr, c + dc

    def stuck(self):
        return not any(list(self.matches(r, c)) for r, c in self.places())

    def region(self, place, found):
        found.add(place)
        for other in self.matches(*place):
            if other not in found:
                self.region(other, found)
        return found

    def remove(self, region):
        for r, c in region:
            self.cells[r][c] = ""
        for c in range(self.cols):
            # sorting is stable, so the blanks rise and the rest keep their order
            column = sorted((row[c] for row in self.cells), key=bool)
            for r, color in enumerate(column):
                self.cells[r][c] = color or rng.choice(COLORS)


def draw_board(canvas, tray, board):
    while board.stuck():
        print("No moves left, dealing again.")
        board.deal()
    tray.clear()
    for r, c in board.places():
        if board.cells[r][c]:
            gumdrop = Circle(19, Point(c * PITCH, r * PITCH))
            gumdrop.setFillColor(board.cells[r][c])
            tray.add(gumdrop)
    canvas.refresh()


def score_for(size: int) -> int:
    return size * (10, 50, 100)[min(size // 5, 2)]


def read_int(prompt: str, least: int) -> int:
    try:
        value = int(input(prompt))
        if value >= least:
            return value
    except ValueError:
        pass
    print(f"I need a whole number, at least {least}.")
    return read_int(prompt, least)


def main():
    print("Extra feature: diagonal neighbours count!")
    cols = read_int("How many gumdrops in each row? ", 2)
    rows = read_int("And how many rows? ", 2)
    target = read_int("What total should end the game? ", 1)
    board = Board(rows, cols)
    board.deal()

    width = max(cols * PITCH + 2 * MARGIN, 260)
    height = rows * PITCH + 2 * MARGIN + 40
    canvas = Canvas(width, height, "gray20", "Diagonal Gumdrops", autoRefresh=False)
    tray = Layer()
    tray.moveTo(MARGIN + PITCH / 2, MARGIN + PITCH / 2)
    status = Text("Score 0", 13, Point(80, height - 28))
    status.setFontColor("white")
    button = Rectangle(64, 28, Point(width - 50, height - 28))
    button.setFillColor("light gray")
    caption = Text("Quit", 12, Point(width - 50, height - 28))
    caption.setDepth(10)
    for thing in (tray, status, button, caption):
        canvas.add(thing)
    draw_board(canvas, tray, board)

    score = 0
    while score < target:
        event = canvas.wait()
        if event.getDescription() != "mouse click":
            continue
        x, y = event.getMouseLocation().get()
        if abs(x - (width - 50)) <= 32 and abs(y - (height - 28)) <= 14:
            canvas.close()
            sys.exit("You gave up.")
        place = int((y - MARGIN) // PITCH), int((x - MARGIN) // PITCH)
        if place in board.places():
            region = board.region(place, set())
            if len(region) > 1:
                board.remove(region)
                score += score_for(len(region))
                status.setMessage(f"Score {score}")
                draw_board(canvas, tray, board)
    print(f"Target reached: {score} >= {target}. Well played!")
    canvas.close()
    sys.exit(0)


if __name__ == "__main__":
    main()
