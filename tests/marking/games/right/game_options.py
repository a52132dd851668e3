# Aisha Karimi, section 2
# Gumdrops with options. Extra credit: choose the number of colors, and an
# optional diagonal mode. You have to click on the candy itself.
import math
import random
import sys
import time

from simplegraphics import *

PALETTE = ["red3", "dodger blue", "goldenrod", "medium sea green", "orchid", "sienna"]

def ask(prompt, default):
    text = input("%s [%d]: " % (prompt, default))
    return int(text) if text.strip().isdigit() and int(text) > 0 else default

def center(row, col):
    return 40 + col * 55, 40 + row * 55

def render(columns, message):
    clear_canvas()
    w, h = len(columns), len(columns[0])
    set_color("gray80")
    for i in range(w + 1):
        draw_line(12 + i * 55, 12, 12 + i * 55, 12 + h * 55)
    for i in range(h + 1):
        draw_line(12, 12 + i * 55, 12 + w * 55, 12 + i * 55)
    for col in range(w):
        for row in range(h):
            set_color(PALETTE[columns[col][row]])
            draw_filled_circle(*center(row, col), 23)
    set_color("black")
    draw_string(message, 12 + w * 27, h * 55 + 40, 11)

def clicked(columns):
    wait_for_click()
    for col in range(len(columns)):
        for row in range(len(columns[col])):
            x, y = center(row, col)
            if math.hypot(x - get_last_click_x(), y - get_last_click_y()) <= 23:
                return col, row
    return None

def flood(columns, start, steps):
    same = {(c, r) for c in range(len(columns)) for r in range(len(columns[0]))
            if columns[c][r] == columns[start[0]][start[1]]}
    region = {start}
    while True:
        bigger = region | ({(c + a, r + b) for c, r in region for a, b in steps} & same)
        if bigger == region:
            return region
        region = bigger

def points_for(n):
    if n >= 10:
        return n * 100
    if n >= 5:
        return n * 50
    return n * 10

def main():
    print("Press Enter to keep the value in brackets.")
    kinds = max(3, min(6, ask("Number of colors, 3 to 6", 4)))
    h = ask("Rows", 8)
    w = ask("Cols", 8)
    target = ask("Play until score", 1500)
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    if input("Should diagonals count too? y/N: ").strip().lower() in ("y", "yes"):
        steps += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    columns = [[random.randrange(kinds) for r in range(h)] for c in range(w)]
    open_canvas(w * 55 + 25, h * 55 + 65)
    render(columns, "Good luck!")
    score, began = 0, time.time()
    while True:
        spot = clicked(columns)
        if spot is None:
            continue
        region = flood(columns, spot, steps)
        if len(region) == 1:
            continue
        for c, r in sorted(region):
            columns[c].pop(r)
            columns[c].insert(0, random.randrange(kinds))
        score += points_for(len(region))
        render(columns, "%d pts (last: +%d)" % (score, points_for(len(region))))
        if score >= target:
            print("Finished in %.1f seconds" % (time.time() - began))
            time.sleep(1.5)
            close_canvas()
            sys.exit()

main()
