# Program: gumdrops
# Description: a matching game. I keep everything in one long list and
#   use // and % to get the row and column.
from simplegraphics import *
import random, time

drops = []
R = 0
C = 0
left = 0   # points still to get

def setup():
    global R, C, left
    R = int(input("rows? "))
    C = int(input("cols? "))
    left = int(input("play until what score? "))
    for n in range(R*C):
        drops.append(random.choice(["red","blue","green","purple","orange"]))
    open_canvas(C*40 + 120, R*40)
    set_background_color("lightgray")

def dot(n, color):
    set_color(color)
    draw_filled_circle(120 + n%C*40 + 20, n//C*40 + 20, 17)

def everything():
    clear_canvas()
    for n in range(R*C):
        dot(n, drops[n])

def nextTo(n):
    L = []
    if n >= C: L.append(n-C)
    if n < R*C-C: L.append(n+C)
    if n%C != 0: L.append(n-1)
    if n%C != C-1: L.append(n+1)
    return L

def turn(n):
    group = [n]
    for g in group:
        for other in nextTo(g):
            if drops[other] == drops[n] and not other in group:
                group.append(other)
    if len(group) < 2:
        return 0
    for g in group:
        dot(g, "white")   # flash
    time.sleep(0.2)
    for g in sorted(group):
        while g >= C:
            drops[g] = drops[g-C]
            g = g-C
        drops[g] = random.choice(["red","blue","green","purple","orange"])
    everything()
    if len(group) > 9:
        return len(group)*100
    if len(group) > 4:
        return len(group)*50
    return len(group)*10

def sidebar(total):
    set_color("lightgray")
    draw_filled_rect(0, 0, 115, 60)
    set_color("black")
    draw_string("score " + str(total), 58, 25, 12)

setup()
everything()
total = 0
sidebar(total)
while left > 0:
    wait_for_click()
    mx = int(get_last_click_x()) - 120
    my = int(get_last_click_y())
    if mx >= 0 and mx < C*40 and my < R*40:
        got = turn(my//40*C + mx//40)
        total += got
        left -= got
        sidebar(total)
draw_string("You win :)", 58, 55, 12)
wait_for_click()
close_canvas()
