# Never clears: it paints over each cell. Shadows, shines, a legend, and a score bar.
import random
import time

from simplegraphics import *

PAINTS = [(230, 40, 60), (40, 180, 90), (250, 200, 30), (150, 70, 220)]
random.seed(time.time())


def paint_cell(row, col, kind):
    x, y = 35 + 50 * col, 85 + 50 * row
    set_color("navy")
    draw_filled_rect(x - 25, y - 25, 50, 50)
    if kind is not None:
        set_color("black")
        draw_filled_circle(x + 3, y + 3, 20)
        set_color_rgb(*PAINTS[kind])
        draw_filled_circle(x, y, 20)
        set_color("white")
        draw_filled_oval(x - 6, y - 7, 7, 5)


def paint_score(text):
    set_color("gray20")
    draw_filled_rect(0, 0, 50 * cols + 20, 50)
    set_color("white")
    draw_string(text, 25 * cols, 25, 16)


def region(start):
    found = [start]
    for row, col in found:
        for near in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if grid.get(near) == grid[start] and near not in found:
                found.append(near)
    return found


rows, cols = map(int, input("Enter the rows and columns, with a comma between: ").split(","))
target = int(input("Points needed to win: "))
open_canvas(50 * cols + 20, 50 * rows + 120)
set_background_color("navy")
grid = {(r, c): int(random.random() * 4) for r in range(rows) for c in range(cols)}
for (r, c), kind in grid.items():
    paint_cell(r, c, kind)
for kind in range(4):
    set_color_rgb(*PAINTS[kind])
    draw_filled_circle(35 + 50 * kind, 85 + 50 * rows, 20)
score = 0
paint_score(f"Score: 0 / {target}")
while score < target:
    wait_for_click()
    spot = (int(get_last_click_y()) - 60) // 50, (int(get_last_click_x()) - 10) // 50
    gone = region(spot) if spot in grid else []
    if len(gone) < 2:
        continue
    for r, c in gone:
        paint_cell(r, c, None)
    time.sleep(0.2)
    for r, c in sorted(gone):
        for above in range(r, 0, -1):
            grid[above, c] = grid[above - 1, c]
        grid[0, c] = int(random.random() * 4)
    for r, c in grid:
        if any(c == col for _, col in gone):
            paint_cell(r, c, grid[r, c])
    score += len(gone) * [10, 50, 100][min(len(gone) // 5, 2)]
    paint_score(f"Score: {score:,} / {target}")
paint_score("Well done! Click to leave.")
wait_for_click()
close_canvas()
