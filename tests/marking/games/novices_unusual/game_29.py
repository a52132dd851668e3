# Gumdrop Gatherer
# CS 1 - game project
# there is a bonus for big groups

from simplegraphics import *
import random

bonus = 0
regular = 0
picks = ["red", "yellow", "blue", "green", "purple"]

def award(amount):
    global regular
    if amount < 5:
        regular = regular + amount * 10
    elif amount < 10:
        bonus = bonus + amount * 50
    else:
        bonus = bonus + amount * 100

def check(r, c, color):
    if r >= 0 and r < rows and c >= 0 and c < columns:
        if marked[r][c] == False and gumdrops[r][c] == color:
            marked[r][c] = True
            check(r + 1, c, color)
            check(r - 1, c, color)
            check(r, c + 1, color)
            check(r, c - 1, color)

def clearMarked():
    for r in range(rows):
        for c in range(columns):
            if marked[r][c]:
                up = r
                while up != 0:
                    gumdrops[up][c] = gumdrops[up - 1][c]
                    up = up - 1
                gumdrops[0][c] = random.choice(picks)

def drawGumdrops():
    set_color("white")
    draw_filled_rect(0, 0, columns * 40, rows * 40 + 30)
    for r in range(rows):
        for c in range(columns):
            set_color(gumdrops[r][c])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 20)
    set_color("black")
    draw_string("Score: " + str(regular + bonus), 50, rows * 40 + 15, 12)

rows = int(input("How many rows?: "))
columns = int(input("How many columns?: "))
playTo = int(input("What do you want to play to (points)?: "))
gumdrops = [[random.choice(picks) for c in range(columns)] for r in range(rows)]
open_canvas(columns * 40, rows * 40 + 30)
drawGumdrops()
while regular + bonus < playTo:
    wait_for_click()
    r = int(get_last_click_y() // 40)
    c = int(get_last_click_x() // 40)
    if r < rows and c < columns:
        marked = [[False] * columns for i in range(rows)]
        check(r, c, gumdrops[r][c])
        amount = sum([sum(line) for line in marked])
        if amount >= 2:
            clearMarked()
            award(amount)
            drawGumdrops()
print("YOU WIN")
close_canvas_after_click()
