"""Gumdrops on a chequered tray, with a tally of each colour and a progress bar.

Regions come from union-find.
"""

import random

from simplegraphics import *

NAMES = ["red", "orange", "green", "purple"]
LEFT, TOP, SIDE = 130, 70, 44


class Tray:
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.cells = random.choices(NAMES, k=rows * cols)
        self.tally = dict.fromkeys(NAMES, 0)

    def group(self, index):
        parent = list(range(len(self.cells)))

        def root(i):
            while parent[i] != i:
                i = parent[i]
            return i

        for i, name in enumerate(self.cells):
            if (i + 1) % self.cols != 0 and self.cells[i + 1] == name:
                parent[root(i + 1)] = root(i)
            if i + self.cols < len(self.cells) and self.cells[i + self.cols] == name:
                parent[root(i + self.cols)] = root(i)
        return [i for i in range(len(self.cells)) if root(i) == root(index)]

    def take(self, group):
        self.tally[self.cells[group[0]]] += len(group)
        for i in sorted(group):
            while i >= self.cols:
                self.cells[i] = self.cells[i - self.cols]
                i -= self.cols
            self.cells[i] = random.choices(NAMES)[0]


def paint(tray, score, goal):
    clear_canvas()
    for i, name in enumerate(tray.cells):
        r, c = divmod(i, tray.cols)
        set_color("gray80" if (r + c) % 2 else "gray95")
        draw_filled_rect(LEFT + c * SIDE, TOP + r * SIDE, SIDE, SIDE)
        set_color(name)
        draw_filled_circle(LEFT + c * SIDE + 22, TOP + r * SIDE + 22, 18)
    for n, name in enumerate(NAMES):
        set_color(name)
        draw_filled_circle(30, TOP + 22 + n * SIDE, 18)
        set_color("black")
        draw_string("x " + str(tray.tally[name]), 75, TOP + 22 + n * SIDE, 12)
    draw_rect(10, 10, 200, 16)
    set_color("green")
    draw_filled_rect(10, 10, max(1, min(200, 200 * score // goal)), 16)
    set_color("black")
    draw_string(f"{score:,} / {goal:,}", 110, 45, 14)


def worth(count):
    if count >= 10:
        return 100 * count
    if count >= 5:
        return 50 * count
    return 10 * count


goal = int(input("Winning total: "))
cols = int(input("How many gumdrops across? "))
rows = int(input("How many gumdrops down? "))
tray = Tray(rows, cols)
open_canvas(max(230, LEFT + cols * SIDE + 10), TOP + max(rows, 4) * SIDE + 10)
score = 0
paint(tray, score, goal)
while score < goal:
    wait_for_click()
    c = int((get_last_click_x() - LEFT) // SIDE)
    r = int((get_last_click_y() - TOP) // SIDE)
    if r in range(rows) and c in range(cols):
        group = tray.group(r * cols + c)
        if len(group) > 1:
            tray.take(group)
            score += worth(len(group))
            paint(tray, score, goal)
draw_string("Tray complete!", 110, 60, 12)
close_canvas_after_click()
