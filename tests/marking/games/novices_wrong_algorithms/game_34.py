# Gumdrop Gatherer
# Big boards get smaller gumdrops so the window fits on my laptop.

from simplegraphics import *
import random

NORMAL = 50
BIGGEST = 520
sweets = ["red", "green", "orange", "blue"]

def cell_size(rows, cols):
    longest = max(rows, cols)
    if longest * NORMAL > BIGGEST:
        return BIGGEST // longest
    return NORMAL

def draw_sweets(grid, size, score):
    clear_canvas()
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            set_color(grid[r][c])
            draw_filled_circle(c*size + size/2, r*size + size/2, size/2 - 2)
    set_color("black")
    draw_string("Score: " + str(score), 65, len(grid)*size + 20, 14)

def clicked_cell():
    wait_for_click()
    x = get_last_click_x()
    y = get_last_click_y()
    # count how many gumdrops over and down the click was
    c = 0
    while x >= NORMAL:
        x = x - NORMAL
        c = c + 1
    r = 0
    while y >= NORMAL:
        y = y - NORMAL
        r = r + 1
    return r, c

def flood(grid, r, c, want, got):
    if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
        return got
    if (r, c) in got or grid[r][c] != want:
        return got
    got = got + [(r, c)]
    got = flood(grid, r+1, c, want, got)
    got = flood(grid, r-1, c, want, got)
    got = flood(grid, r, c+1, want, got)
    return flood(grid, r, c-1, want, got)

def cascade(grid, got):
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if (r, c) in got:
                carry = random.choice(sweets)
                for k in range(r + 1):
                    grid[k][c], carry = carry, grid[k][c]

def main():
    rows = int(input("How many rows? (2-15) "))
    cols = int(input("How many columns? (2-15) "))
    target = int(input("Score to win? "))
    size = cell_size(rows, cols)
    grid = [[random.choice(sweets) for c in range(cols)] for r in range(rows)]
    open_canvas(cols*size, rows*size + 40)
    score = 0
    draw_sweets(grid, size, score)
    while score < target:
        r, c = clicked_cell()
        if r < rows and c < cols:
            got = flood(grid, r, c, grid[r][c], [])
            if len(got) > 1:
                cascade(grid, got)
                multiplier = 1
                if len(got) > 4:
                    multiplier = 5
                if len(got) > 9:
                    multiplier = 10
                score += 10 * multiplier * len(got)
                draw_sweets(grid, size, score)
    draw_string("Sweet! You won", cols*size/2, rows*size/2, 20)
    close_canvas_after_click()

main()
