# Gumdrop Gatherer as a class, with the board in a dictionary and the score in the window.
import random

from simplegraphics import *

SIZE = 40
PALETTE = ["firebrick", "royal blue", "lime green", "orange"]
#: R4
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


class Game:
    #: R3
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.drops = {}
        self.refill()
        #: R7
        self.score = 0

    #: R6
    def refill(self):
        for row in range(self.rows):
            for col in range(self.cols):
                if (row, col) not in self.drops:
                    self.drops[row, col] = random.randint(0, 3)

    #: R3
    def show(self):
        clear_canvas()
        for row, col in self.drops:
            set_color(PALETTE[self.drops[row, col]])
            draw_filled_circle(col * SIZE + 20, row * SIZE + 20, 16)
        set_color("black")
        draw_string("Score: " + str(self.score), 60, self.rows * SIZE + 15, 14)

    #: R4
    def region(self, row, col):
        kind = self.drops[row, col]
        seen = {(row, col)}
        todo = [(row, col)]
        while len(todo) > 0:
            r, c = todo.pop()
            for dr, dc in STEPS:
                spot = (r + dr, c + dc)
                if spot not in seen and self.drops.get(spot) == kind:
                    seen.add(spot)
                    todo.append(spot)
        return seen

    #: R5
    def settle(self):
        for col in range(self.cols):
            floor = self.rows - 1
            for row in range(self.rows - 1, -1, -1):
                if (row, col) in self.drops:
                    self.drops[floor, col] = self.drops.pop((row, col))
                    floor -= 1

    #: R7
    def reward(self, count):
        if 5 <= count <= 9:
            self.score += count * 50
        elif count >= 10:
            self.score += count * 100
        else:
            self.score += count * 10

    #: R4
    def click(self, x, y):
        row = int(y) // SIZE
        col = int(x) // SIZE
        if (row, col) in self.drops:
            found = self.region(row, col)
            if len(found) >= 2:
                for spot in found:
                    del self.drops[spot]
                #: R5
                self.settle()
                #: R6
                self.refill()
                #: R7
                self.reward(len(found))


def main():
    #: R3
    rows = int(input("Rows: "))
    cols = int(input("Columns: "))
    #: R8
    limit = int(input("Winning score: "))
    #: R3
    open_canvas(cols * SIZE, rows * SIZE + 30)
    game = Game(rows, cols)
    game.show()
    #: R8
    while game.score < limit:
        #: R4
        wait_for_click()
        game.click(get_last_click_x(), get_last_click_y())
        game.show()
    #: R8
    close_canvas_after_click()


main()
