# Gumdrop Gatherer
# programming project two
# match 2 or more of a color

from simplegraphics import *
import random

def rand_color():
    return ["red","blue","yellow","green"][random.randint(0,3)]

def redraw(g, pts):
    clear_canvas()
    for a in range(len(g)):
        for b in range(len(g[a])):
            set_color(g[a][b])
            draw_filled_circle(a*40+20, b*40+20, 17)
    set_color("black")
    draw_string("score: "+str(pts), len(g)*40+60, 30, 14)

def wipe(g, a, b, color):
    g[a][b] = "x"
    n = 1
    if a > 0 and g[a-1][b] == color:
        n += wipe(g, a-1, b, color)
    if b > 0 and g[a][b-1] == color:
        n += wipe(g, a, b-1, color)
    if a < len(g)-1 and g[a+1][b] == color:
        n += wipe(g, a+1, b, color)
    if b < len(g[a])-1 and g[a][b+1] == color:
        n += wipe(g, a, b+1, color)
    return n

def one_turn(g):
    # keeps going until they pick a real match
    while True:
        wait_for_click()
        a = int(get_last_click_x()//40)
        b = int(get_last_click_y()//40)
        if a < len(g) and b < len(g[0]):
            color = g[a][b]
            n = wipe(g, a, b, color)
            if n > 1:
                break
            g[a][b] = color
    for column in g:
        while "x" in column:
            column.remove("x")
            column.insert(0, rand_color())
    if n >= 10:
        return n*100
    if n >= 5:
        return n*50
    return n*10

def play(g, goal):
    pts = 0
    redraw(g, pts)
    turns = (goal + 19) // 20
    for t in range(turns):
        pts = pts + one_turn(g)
        redraw(g, pts)
    print("You reached", goal, "good job")

rows = int(input("rows? "))
cols = int(input("columns? "))
goal = int(input("score to reach? "))
open_canvas(cols*40+120, rows*40)
play([[rand_color() for b in range(rows)] for a in range(cols)], goal)
close_canvas()
