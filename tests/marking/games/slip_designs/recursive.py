# Gumdrop Gatherer. Columns are lists that grow upward, and the score is never shown.
import random

from simplegraphics import *

FLAVORS = ["tomato", "gold", "sea green", "orchid"]


#: R6
def new_drop():
    return FLAVORS[random.randint(0, 3)]


#: R3
def paint(stacks):
    clear_canvas()
    for x in range(len(stacks)):
        for y in range(len(stacks[x])):
            set_color(stacks[x][y])
            draw_filled_circle(x * 40 + 20, (height - y) * 40 - 20, 19)


#: R4
def gather(stacks, x, y, flavor, found):
    if x < 0 or y < 0 or x >= width or y >= height:
        return
    if (x, y) in found or stacks[x][y] != flavor:
        return
    found.append((x, y))
    gather(stacks, x + 1, y, flavor, found)
    gather(stacks, x - 1, y, flavor, found)
    gather(stacks, x, y + 1, flavor, found)
    gather(stacks, x, y - 1, flavor, found)


def take_out(stacks, found):
    for x in range(width):
        stacks[x] = [stacks[x][y] for y in range(height) if (x, y) not in found]


#: R6
def top_up(stacks):
    for stack in stacks:
        while len(stack) < height:
            stack.append(new_drop())


#: R7
def worth(size):
    if size > 9:
        return 100 * size
    elif size > 4:
        return 50 * size
    return 10 * size


#: R3
height = int(input("How tall is the board? "))
width = int(input("How wide is the board? "))
#: R8
goal = int(input("Target score? "))
#: R3
open_canvas(width * 40, height * 40)
columns = [[] for x in range(width)]
top_up(columns)
#: R7
score = 0
#: R8
while True:
    #: R3
    paint(columns)
    #: R4
    wait_for_click()
    x = int(get_last_click_x()) // 40
    y = height - 1 - int(get_last_click_y()) // 40
    group = []
    gather(columns, x, y, columns[x][y], group)
    if len(group) > 1:
        take_out(columns, group)
        #: R6
        top_up(columns)
        #: R7
        score += worth(len(group))
    #: R8
    if score >= goal:
        break
close_canvas()
