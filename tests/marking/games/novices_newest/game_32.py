# Gumdrop Gatherer
# The board is one long list, read left to right and top to bottom.
# Chosen gumdrops flash white before they go.

import random
import time
from simplegraphics import *

TINTS = [(220, 40, 60), (250, 190, 30), (50, 170, 80), (70, 110, 230), (170, 80, 200)]

def neighbours(i, across, length):
    result = []
    if i >= across:
        result.append(i - across)
    if i + across < length:
        result.append(i + across)
    if i % across > 0:
        result.append(i - 1)
    if i % across < across - 1:
        result.append(i + 1)
    return result

def blob(sweets, across, start):
    found = set()
    edge = {start}
    while edge:
        found |= edge
        edge = {n for i in edge for n in neighbours(i, across, len(sweets))
                if sweets[n] == sweets[start]} - found
    return found

def tumble(sweets, across, gone):
    for x in range(across):
        places = range(x, len(sweets), across)
        kept = [sweets[i] for i in places if i not in gone]
        fresh = [random.choice(TINTS) for i in places if i in gone]
        sweets[x::across] = fresh + kept

def spot(i, across, tint):
    set_color_rgb(tint[0], tint[1], tint[2])
    draw_filled_circle(i % across * 36 + 18, i // across * 36 + 18, 16)

def show(sweets, across, message):
    clear_canvas()
    for i in range(len(sweets)):
        spot(i, across, sweets[i])
    set_color("white")
    draw_string(message, across * 18, len(sweets) // across * 36 + 20, 12)

def main():
    down = int(input("Number of rows? "))
    across = int(input("Number of columns? "))
    finish = int(input("Score to finish on? "))
    sweets = [random.choice(TINTS) for i in range(down * across)]
    open_canvas(across * 36, down * 36 + 40)
    set_background_color("black")
    tally = 0
    while True:
        show(sweets, across, "Score: " + str(tally))
        if tally >= finish:
            break
        wait_for_click()
        x, y = int(get_last_click_x() / 36), int(get_last_click_y() / 36)
        if x >= across or y >= down:
            continue
        gone = blob(sweets, across, y * across + x)
        if len(gone) < 2:
            continue
        for i in gone:
            spot(i, across, (255, 255, 255))
        time.sleep(0.15)
        rate = 10
        if len(gone) >= 10:
            rate = 100
        elif len(gone) >= 5:
            rate = 50
        tally += rate * len(gone)
        tumble(sweets, across, gone)
    show(sweets, across, "Well done! " + str(tally))
    close_canvas_after_click()

main()
