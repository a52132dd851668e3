# Gumdrop Gatherer
# Homework 8
# pair programming (my partner dropped the class)

from simplegraphics import *
from random import *

hues = ["red", "green", "blue", "yellow"]

def build(h, w):
    field = [[""] * w] * h
    for i in range(h):
        for j in range(w):
            field[i][j] = choice(hues)
    return field

def show(field):
    clear_canvas()
    for i in range(len(field)):
        for j in range(len(field[i])):
            set_color(field[i][j])
            draw_filled_circle(j*50 + 25, i*50 + 25, 24)

def blob(field, i, j, hue, seen):
    if 0 <= i < len(field) and 0 <= j < len(field[0]):
        if field[i][j] == hue and [i, j] not in seen:
            seen.append([i, j])
            for d in [-1, 1]:
                blob(field, i + d, j, hue, seen)
                blob(field, i, j + d, hue, seen)
    return seen

def replace(field, seen):
    seen.sort()
    for i, j in seen:
        while i > 0:
            field[i][j] = field[i-1][j]
            i -= 1
        field[0][j] = choice(hues)

def run(field, goal):
    score = 0
    playing = True
    while playing:
        seen = []
        while len(seen) < 2:
            wait_for_click()
            i = int(get_last_click_y()) // 50
            j = int(get_last_click_x()) // 50
            seen = blob(field, i, j, field[i][j], [])
            if len(seen) > 1:
                replace(field, seen)
                show(field)
                rate = 10
                if len(seen) >= 5:
                    rate = 50
                if len(seen) >= 10:
                    rate = 100
                score += rate * len(seen)
                print("Score now", score)
                if score >= goal:
                    break
    print("You win")

h = int(input("Height of the board in rows: "))
w = int(input("Width of the board in columns: "))
goal = int(input("Score needed: "))
open_canvas(w*50, h*50)
field = build(h, w)
show(field)
run(field, goal)
close_canvas()
