# Gumdrop Gatherer in one long script, on a flat list.
import random

from simplegraphics import *

#: R3
names = ["white", "red", "blue", "green", "yellow"]
rows = int(input("rows? "))
cols = int(input("columns? "))
#: R8
target = int(input("score to reach? "))
#: R3
cells = []
for i in range(rows * cols):
    cells.append(random.randint(1, 4))
open_canvas(cols * 40, rows * 40)
#: R7
score = 0
#: R8
done = False
while not done:
    #: R3
    clear_canvas()
    for i in range(len(cells)):
        set_color(names[cells[i]])
        draw_filled_circle(i % cols * 40 + 20, i // cols * 40 + 20, 17)
    #: R4
    wait_for_click()
    start = int(get_last_click_y()) // 40 * cols + int(get_last_click_x()) // 40
    group = [start]
    for here in group:
        near = []
        if here >= cols:
            near.append(here - cols)
        if here + cols < len(cells):
            near.append(here + cols)
        if here % cols > 0:
            near.append(here - 1)
        if here % cols < cols - 1:
            near.append(here + 1)
        for other in near:
            if cells[other] == cells[start] and other not in group:
                group.append(other)
    size = len(group)
    if size < 2:
        continue
    for here in group:
        cells[here] = 0
    #: R5
    for sweep in range(rows):
        for i in range(cols, len(cells)):
            if cells[i] == 0:
                cells[i] = cells[i - cols]
                cells[i - cols] = 0
    #: R6
    for i in range(len(cells)):
        if cells[i] == 0:
            cells[i] = random.randint(1, 4)
    #: R7
    points = 10
    if size >= 5:
        points = 50
    if size >= 10:
        points = 100
    score = score + points * size
    print("You have", score, "points")
    #: R8
    if score >= target:
        done = True
print("Well played!")
close_canvas_after_click()
