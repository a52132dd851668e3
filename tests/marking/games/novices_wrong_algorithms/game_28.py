# Gumdrop Gatherer
# Project 2
# The user picks the size and the target, then clicks to gather gumdrops.

from simplegraphics import *
import random

class Board:
    def __init__(self, nrows, ncols):
        self.nrows = nrows
        self.ncols = ncols
        self.data = []
        for i in range(nrows):
            self.data.append([""] * ncols)

    def get(self, i, j):
        if i < 0 or j < 0 or i >= self.nrows or j >= self.ncols:
            return "wall"
        return self.data[i][j]

    def sprinkle(self):
        for i in range(self.nrows):
            for j in range(self.ncols):
                if self.data[i][j] == "":
                    self.data[i][j] = random.choice(["red", "cyan", "purple", "orange"])

    def wipe(self, i, j, color):
        if self.get(i, j) != color:
            return 0
        self.data[i][j] = ""
        return (1 + self.wipe(i-1, j, color) + self.wipe(i+1, j, color)
                + self.wipe(i, j-1, color) + self.wipe(i, j+1, color))

    def drop(self):
        for j in range(self.ncols):
            for i in range(self.nrows - 1, 0, -1):
                if self.data[i][j] == "":
                    # find a gumdrop higher up to come down here
                    for k in range(i):
                        if self.data[k][j] != "":
                            self.data[i][j] = self.data[k][j]
                            self.data[k][j] = ""
                            break

    def show(self, score):
        clear_canvas()
        for i in range(self.nrows):
            for j in range(self.ncols):
                set_color(self.data[i][j])
                draw_filled_circle(120 + j*40, 25 + i*40, 18)
        set_color("black")
        draw_string("Score: " + str(score), 48, 25, 11)

def reward(n):
    for least, each in [(10, 100), (5, 50), (0, 10)]:
        if n >= least:
            return n * each

def main():
    b = Board(int(input("Rows? ")), int(input("Columns? ")))
    target = int(input("Target score? "))
    open_canvas(b.ncols*40 + 105, b.nrows*40 + 10)
    b.sprinkle()
    score = 0
    b.show(score)
    while score < target:
        wait_for_click()
        i = int((get_last_click_y() - 5) // 40)
        j = int((get_last_click_x() - 100) // 40)
        color = b.get(i, j)
        if color != "wall" and color in [b.get(i-1, j), b.get(i+1, j), b.get(i, j-1), b.get(i, j+1)]:
            score += reward(b.wipe(i, j, color))
            b.drop()
            b.sprinkle()
            b.show(score)
    draw_string("Victory!", 48, 60, 14)
    close_canvas_after_click()

main()
