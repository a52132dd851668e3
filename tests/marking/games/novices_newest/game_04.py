# Gumdrop Crush
# A matching game written with cs1graphics and a Board class.

from cs1graphics import *
import random


class Board:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.paper = Canvas(cols * 40 + 40, rows * 40 + 70, "ivory", "Gumdrop Crush")
        self.paper.setAutoRefresh(False)
        self.cells = [[None] * cols for r in range(rows)]
        self.score = 0
        self.restock()

    def restock(self):
        """Put a gumdrop in every empty cell."""
        for r in range(self.rows):
            for c in range(self.cols):
                if self.cells[r][c] is None:
                    self.cells[r][c] = random.choice(["red", "yellow", "green", "purple"])

    def paint(self):
        self.paper.clear()
        for r in range(self.rows):
            for c in range(self.cols):
                ball = Circle(17, Point(40 + c * 40, 40 + r * 40))
                ball.setFillColor(self.cells[r][c])
                self.paper.add(ball)
        label = Text("Score " + str(self.score), 14)
        label.moveTo(60, self.rows * 40 + 48)
        self.paper.add(label)
        self.paper.refresh()

    def region(self, r, c):
        """Return all the cells connected to r, c."""
        group = [(r, c)]
        for (a, b) in group:
            for (p, q) in [(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)]:
                if p in range(self.rows) and q in range(self.cols):
                    if self.cells[p][q] == self.cells[r][c] and (p, q) not in group:
                        group.append((p, q))
        return group

    def gravity(self):
        """Move gumdrops down into the empty cells."""
        for c in range(self.cols):
            for r in range(self.rows - 1, 0, -1):
                if self.cells[r][c] is None and self.cells[r - 1][c] is not None:
                    self.cells[r][c] = self.cells[r - 1][c]
                    self.cells[r - 1][c] = None

    def play(self, r, c):
        group = self.region(r, c)
        if len(group) == 1:
            return
        each = 10
        if len(group) > 4:
            each = 50
        if len(group) > 9:
            each = 100
        self.score += each * len(group)
        for (a, b) in group:
            self.cells[a][b] = None
        self.gravity()
        self.restock()
        self.paint()


if __name__ == "__main__":
    rows = int(input("Enter the number of rows: "))
    cols = int(input("Enter the number of columns: "))
    target = int(input("Enter the target score: "))
    game = Board(rows, cols)
    game.paint()
    while game.score < target:
        e = game.paper.wait()
        if e.getDescription() == "mouse click":
            spot = e.getMouseLocation()
            r = int((spot.getY() - 20) // 40)
            c = int((spot.getX() - 20) // 40)
            if 0 <= r < rows and 0 <= c < cols:
                game.play(r, c)
    print("Game over. Final score:", game.score)
    game.paper.close()
