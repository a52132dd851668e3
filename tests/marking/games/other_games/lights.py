# Another game on a grid of circles: each click flips five lights.
import random

from simplegraphics import *

rows, cols = int(input("Rows: ")), int(input("Columns: "))
lit = {(r, c): random.choice([True, False]) for r in range(rows) for c in range(cols)}
open_canvas(40 * cols, 40 * rows)
while any(lit.values()):
    clear_canvas()
    for (r, c), on in lit.items():
        set_color("gold" if on else "navy")
        draw_filled_circle(40 * c + 20, 40 * r + 20, 18)
    wait_for_click()
    r, c = get_last_click_y() // 40, get_last_click_x() // 40
    for cell in (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if cell in lit:
            lit[cell] = not lit[cell]
close_canvas()
