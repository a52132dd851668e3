# Student 11
# GUMDROP GATHERER
# one long list instead of a list of lists, spot = row*cols+col

import random

from simplegraphics import *

WINNING = 1000

def drawAll(L, cols, pts):
    clear_canvas()
    set_color("black")
    draw_string("SCORE " + str(pts), cols*20, len(L)//cols*40 + 15, 14)
    for spot in range(len(L)):
        set_color(L[spot])
        draw_filled_circle(spot % cols * 40 + 20, spot // cols * 40 + 20, 19)

def candy():
    n = random.random()
    if n < .25:
        return "red"
    elif n < .5:
        return "yellow"
    elif n < .75:
        return "green"
    return "blue"

def blob(L, cols, start):
    B = {start}
    size = 0
    while size != len(B):
        size = len(B)
        for s in list(B):
            if s % cols != 0 and L[s-1] == L[start]: B.add(s-1)
            if s % cols != cols-1 and L[s+1] == L[start]: B.add(s+1)
            if s >= cols and L[s-cols] == L[start]: B.add(s-cols)
            if s+cols < len(L) and L[s+cols] == L[start]: B.add(s+cols)
    return sorted(B)

def main():
    print("*** GUMDROP GATHERER ***")
    rows = int(input("ROWS >> "))
    cols = int(input("COLUMNS >> "))
    L = []
    for i in range(rows*cols):
        L.append(candy())
    open_canvas(cols*40, rows*40+30)
    pts = 0
    drawAll(L, cols, pts)
    while pts < WINNING:
        wait_for_click()
        spot = int(get_last_click_y()//40)*cols + int(get_last_click_x()//40)
        if spot < len(L):
            B = blob(L, cols, spot)
            if len(B) > 1:
                for s in B:
                    while s >= cols:
                        L[s] = L[s-cols]
                        s -= cols
                    L[s] = candy()
                mult = 10
                if len(B) >= 5: mult = 50
                if len(B) >= 10: mult = 100
                pts += mult*len(B)
                drawAll(L, cols, pts)
    print("*** YOU WIN ***")
    close_canvas_after_click()

main()
