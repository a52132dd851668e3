# Student 16
# Gumdrop Gatherer
# the score counts DOWN how many points you still need

from simplegraphics import *
import random
import math
import sys

board = []
left = 0

def ask():
    global rows, cols, left
    print("How many rows?")
    rows = int(input())
    print("How many columns?")
    cols = int(input())
    print("What score are we playing to?")
    left = int(input())

def redraw():
    clear_canvas()
    set_color("gray")
    for r in range(rows + 1):
        draw_line(0, r * 40, cols * 40, r * 40)
    for c in range(cols + 1):
        draw_line(c * 40, 0, c * 40, rows * 40)
    for r in range(rows):
        for c in range(cols):
            set_color(board[r][c])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 15)

def randomcolor():
    n = random.randint(1, 100)
    if n <= 25:
        return "red"
    elif n <= 50:
        return "blue"
    elif n <= 75:
        return "green"
    else:
        return "brown"

def whichone(x, y):
    # distance formula
    for r in range(rows):
        for c in range(cols):
            if math.sqrt((x - (c * 40 + 20)) ** 2 + (y - (r * 40 + 20)) ** 2) <= 20:
                return r, c
    return -1, -1

def play():
    global left
    wait_for_click()
    r, c = whichone(get_last_click_x(), get_last_click_y())
    if r == -1:
        print("you missed")
        return
    bag = [[r, c]]
    for repeat in range(rows * cols):
        for r2 in range(rows):
            for c2 in range(cols):
                if board[r2][c2] == board[r][c] and [r2, c2] not in bag:
                    if [r2+1, c2] in bag or [r2-1, c2] in bag or [r2, c2+1] in bag or [r2, c2-1] in bag:
                        bag.append([r2, c2])
    if len(bag) < 2:
        print("that one is all alone")
        return
    for c2 in range(cols):
        new = [randomcolor() for r2 in range(rows) if [r2, c2] in bag]
        old = [board[r2][c2] for r2 in range(rows) if [r2, c2] not in bag]
        for r2 in range(rows):
            board[r2][c2] = (new + old)[r2]
    if len(bag) >= 10:
        left -= len(bag) * 100
    elif len(bag) >= 5:
        left -= len(bag) * 50
    else:
        left -= len(bag) * 10
    redraw()
    if left <= 0:
        print("Done! Thanks for playing")
        close_canvas()
        sys.exit()
    print("You still need", left, "points")

ask()
for r in range(rows):
    board.append([])
    for c in range(cols):
        board[r].append(randomcolor())
open_canvas(cols * 40, rows * 40)
redraw()
while 1 == 1:
    play()
