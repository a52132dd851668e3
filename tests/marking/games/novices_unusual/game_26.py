# Gumdrop Gatherer
# CS1 Project
# gumdrops are stored by their pixel position

from simplegraphics import *
import random

GAP = 50
OPTIONS = ["red", "green", "blue", "gold"]

def plant(rows, cols):
    width = cols * GAP
    height = rows * GAP
    open_canvas(width, height)
    drops = {}
    for x in range(GAP, width, GAP):
        for y in range(GAP, height, GAP):
            drops[(x, y)] = random.choice(OPTIONS)
    return drops

def refresh_screen(drops):
    clear_canvas()
    for pos in drops:
        set_color(drops[pos])
        draw_filled_circle(pos[0], pos[1], 22)

def nearest():
    wait_for_click()
    x = round(get_last_click_x() / GAP) * GAP
    y = round(get_last_click_y() / GAP) * GAP
    return (x, y)

def chain(drops, pos, links):
    links.append(pos)
    x, y = pos
    for nxt in [(x+GAP, y), (x-GAP, y), (x, y+GAP), (x, y-GAP)]:
        if nxt in drops and nxt not in links and drops[nxt] == drops[pos]:
            chain(drops, nxt, links)

def fall_into(drops, x, y):
    if (x, y-GAP) in drops:
        drops[(x, y)] = drops[(x, y-GAP)]
        fall_into(drops, x, y-GAP)
    else:
        drops[(x, y)] = random.choice(OPTIONS)

def main():
    rows = int(input("Give me the number of rows: "))
    cols = int(input("Give me the number of columns: "))
    goal = int(input("Give me a score to play to: "))
    drops = plant(rows, cols)
    refresh_screen(drops)
    score = 0
    while score < goal:
        pos = nearest()
        if pos in drops:
            links = []
            chain(drops, pos, links)
            n = len(links)
            if n > 1:
                for x, y in sorted(links):
                    fall_into(drops, x, y)
                score += n*10 if n < 5 else n*50 if n < 10 else n*100
                refresh_screen(drops)
                print("Score:", score)
    print("That's the game!")
    close_canvas()

main()
