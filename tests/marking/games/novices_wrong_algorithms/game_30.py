# Gumdrop Gatherer
# Sets up a grid of gumdrops and lets you clear matching ones for points

from simplegraphics import *
import random

TILE = 35

def flavor():
    return random.choice(["firebrick", "forestgreen", "goldenrod", "slateblue"])

def create_grid(rows, columns):
    # enough room for all the rows and all the columns
    n = max(rows, columns)
    grid = []
    for i in range(n):
        grid.append([])
        for j in range(n):
            grid[i].append(flavor())
    return grid

def draw_grid(grid, score):
    clear_canvas()
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            set_color(grid[i][j])
            draw_filled_circle((j + 0.5) * TILE, (i + 1.5) * TILE, TILE / 2 - 2)
    set_color("black")
    draw_string("Score: " + str(score), 55, 16, 12)

def matching(grid, i, j):
    wave = [(i, j)]
    everything = [(i, j)]
    while len(wave) > 0:
        next_wave = []
        for a, b in wave:
            for c, d in [(a, b - 1), (a, b + 1), (a - 1, b), (a + 1, b)]:
                if -1 < c < len(grid) and -1 < d < len(grid[0]):
                    if grid[c][d] == grid[i][j] and (c, d) not in everything:
                        everything.append((c, d))
                        next_wave.append((c, d))
        wave = next_wave
    return everything

def pull_down(grid, i, j):
    if i == 0:
        grid[0][j] = flavor()
    else:
        grid[i][j] = grid[i - 1][j]
        pull_down(grid, i - 1, j)

def main():
    print("*** GUMDROP GATHERER ***")
    rows = int(input("Choose the number of rows: "))
    columns = int(input("Choose the number of columns: "))
    top_score = int(input("Choose the score to play to: "))
    grid = create_grid(rows, columns)
    open_canvas(len(grid[0]) * TILE, (len(grid) + 1) * TILE)
    score = 0
    draw_grid(grid, score)
    while score < top_score:
        wait_for_click()
        i = int(get_last_click_y() / TILE) - 1
        j = int(get_last_click_x() / TILE)
        if 0 <= i < len(grid) and j < len(grid[0]):
            m = matching(grid, i, j)
            if len(m) > 1:
                for a, b in sorted(m):
                    pull_down(grid, a, b)
                if len(m) in (2, 3, 4):
                    score += len(m) * 10
                elif len(m) in (5, 6, 7, 8, 9):
                    score += len(m) * 50
                else:
                    score += len(m) * 100
                draw_grid(grid, score)
    print("*** YOU WIN ***")
    close_canvas()

main()
