# Gumdrop Gatherer (object oriented version)
# A Game object keeps the grid and the score.

from simplegraphics import *
import random

class Game:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.score = 0
        self.grid = [[None] * cols for _ in range(rows)]
        self.top_up()

    def top_up(self):
        for row in self.grid:
            for c in range(self.cols):
                if row[c] is None:
                    row[c] = random.choice(("tomato", "gold", "seagreen", "royalblue"))

    def draw(self):
        clear_canvas()
        for r in range(self.rows):
            for c in range(self.cols):
                set_color(self.grid[r][c])
                draw_filled_circle(c*42 + 21, r*42 + 21, 19)
        set_color("black")
        draw_string(f"Score: {self.score}", self.cols*21, self.rows*42 + 18, 14)

    def blob(self, r, c):
        seen = [(r, c)]
        queue = [(r, c)]
        while queue:
            y, x = queue.pop(0)
            for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
                p = (y + dy, x + dx)
                if 0 <= p[0] < self.rows and 0 <= p[1] < self.cols and p not in seen:
                    if self.grid[p[0]][p[1]] == self.grid[r][c]:
                        seen.append(p)
                        queue.append(p)
        return seen

    def award(self, how_many):
        for number in range(1, how_many + 1):
            if number >= 10:
                self.score += 100
            elif number >= 5:
                self.score += 50
            else:
                self.score += 10

    def collapse(self):
        for c in range(self.cols):
            left = [row[c] for row in self.grid if row[c] is not None]
            left = [None] * (self.rows - len(left)) + left
            for r in range(self.rows):
                self.grid[r][c] = left[r]

    def turn(self):
        wait_for_click()
        r = int(get_last_click_y() / 42)
        c = int(get_last_click_x() / 42)
        if r >= self.rows or c >= self.cols:
            return
        cells = self.blob(r, c)
        if len(cells) > 1:
            for y, x in cells:
                self.grid[y][x] = None
            self.award(len(cells))
            self.collapse()
            self.top_up()
            self.draw()

size = input("Enter rows and columns separated by a space: ").split()
target = int(input("Enter a target score: "))
game = Game(int(size[0]), int(size[1]))
open_canvas(game.cols*42, game.rows*42 + 36)
game.draw()
while game.score < target:
    game.turn()
print("Target reached, well played.")
close_canvas()
