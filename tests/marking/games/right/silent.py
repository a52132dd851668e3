# Columns as lists that grow from the bottom. It never shows a score, and closes with no word.
from random import choice

from simplegraphics import *

FLAVORS = list({"tomato", "gold", "sea green", "orchid", "sky blue"})
goal = int(input("Goal: "))
width = int(input("Width: "))
height = int(input("Height: "))
stacks = [[choice(FLAVORS) for _ in range(height)] for _ in range(width)]


def paint():
    clear_canvas()
    for x, stack in enumerate(stacks):
        for y, flavor in enumerate(stack):
            set_color(flavor)
            draw_filled_oval(45 + 30 * x, 15 + 24 * (height - y), 14, 11)


def gather(x, y, flavor, found):
    if 0 <= x < width and 0 <= y < height and (x, y) not in found and stacks[x][y] == flavor:
        found.add((x, y))
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            gather(x + dx, y + dy, flavor, found)
    return found


def worth(n):
    return n * (100 if n > 9 else 50 if n > 4 else 10)


open_canvas(60 + 30 * width, 54 + 24 * height)
total = 0
while True:
    paint()
    wait_for_click()
    x, y = (int(get_last_click_x()) - 30) // 30, height - 1 - (int(get_last_click_y()) - 27) // 24
    if not (0 <= x < width and 0 <= y < height):
        continue
    group = gather(x, y, stacks[x][y], set())
    if len(group) > 1:
        total += worth(len(group))
        if total >= goal:
            break
        for x in range(width):
            stacks[x] = [each for y, each in enumerate(stacks[x]) if (x, y) not in group]
            while len(stacks[x]) < height:
                stacks[x].append(choice(FLAVORS))
close_canvas()
