# Gumdrop Gatherer game
# Homework 9
# uses cs1graphics, each gumdrop is an object

from cs1graphics import *
import random

class Gumdrop:
    def __init__(self, canvas, row, col):
        self.color = random.choice(["red", "green", "blue", "magenta"])
        self.shape = Circle(18, Point(col*40 + 20, row*40 + 20))
        self.shape.setFillColor(self.color)
        canvas.add(self.shape)

class Board:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.canvas = Canvas(cols*40, rows*40)
        self.canvas.setTitle("Gumdrop Gatherer")
        self.cells = [[None for c in range(cols)] for r in range(rows)]
        self.fill()

    def fill(self):
        for r in range(self.rows):
            for c in range(self.cols):
                if self.cells[r][c] is None:
                    self.cells[r][c] = Gumdrop(self.canvas, r, c)

    def region(self, row, col):
        color = self.cells[row][col].color
        line = [(row, col)]
        seen = [(row, col)]
        while len(line) > 0:
            r, c = line.pop(0)
            for nr, nc in [(r+1,c), (r-1,c), (r,c+1), (r,c-1)]:
                if self.inside(nr, nc) and (nr, nc) not in seen:
                    if self.cells[nr][nc].color == color:
                        seen.append((nr, nc))
                        line.append((nr, nc))
        return seen

    def inside(self, r, c):
        return r >= 0 and c >= 0 and r < self.rows and c < self.cols

    def delete(self, spots):
        for r, c in spots:
            self.canvas.remove(self.cells[r][c].shape)
            self.cells[r][c] = None

    def lower(self):
        moved = True
        while moved:
            moved = False
            for r in range(self.rows - 1):
                for c in range(self.cols):
                    if self.cells[r][c] is not None and self.cells[r+1][c] is None:
                        self.cells[r+1][c] = self.cells[r][c]
                        self.cells[r][c] = None
                        moved = True

def turn(board):
    event = board.canvas.wait()
    if event.getDescription() != "mouse click":
        return 0
    r = int(event.getMouseLocation().getY() // 40)
    c = int(event.getMouseLocation().getX() // 40)
    if not board.inside(r, c):
        return 0
    spots = board.region(r, c)
    if len(spots) < 2:
        return 0
    board.delete(spots)
    board.lower()
    board.fill()
    if len(spots) < 5:
        return 10 * len(spots)
    if len(spots) < 10:
        return 50 * len(spots)
    return 100 * len(spots)

def main():
    rows = int(input("how many rows "))
    cols = int(input("how many columns "))
    goal = int(input("what score ends the game "))
    board = Board(rows, cols)
    score = 0
    playing = score < goal
    while playing:
        got = turn(board)
        if got > 0:
            score += got
            print("score:", score)
    print("you win")
    board.canvas.close()

main()
