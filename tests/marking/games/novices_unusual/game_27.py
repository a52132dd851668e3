# Gumdrop Gatherer
# 11/14
# Type the size then click on the candy

from simplegraphics import *
import random

def get_size():
    text = input("Enter rows and columns (example 6 8): ")
    rows = int(text[0])
    cols = int(text[-1])
    return rows, cols

def flavor():
    return random.choice(["orange", "purple", "red", "dark green"])

def compact(column):
    kept = []
    for g in column:
        if g != "eaten":
            kept.append(g)
    return kept + ["eaten"] * (len(column) - len(kept))

def refill(column):
    for i in range(len(column)):
        if column[i] == "eaten":
            column[i] = flavor()

def munch(box, x, y, f):
    if x not in range(len(box)) or y not in range(len(box[0])) or box[x][y] != f:
        return 0
    box[x][y] = "eaten"
    total = 1
    for dx, dy in zip([1, -1, 0, 0], [0, 0, 1, -1]):
        total += munch(box, x+dx, y+dy, f)
    return total

def draw_box(box):
    clear_canvas()
    for x in range(len(box)):
        for y in range(len(box[x])):
            set_color(box[x][y])
            draw_filled_circle(45*x + 22, 45*y + 22, 20)

rows, cols = get_size()
goal = int(input("Enter the score to play to: "))
box = [[flavor() for y in range(rows)] for x in range(cols)]
open_canvas(45*cols, 45*rows)
draw_box(box)
score = 0
while score < goal:
    wait_for_click()
    x = int(get_last_click_x() / 45)
    y = int(get_last_click_y() / 45)
    f = box[x][y]
    ate = munch(box, x, y, f)
    if ate == 1:
        box[x][y] = f
        continue
    for x in range(cols):
        box[x] = compact(box[x])
        refill(box[x])
    if ate >= 10:
        score += ate*100
    elif ate >= 5:
        score += ate*50
    else:
        score += ate*10
    draw_box(box)
    print("Your score is", score)
print("Yum. You won.")
close_canvas()
