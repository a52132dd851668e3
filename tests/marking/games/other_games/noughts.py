# Another game: noughts and crosses.
from simplegraphics import *

open_canvas(300, 300)
for at in 100, 200:
    draw_line(at, 0, at, 300)
    draw_line(0, at, 300, at)
for turn in range(9):
    wait_for_click()
    x, y = get_last_click_x() // 100 * 100 + 50, get_last_click_y() // 100 * 100 + 50
    draw_string("XO"[turn % 2], x, y, 60)
close_canvas()
