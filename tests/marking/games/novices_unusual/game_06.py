# GUMDROP GATHERER
# Intro to Programming, Assignment 6
# Inputs: size and goal.  Output: a game window.

from simplegraphics import *
import random

def newDrop():
    return random.choice(["hot pink", "orange", "lime green", "sky blue"])

def tally(group):
    subtotal = 0
    number = 0
    for item in group:
        number = number + 1
        if number >= 10:
            subtotal = subtotal + 100
        elif number >= 5:
            subtotal = subtotal + 50
        else:
            subtotal = subtotal + 10
    return subtotal

def lookup(sheet, start):
    todo = [start]
    group = []
    while todo != []:
        cell = todo.pop()
        if cell not in group and sheet.get(cell) == sheet[start]:
            group.append(cell)
            x, y = cell
            todo += [(x+1, y), (x-1, y), (x, y+1), (x, y-1)]
    return group

def shiftCells(sheet, group, w, h):
    for x in range(w):
        keep = [sheet[x, y] for y in range(h) if (x, y) not in group]
        while len(keep) < h:
            keep.insert(0, newDrop())
        for y in range(h):
            sheet[x, y] = keep[y]

def report(sheet, total, h):
    clear_canvas()
    for (x, y) in sheet:
        set_color(sheet[x, y])
        draw_filled_circle(x*32 + 16, y*32 + 16, 14)
    set_color("navy")
    draw_string("Score: " + format(total, "d"), 55, h*32 + 15, 12)

w = int(input("Columns across: "))
h = int(input("Rows down: "))
goal = int(input("Points goal: "))
sheet = {}
for x in range(w):
    for y in range(h):
        sheet[x, y] = newDrop()
open_canvas(w*32, h*32 + 30)
total = 0
report(sheet, total, h)
while total < goal:
    wait_for_click()
    cell = (int(get_last_click_x()/32), int(get_last_click_y()/32))
    if cell in sheet:
        group = lookup(sheet, cell)
        if len(group) != 1:
            total = total + tally(group)
            shiftCells(sheet, group, w, h)
            report(sheet, total, h)
draw_string("GOAL MET", w*16, h*16, 24)
close_canvas_after_click()
