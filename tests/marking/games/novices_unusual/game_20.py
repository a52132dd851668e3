# Gumdrop Gatherer
# Intro CS, section 2
# keeps the game in one dictionary

from simplegraphics import *
import random

game = {"score": 0, "cells": {}}

def fill_in():
    for r in range(game["rows"]):
        for c in range(game["cols"]):
            if (r, c) not in game["cells"]:
                game["cells"][r, c] = random.choice(["red", "blue", "lime green", "orange"])

def draw_it():
    clear_canvas()
    for (r, c), color in game["cells"].items():
        set_color(color)
        draw_filled_circle(c*38 + 19, r*38 + 19, 17)
    set_color("black")
    draw_string("Score: {}".format(game["score"]), 55, game["rows"]*38 + 16, 13)

def region(start):
    cells = game["cells"]
    out = [start]
    for r, c in out:
        for n in [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]:
            if cells.get(n) == cells[start] and n not in out:
                out.append(n)
    return out

def sink():
    cells = game["cells"]
    for r, c in sorted(cells, reverse=True):
        to = r
        while to + 1 < game["rows"] and (to + 1, c) not in cells:
            to += 1
        cells[to, c] = cells.pop((r, c))

def turn():
    wait_for_click()
    spot = (int(get_last_click_y() // 38), int(get_last_click_x() // 38))
    if spot not in game["cells"]:
        return
    out = region(spot)
    if len(out) > 1:
        for n in out:
            del game["cells"][n]
        if len(out) >= 10:
            game["score"] = len(out) * 100
        elif len(out) >= 5:
            game["score"] = len(out) * 50
        else:
            game["score"] = len(out) * 10
    sink()
    draw_it()
    fill_in()

game["rows"] = int(input("How many rows? "))
game["cols"] = int(input("How many columns? "))
game["goal"] = int(input("Play to how many points? "))
open_canvas(game["cols"]*38, game["rows"]*38 + 32)
fill_in()
draw_it()
while game["score"] < game["goal"]:
    turn()
print("Game over, you win")
close_canvas()
