# Gumdrop Gatherer
# Written with a class because I took Java in high school.

from simplegraphics import *
import random

class GumdropBoard:
    def __init__(self, numRows, numCols):
        self.numRows = numRows;
        self.numCols = numCols;
        self.cells = [[None] * numCols for i in range(numRows)]
        self.fill()

    def fill(self):
        for i in range(self.numRows):
            for j in range(self.numCols):
                if (self.cells[i][j] == None):
                    self.cells[i][j] = random.choice(["red", "cyan", "green", "orange"])

    def isValid(self, i, j):
        return (i >= 0 and j >= 0 and i < self.numRows and j < self.numCols)

    def collect(self, i, j, result):
        result.append((i, j))
        for (a, b) in ((i-1, j), (i+1, j), (i, j-1), (i, j+1)):
            if (self.isValid(a, b) and (a, b) not in result):
                if (self.cells[a][b] == self.cells[i][j]):
                    self.collect(a, b, result)
        return result

    def settle(self):
        for j in range(self.numCols):
            for i in range(self.numRows - 1, 0, -1):
                if (self.cells[i][j] == None):
                    for k in range(i):
                        if (self.cells[k][j] != None):
                            self.cells[i][j] = self.cells[k][j]
                            self.cells[k][j] = None
                            break

    def repaint(self, score):
        clear_canvas()
        set_color("white")
        draw_string("Score: " + str(score), 60, 20, 14)
        for i in range(self.numRows):
            for j in range(self.numCols):
                set_color(self.cells[i][j])
                draw_filled_circle(j * 44 + 22, i * 44 + 62, 20)

def main():
    numRows = int(input("Please enter rows: "))
    numCols = int(input("Please enter columns: "))
    maxScore = int(input("Please enter max score: "))
    board = GumdropBoard(numRows, numCols)
    open_canvas(numCols * 44, numRows * 44 + 40)
    set_background_color("black")
    score = 0
    board.repaint(score)
    while (score < maxScore):
        wait_for_click()
        i = int((get_last_click_y() - 40) // 44)
        j = int(get_last_click_x() // 44)
        if (board.isValid(i, j)):
            result = board.collect(i, j, [])
            n = len(result)
            if (n > 1):
                for (a, b) in result:
                    board.cells[a][b] = None
                board.settle()
                board.fill()
                score += n * (100 if n >= 10 else 50 if n >= 5 else 10)
                board.repaint(score)
    print("Game over.")
    close_canvas_after_click()

main()
