# Four in a row, on a board of any size.
from simplegraphics import *

rows = int(input("How many rows? "))
cols = int(input("How many columns? "))
open_canvas(cols * 40, rows * 40)
set_background_color("blue")
set_color("white")
for row in range(rows):
    for col in range(cols):
        draw_filled_circle(col * 40 + 20, row * 40 + 20, 17)
heights = [0] * cols
player = "red"
while sum(heights) < rows * cols:
    wait_for_click()
    col = int(get_last_click_x()) // 40
    if heights[col] < rows:
        heights[col] += 1
        set_color(player)
        draw_filled_circle(col * 40 + 20, (rows - heights[col]) * 40 + 20, 17)
        player = "yellow" if player == "red" else "red"
close_canvas_after_click()
