# Gumdrop Gatherer
# Intro CS, Tues/Thurs class
# The gumdrops get bigger or smaller so they fill up the window nicely.

from simplegraphics import *
import random

WINDOW = 480
BAR = 40
PAINTS = ["maroon", "darkorange", "olivedrab", "steelblue"]


def open_window(rows, cols):
    """opens the window, gives back how big one gumdrop is"""
    open_canvas(WINDOW, WINDOW + BAR)
    set_background_color("linen")
    diameter = WINDOW / cols
    return diameter


def sketch(field, diameter, score):
    """draws the gumdrops and the score"""
    clear_canvas()
    set_color("black")
    draw_string("score: {}".format(score), WINDOW / 2, BAR / 2, 18)
    for (row, col), paint in field.items():
        set_color(paint)
        draw_filled_circle((col + 0.5) * diameter, BAR + (row + 0.5) * diameter, diameter * 0.45)


def patch(field, start):
    """finds the patch of the same color"""
    inside = {start}
    stack = [start]
    while stack:
        row, col = stack.pop()
        for near in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if near in field and near not in inside and field[near] == field[start]:
                inside.add(near)
                stack.append(near)
    return inside


def let_fall(field, rows, cols):
    for col in range(cols):
        pile = []
        for row in range(rows):
            if (row, col) in field:
                pile.append(field.pop((row, col)))
        row = rows - len(pile)
        for paint in pile:
            field[(row, col)] = paint
            row += 1


def sprinkle(field, rows, cols):
    for row in range(rows):
        for col in range(cols):
            if (row, col) not in field:
                field[(row, col)] = random.choice(PAINTS)


def main():
    rows = int(input("rows? "))
    cols = int(input("columns? "))
    target = int(input("target score? "))
    diameter = open_window(rows, cols)
    field = {}
    sprinkle(field, rows, cols)
    score = 0
    sketch(field, diameter, score)

    while not score >= target:
        wait_for_click()
        spot = (int((get_last_click_y() - BAR) // diameter), int(get_last_click_x() // diameter))
        if spot in field:
            picked = patch(field, spot)
            size = len(picked)
            if size > 1:
                for p in picked:
                    del field[p]
                if size < 5:
                    score += size * 10
                elif 5 <= size < 10:
                    score += size * 50
                else:
                    score += size * 100
                let_fall(field, rows, cols)
                sprinkle(field, rows, cols)
                sketch(field, diameter, score)

    set_color("black")
    draw_string("all gathered, you win!", WINDOW / 2, WINDOW / 2, 32)
    close_canvas_after_click()


main()
