# Gumdrop Gatherer
# The board is one long list with a wall of zeros around it.
# Before each move I give every group a number (like in my GIS class).

from simplegraphics import *
import random

RGB = [None, (220, 40, 60), (250, 190, 30), (40, 160, 90), (70, 90, 220)]

def ask(question):
    answer = input(question).strip()
    if answer.isdigit() and int(answer) > 0:
        return int(answer)
    print("A whole number please.")
    return ask(question)

def zones(land):
    tag = list(range(len(land)))
    for i in range(len(land)):
        if land[i] != 0:
            for j in (i - 1, i - W):
                if land[j] == land[i]:
                    old, new = tag[i], tag[j]
                    tag = [new if t == old else t for t in tag]
    return tag

def erode(land, gone):
    land = land[:]
    for c in range(1, W - 1):
        places = range(W + c, len(land) - W, W)
        # False sorts first so the removed ones float to the top
        order = sorted(places, key=lambda i: i not in gone)
        land[W + c:-W:W] = [random.randint(1, 4) if i in gone else land[i] for i in order]
    return land

def plot(land, score):
    clear_canvas()
    for i, kind in enumerate(land):
        if kind:
            set_color_rgb(*RGB[kind])
            draw_filled_circle(i % W * 35 + 17, i // W * 35 + 17, 16)
    set_color("black")
    draw_string("Score " + str(score) + " of " + str(GOAL), W * 35 // 2, 15, 12)

def pick(land):
    tag = zones(land)
    while True:
        wait_for_click()
        i = int(get_last_click_y() // 35 * W + get_last_click_x() // 35)
        if i < len(land) and tag.count(tag[i]) > 1:
            return [j for j in range(len(land)) if tag[j] == tag[i]]

def play(land, score):
    plot(land, score)
    if score >= GOAL:
        return score
    gone = pick(land)
    for least, each in ((10, 100), (5, 50), (2, 10)):
        if len(gone) >= least:
            return play(erode(land, gone), score + each * len(gone))

H = ask("How many rows? ") + 2
W = ask("How many columns? ") + 2
GOAL = ask("How many points to win? ")
start = [0] * W
for r in range(H - 2):
    start += [0] + [random.randint(1, 4) for c in range(W - 2)] + [0]
start += [0] * W
open_canvas(W * 35, H * 35)
print("You finished with", play(start, 0))
close_canvas_after_click()
