"""
Gumdrop Gatherer
Clear groups of gumdrops until you reach your target.
EXTRA: sometimes a black bomb drops in. Click it to blow up the 3x3
square around it (10 points for each thing blown up).
"""
import random
from simplegraphics import *

CELL = 44
TOP = 50
FLAVORS = ["red", "orange", "green", "purple"]
BOMB = "black"


def new_piece():
    if random.randint(1, 30) == 1:
        return BOMB
    return random.choice(FLAVORS)


def on_board(grid, r, c):
    return r >= 0 and c >= 0 and r < len(grid) and c < len(grid[0])


def show(grid, score):
    clear_canvas()
    for r in range(len(grid)):
        for c in range(len(grid[r])):
            x = c * CELL + CELL / 2
            y = TOP + r * CELL + CELL / 2
            set_color(grid[r][c])
            draw_filled_circle(x, y, 19)
            if grid[r][c] == BOMB:
                draw_line(x, y, x + 18, y - 20)   # fuse
    set_color("black")
    draw_string("Score: " + str(score), 65, 25, 14)


def collect(grid, r, c, flavor, found):
    if on_board(grid, r, c) and grid[r][c] == flavor and (r, c) not in found:
        found.append((r, c))
        collect(grid, r - 1, c, flavor, found)
        collect(grid, r + 1, c, flavor, found)
        collect(grid, r, c - 1, flavor, found)
        collect(grid, r, c + 1, flavor, found)


def explode(grid, r, c):
    hit = 0
    for i in range(r - 1, r + 2):
        for j in range(c - 1, c + 2):
            if on_board(grid, i, j):
                grid[i][j] = None
                hit += 1
    return hit * 10


def gather(grid, r, c):
    found = []
    collect(grid, r, c, grid[r][c], found)
    if len(found) < 2:
        return 0
    for i, j in found:
        grid[i][j] = None
    each = 10
    if len(found) >= 5:
        each = 50
    if len(found) >= 10:
        each = 100
    return each * len(found)


def settle(grid):
    for c in range(len(grid[0])):
        floor = len(grid) - 1
        for r in range(len(grid) - 1, -1, -1):
            if grid[r][c] != None:
                grid[floor][c] = grid[r][c]
                floor -= 1
        for r in range(floor + 1):
            grid[r][c] = new_piece()


def main():
    rows = int(input("Number of rows: "))
    cols = int(input("Number of columns: "))
    target = int(input("Target score: "))
    grid = [[random.choice(FLAVORS) for c in range(cols)] for r in range(rows)]
    open_canvas(cols * CELL, rows * CELL + TOP)
    score = 0
    show(grid, score)
    while score < target:
        wait_for_click()
        r = int((get_last_click_y() - TOP) // CELL)
        c = int(get_last_click_x() // CELL)
        if not on_board(grid, r, c):
            continue
        if grid[r][c] == BOMB:
            score += explode(grid, r, c)
        else:
            score += gather(grid, r, c)
        settle(grid)
        show(grid, score)
    print("You made it! Click the window to leave.")
    close_canvas_after_click()


if __name__ == "__main__":
    main()
