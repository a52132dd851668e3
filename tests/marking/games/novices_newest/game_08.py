###################################
# Gumdrops
# Clear groups of matching candy until you hit the target.
###################################
from simplegraphics import *
import random

flavors = ["red", "limegreen", "blue", "magenta"]
EMPTY = -1


def display(table, pts):
    clear_canvas()
    for r, line in enumerate(table):
        for c, f in enumerate(line):
            set_color(flavors[f])
            draw_filled_circle(30 + c * 40, 30 + r * 40, 19)
    set_color("black")
    draw_string("Score = " + str(pts), 70, len(table) * 40 + 35, 12)


# each gumdrop in the group is saved as an id number
def collect(table, r, c, f, ids):
    if r >= 0 and c >= 0 and r < len(table) and c < len(table[0]):
        if table[r][c] == f and r * 10 + c not in ids:
            ids.append(r * 10 + c)
            collect(table, r - 1, c, f, ids)
            collect(table, r + 1, c, f, ids)
            collect(table, r, c - 1, f, ids)
            collect(table, r, c + 1, f, ids)


def erase(table, ids):
    for number in ids:
        r = number // 10
        c = number % 10
        if r < len(table):
            table[r][c] = EMPTY


def slide_down(table):
    for c in range(len(table[0])):
        bottom = len(table) - 1
        for r in reversed(range(len(table))):
            if table[r][c] != EMPTY:
                f = table[r][c]
                table[r][c] = EMPTY
                table[bottom][c] = f
                bottom -= 1


def new_candy(table):
    for r in range(len(table)):
        for c in range(len(table[r])):
            if table[r][c] == EMPTY:
                table[r][c] = random.randint(0, len(flavors) - 1)


def points_for(amount):
    if amount >= 10:
        return amount * 100
    elif amount >= 5:
        return amount * 50
    return amount * 10


def main():
    h = int(input("Board height (rows): "))
    w = int(input("Board width (columns): "))
    target = int(input("Target score: "))
    table = [[EMPTY for c in range(w)] for r in range(h)]
    new_candy(table)
    open_canvas(w * 40 + 20, h * 40 + 55)
    pts = 0
    display(table, pts)
    while pts < target:
        wait_for_click()
        r = int((get_last_click_y() - 10) // 40)
        c = int((get_last_click_x() - 10) // 40)
        if 0 <= r < h and 0 <= c < w:
            ids = []
            collect(table, r, c, table[r][c], ids)
            if len(ids) > 1:
                erase(table, ids)
                slide_down(table)
                new_candy(table)
                pts += points_for(len(ids))
                display(table, pts)
    print("Target reached, good game!")
    close_canvas_after_click()


main()
