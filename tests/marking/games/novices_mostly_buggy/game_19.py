# Student 19
# Gumdrop Gatherer using classes (I read ahead to chapter 10)

from random import randint

from cs1graphics import *


class Game:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.score = 0
        self.win = Canvas(cols * 40, rows * 40)
        self.win.setTitle("Gumdrop Gatherer")
        self.win.setAutoRefresh(False)
        self.columns = []
        for c in range(cols):
            self.columns.append([])
        self.fill()

    def fill(self):
        for column in self.columns:
            while len(column) < self.rows:
                column.append(randint(1, 4))

    def draw(self):
        self.win.clear()
        for c in range(self.cols):
            for r in range(self.rows):
                gum = Circle(18)
                gum.moveTo(c * 40 + 20, r * 40 + 20)
                gum.setFillColor([None, "red", "yellow", "blue", "green"][self.columns[c][r]])
                self.win.add(gum)
        self.win.refresh()

    def search(self, c, r, color):
        if c < 0 or c >= self.cols or r < 0 or r >= self.rows:
            return 0
        if self.columns[c][r] != color:
            return 0
        self.columns[c][r] = -1
        return 1 + self.search(c+1, r, color) + self.search(c-1, r, color) + self.search(c, r+1, color) + self.search(c, r-1, color)

    def gravity(self):
        for c in range(self.cols):
            self.columns[c] = [g for g in self.columns[c] if g != -1]

    def click(self, x, y):
        c = int(x / 40)
        r = int(y / 40)
        color = self.columns[c][r]
        amount = self.search(c, r, color)
        if amount < 2:
            self.columns[c][r] = color
            return
        if amount < 5:
            self.score += 10 * amount
        elif amount < 10:
            self.score += 50 * amount
        else:
            self.score += 100 * amount
        self.gravity()
        self.fill()
        self.draw()
        print("Score =", self.score)

def main():
    rows = int(input("Rows on the board: "))
    cols = int(input("Columns on the board: "))
    target = int(input("Score to play to: "))
    g = Game(rows, cols)
    g.draw()
    while g.score < target:
        event = g.win.wait()
        if event.getDescription() == "mouse click":
            g.click(event.getMouseLocation().getX(), event.getMouseLocation().getY())
    print("You reached the target!")
    g.win.close()

main()
