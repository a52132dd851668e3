"""Gumdrop game.

Asks for the size of the board and a goal, then lets the player
remove regions of gumdrops. Bigger regions are worth more.
"""

import random
import simplegraphics as sg

CELL = 44
COLOURS = ("tomato", "seagreen", "royalblue", "orchid")


class Gumdrop:
    def __init__(self):
        self.colour = random.choice(COLOURS)
        self.chosen = False

    def draw(self, row, col):
        sg.set_color(self.colour)
        sg.draw_filled_circle((col + 0.5) * CELL, (row + 0.5) * CELL, CELL / 2 - 3)


def redraw(grid, score):
    """Draw the gumdrops and the score."""
    sg.clear_canvas()
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            grid[row][col].draw(row, col)
    sg.set_color("black")
    sg.draw_string(f"Score: {score}", 60, len(grid) * CELL + 20, 14)


def choose(grid, row, col):
    """Choose a gumdrop and its matching neighbours. Returns how many."""
    grid[row][col].chosen = True
    count = 1
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if 0 <= row + dr < len(grid) and 0 <= col + dc < len(grid[0]):
            other = grid[row + dr][col + dc]
            if other.colour == grid[row][col].colour and not other.chosen:
                count += choose(grid, row + dr, col + dc)
    return count


def collapse(grid):
    """Rebuild each column without the chosen gumdrops."""
    for col in range(len(grid[0])):
        keep = [line[col] for line in grid if not line[col].chosen]
        while len(keep) < len(grid):
            keep.insert(0, Gumdrop())
        for row in range(len(grid)):
            grid[row][col] = keep[row]


def tally(count):
    """Work out the points for one move."""
    earned = 0
    for number in range(1, count + 1):
        if number >= 10:
            earned += 100
        elif number >= 5:
            earned += 50
        else:
            earned += 10
    return earned


def main():
    rows = int(input("Please enter the number of rows: "))
    cols = int(input("Please enter the number of columns: "))
    goal = int(input("Please enter the score to play to: "))
    grid = [[Gumdrop() for _ in range(cols)] for _ in range(rows)]
    sg.open_canvas(cols * CELL, rows * CELL + 40)
    score = 0
    redraw(grid, score)
    while score < goal:
        sg.wait_for_click()
        row = int(sg.get_last_click_y() // CELL)
        col = int(sg.get_last_click_x() // CELL)
        if row >= rows or col >= cols:
            continue
        count = choose(grid, row, col)
        if count < 2:
            grid[row][col].chosen = False
        else:
            score += tally(count)
            collapse(grid)
            redraw(grid, score)
    sg.draw_string("Well done, you win!", cols * CELL / 2, rows * CELL / 2, 20)
    sg.close_canvas_after_click()


if __name__ == "__main__":
    main()
