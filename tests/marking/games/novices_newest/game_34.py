"""
Gumdrop Gatherer
A puzzle game in which bigger groups of gumdrops are worth more.
"""
from cs1graphics import *
import random


class Board:
    def __init__(self, rows, cols):
        self._rows = rows
        self._cols = cols
        self._cells = {}
        self.restock()

    def restock(self):
        for r in range(self._rows):
            for c in range(self._cols):
                if (r, c) not in self._cells:
                    self._cells[r, c] = random.choice(["tomato", "skyblue", "yellow", "violet"])

    def region(self, r, c, sofar):
        sofar.append((r, c))
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            step = (r + dr, c + dc)
            if step not in sofar and self._cells.get(step) == self._cells[r, c]:
                self.region(step[0], step[1], sofar)
        return sofar

    def pick(self, r, c):
        if (r, c) not in self._cells:
            return 0
        chosen = self.region(r, c, [])
        if len(chosen) == 1:
            return 0
        for key in chosen:
            del self._cells[key]
        return len(chosen)

    def fall(self):
        for r, c in sorted(self._cells, reverse=True):
            color = self._cells.pop((r, c))
            while r + 1 < self._rows and (r + 1, c) not in self._cells:
                r += 1
            self._cells[r, c] = color

    def makeLayer(self):
        layer = Layer()
        for (r, c), color in self._cells.items():
            ball = Circle(18)
            ball.setFillColor(color)
            ball.moveTo(c * 40 + 20, r * 40 + 20)
            layer.add(ball)
        return layer


def scoreMove(number):
    """Add up the points for the gumdrops in one move."""
    earned = 0
    for n in range(1, number + 1):
        if n >= 10:
            earned += 100
        elif n >= 5:
            earned += 50
        else:
            earned += 10
    return earned


def main():
    rows = int(input("Enter number of rows: "))
    cols = int(input("Enter number of columns: "))
    target = int(input("Enter target score: "))
    board = Board(rows, cols)
    win = Canvas(cols * 40, rows * 40 + 36)
    status = Text("Score: 0", 14, Point(cols * 20, rows * 40 + 18))
    win.add(status)
    layer = board.makeLayer()
    win.add(layer)
    score = 0
    while score < target:
        cue = win.wait()
        if cue.getDescription() == "mouse click":
            pt = cue.getMouseLocation()
            number = board.pick(int(pt.getY() // 40), int(pt.getX() // 40))
            if number > 0:
                board.fall()
                board.restock()
                win.remove(layer)
                layer = board.makeLayer()
                win.add(layer)
                score += scoreMove(number)
                status.setMessage("Score: " + str(score))
    print("You reached the target!")
    win.close()


main()
