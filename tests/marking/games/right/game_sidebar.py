# Sofia Marchetti - Program 8
# Gumdrop game with a side panel that counts each flavor you collect.
# If the board has no moves it gets shuffled.
import random

from simplegraphics import *

COLORS = ["firebrick", "forest green", "navy", "dark orange"]
PANEL = 140
CELL = 42

class Game:
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.grid = [[random.sample(COLORS, 1)[0] for c in range(cols)] for r in range(rows)]
        self.jar = dict.fromkeys(COLORS, 0)
        self.score = 0
        self.moves = 0

    def group(self, r, c):
        found, queue = [], [(r, c)]
        while len(queue) > 0:
            y, x = queue.pop(0)
            if 0 <= y < self.rows and 0 <= x < self.cols and (y, x) not in found:
                if self.grid[y][x] == self.grid[r][c]:
                    found.append((y, x))
                    queue += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
        return found

    def unstick(self):
        while all(len(self.group(r, c)) < 2 for r in range(self.rows) for c in range(self.cols)):
            print("Shuffling...")
            for row in self.grid:
                random.shuffle(row)
            self.grid[0][0] = random.choice(COLORS)

    def take(self, r, c):
        found = self.group(r, c)
        if len(found) < 2:
            return
        self.jar[self.grid[r][c]] += len(found)
        self.moves += 1
        for least, worth in [(10, 100), (5, 50), (2, 10)]:
            if len(found) >= least:
                self.score += worth * len(found)
                break
        for x in range(self.cols):
            keep = [self.grid[y][x] for y in range(self.rows) if (y, x) not in found]
            for y in range(self.rows - 1, -1, -1):
                self.grid[y][x] = keep.pop() if keep else random.choice(COLORS)
        self.unstick()

    def draw(self, goal):
        clear_canvas()
        set_color("wheat")
        draw_filled_rect(0, 0, PANEL, max(280, self.rows * CELL))
        set_color("black")
        for i, (word, n) in enumerate([("Goal", goal), ("Score", self.score), ("Moves", self.moves)]):
            draw_string(word, 40, 25 + 28 * i, 11)
            draw_string(str(n), 105, 25 + 28 * i, 11)
        for i in range(4):
            set_color(COLORS[i])
            draw_filled_circle(40, 130 + 35 * i, 12)
            draw_string("x " + str(self.jar[COLORS[i]]), 90, 130 + 35 * i, 12)
        for r in range(self.rows):
            for c in range(self.cols):
                set_color(self.grid[r][c])
                draw_filled_circle(PANEL + c * CELL + 21, r * CELL + 21, 18)

def ask():
    size = input("Board size as ROWSxCOLUMNS, like 8x10: ").lower().split("x")
    while len(size) != 2:
        size = input("Please type it like 8x10: ").lower().split("x")
    return int(size[0]), int(size[1]), int(input("Goal: "))

def main():
    rows, cols, goal = ask()
    game = Game(rows, cols)
    game.unstick()
    open_canvas(PANEL + cols * CELL, max(280, rows * CELL))
    game.draw(goal)
    while game.score < goal:
        wait_for_click()
        r, c = int(get_last_click_y() // CELL), int((get_last_click_x() - PANEL) // CELL)
        if 0 <= r < rows and 0 <= c < cols:
            game.take(r, c)
            game.draw(goal)
    set_color("dark green")
    draw_string("Jar is full!", 70, 265, 13)
    close_canvas_after_click()

main()
