# student 09
# gumdrop game
# i used one long list because 2d lists confuse me. spot = row*cols+col

from simplegraphics import *
import random

def pick():
    return random.choice("rgby")

def picture(g, cols):
    clear_canvas()
    for i in range(len(g)):
        if g[i] == "r":
            set_color("red")
        elif g[i] == "g":
            set_color("green")
        elif g[i] == "b":
            set_color("blue")
        elif g[i] == "y":
            set_color("yellow")
        draw_filled_circle(i % cols * 30 + 15, i // cols * 30 + 15, 14)

def nextto(i, g, cols):
    a = []
    if i % cols != 0:
        a.append(i - 1)
    if i % cols != cols - 1:
        a.append(i + 1)
    if i >= cols:
        a.append(i - cols)
    if i + cols < len(g):
        a.append(i + cols)
    return a

def turn(g, cols):
    wait_for_click()
    i = int(get_last_click_y() / 30) * cols + int(get_last_click_x() / 30)
    same = [i]
    k = 0
    while k < len(same):
        for n in nextto(same[k], g, cols):
            if g[n] == g[i] and not n in same:
                same.append(n)
        k = k + 1
    if k == 1:
        return 0
    for n in same:
        g[n] = " "
    while " " in g:
        n = g.index(" ")
        if n < cols:
            g[n] = pick()
        else:
            g[n] = g[n - cols]
            g[n - cols] = " "
    picture(g, cols)
    if k < 5:
        return k * 10
    else:
        if k < 10:
            return k * 50
        else:
            return k * 100

def main():
    size = input("type the rows and columns with a space between (like 8 10) ").split()
    rows = int(size[0])
    cols = int(size[1])
    need = int(input("how many points to win "))
    g = []
    for i in range(rows * cols):
        g.append(pick())
    open_canvas(cols * 30, rows * 30)
    picture(g, cols)
    s = 0
    while s < need:
        s = s + turn(g, cols)
    close_canvas()

main()
