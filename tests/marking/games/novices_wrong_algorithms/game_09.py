###################################
# Gumdrop Gatherer
# Programming project 3
# Match candies, get points, win.
###################################
from simplegraphics import *
import random
import time

EMPTY = -1
palette = [(230,40,40), (40,180,60), (50,80,230), (240,200,30)]

def drawEverything(g, pts):
    clear_canvas()
    for r in range(len(g)):
        for c in range(len(g[r])):
            if g[r][c] != EMPTY:
                p = palette[g[r][c]]
                set_color_rgb(p[0], p[1], p[2])
                draw_filled_circle(40 + c*40, 60 + r*40, 18)
    set_color("black")
    draw_string("Score = " + str(pts), 70, 18, 12)

def search(g, r, c, lst):
    lst.append([r,c])
    if r > 0 and g[r-1][c] == g[r][c] and [r-1,c] not in lst:
        search(g, r-1, c, lst)
    if r < len(g)-1 and g[r+1][c] == g[r][c] and [r+1,c] not in lst:
        search(g, r+1, c, lst)
    if c > 0 and g[r][c-1] == g[r][c] and [r,c-1] not in lst:
        search(g, r, c-1, lst)
    if c < len(g[0])-1 and g[r][c+1] == g[r][c] and [r,c+1] not in lst:
        search(g, r, c+1, lst)
    return lst

# start at the bottom and pull down the gumdrop over each hole
def moveDown(g):
    r = len(g) - 1
    while r > 0:
        for c in range(len(g[0])):
            if g[r][c] == EMPTY:
                g[r][c] = g[r-1][c]
                g[r-1][c] = EMPTY
        r = r - 1

def addNew(g):
    for r in range(len(g)):
        for c in range(len(g[0])):
            if g[r][c] == EMPTY:
                g[r][c] = random.randint(0,3)

def main():
    R = int(input("How many rows of gumdrops? "))
    C = int(input("How many columns of gumdrops? "))
    T = int(input("What is the goal score? "))
    g = [[EMPTY]*C for i in range(R)]
    addNew(g)
    open_canvas(C*40 + 40, R*40 + 60)
    pts = 0
    drawEverything(g, pts)
    while pts < T:
        wait_for_click()
        c = int((get_last_click_x() - 20) // 40)
        r = int((get_last_click_y() - 40) // 40)
        if r < 0 or c < 0 or r >= R or c >= C:
            continue
        lst = search(g, r, c, [])
        if len(lst) > 1:
            for item in lst:
                g[item[0]][item[1]] = EMPTY
            if len(lst) >= 10:
                pts += len(lst)*100
            elif len(lst) >= 5:
                pts += len(lst)*50
            else:
                pts += len(lst)*10
            drawEverything(g, pts)
            time.sleep(0.2)
            moveDown(g)
            addNew(g)
            drawEverything(g, pts)
    draw_string("GAME OVER", C*20 + 20, R*20 + 40, 22)
    close_canvas_after_click()

main()
