# Gumdrop Gatherer
# The whole board is one list, position = row * COLS + column

from simplegraphics import *
import random

ROWS = 8
COLS = 8
BOX = 50
colorList = ["red", "blue", "green", "orange"]

def draw(cells, score, goal):
    clear_canvas()
    for p in range(ROWS * COLS):
        set_color(cells[p])
        draw_filled_circle(p % COLS * BOX + 25, p // COLS * BOX + 25, 22)
    set_color("black")
    draw_string("Score: " + str(score), 80, ROWS * BOX + 25, 16)
    draw_string("Goal: " + str(goal), 280, ROWS * BOX + 25, 16)

def next_to(p):
    near = []
    if p >= COLS:
        near.append(p - COLS)
    if p < (ROWS - 1) * COLS:
        near.append(p + COLS)
    if p % COLS != 0:
        near.append(p - 1)
    if p % COLS != COLS - 1:
        near.append(p + 1)
    return near

def clump(cells, p):
    found = [p]
    for f in found:
        for n in next_to(f):
            if cells[n] == cells[p] and n not in found:
                found.append(n)
    return found

def shift(cells, found):
    for p in sorted(found):
        while p >= COLS:
            cells[p] = cells[p - COLS]
            p -= COLS
        cells[p] = random.choice(colorList)

def main():
    goal = int(input("Score to play to: "))
    cells = []
    for p in range(ROWS * COLS):
        cells.append(random.choice(colorList))
    open_canvas(COLS * BOX, ROWS * BOX + 50)
    score = 0
    while True:
        draw(cells, score, goal)
        wait_for_click()
        p = int(get_last_click_y() // BOX) * COLS + int(get_last_click_x() // BOX)
        if p < len(cells):
            found = clump(cells, p)
            k = len(found)
            if k >= 2:
                shift(cells, found)
                if k < 5:
                    score += k * 10
                elif k < 10:
                    score += k * 50
                else:
                    score += k * 100

main()
