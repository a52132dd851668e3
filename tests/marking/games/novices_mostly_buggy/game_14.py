# Student 14
# gumdrops.py
# pledged

import random

from simplegraphics import *

grid = []
popped = 0
score = 0

def start():
    for r in range(ROWS):
        grid.append([])
        for c in range(COLS):
            grid[-1].append(random.randint(1, 4))

def lonely(r, c):
    friends = 0
    if r + 1 != ROWS and grid[r + 1][c] == grid[r][c]:
        friends += 1
    if r - 1 != -1 and grid[r - 1][c] == grid[r][c]:
        friends += 1
    if c + 1 != COLS and grid[r][c + 1] == grid[r][c]:
        friends += 1
    if c - 1 != -1 and grid[r][c - 1] == grid[r][c]:
        friends += 1
    print("friends", friends)
    return friends == 0

def pop(r, c, kind):
    global popped
    if r == -1 or c == -1 or r == ROWS or c == COLS:
        return
    if grid[r][c] == kind:
        grid[r][c] = 0
        popped += 1
        pop(r - 1, c, kind)
        pop(r, c - 1, kind)
        pop(r + 1, c, kind)
        pop(r, c + 1, kind)

def settle():
    holes = True
    while holes:
        holes = False
        for r in range(ROWS):
            for c in range(COLS):
                if grid[r][c] == 0:
                    holes = True
                    if r == 0:
                        grid[r][c] = random.randint(1, 4)
                    else:
                        grid[r][c] = grid[r - 1][c]
                        grid[r - 1][c] = 0

def addPoints():
    global score
    if popped >= 10:
        score += popped * 100
    elif popped >= 5:
        score += popped * 50
    else:
        score += popped * 10

def picture():
    clear_canvas()
    for c in range(COLS):
        for r in range(ROWS):
            set_color("x red cyan yellow green".split()[grid[r][c]])
            draw_filled_circle(c * 30 + 15, r * 30 + 15, 14)

ROWS = int(input("rows please "))
COLS = int(input("columns please "))
GOAL = int(input("and the score you want to get "))
open_canvas(COLS * 30, ROWS * 30)
set_background_color("navy")
start()
picture()
while score < GOAL:
    wait_for_click()
    r = int(get_last_click_y() / 30)
    c = int(get_last_click_x() / 30)
    if not lonely(r, c):
        pop(r, c, grid[r][c])
        addPoints()
        settle()
        picture()
        print("Score is now", score)
print("you made it to", GOAL, ":)")
close_canvas_after_click()
