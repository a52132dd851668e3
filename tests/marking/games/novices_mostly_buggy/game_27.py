# Student 27
# 11/18
# gumdrop game for python class

import math
import random

from simplegraphics import *


def board_maker(r, c):
    b = []
    i = 0
    while i < r:
        b.append([])
        j = 0
        while j < c:
            b[i].append(random.randint(1, 4))
            j = j + 1
        i = i + 1
    return b

def spreader(b, i, j, num):
    hits = 0
    if i > 0:
        if b[i-1][j] == num:
            b[i-1][j] = -1
            hits = hits + 1 + spreader(b, i-1, j, num)
    if i < len(b) - 1:
        if b[i+1][j] == num:
            b[i+1][j] = -1
            hits = hits + 1 + spreader(b, i+1, j, num)
    if j > 0:
        if b[i][j-1] == num:
            b[i][j-1] = -1
            hits = hits + 1 + spreader(b, i, j-1, num)
    if j < len(b[0]) - 1:
        if b[i][j+1] == num:
            b[i][j+1] = -1
            hits = hits + 1 + spreader(b, i, j+1, num)
    return hits

def dropper(b):
    j = 0
    while j < len(b[0]):
        i = len(b) - 1
        while i >= 0:
            if b[i][j] == -1:
                k = i
                while k > 0:
                    b[k][j] = b[k-1][j]
                    k = k - 1
                b[0][j] = random.randint(1, 4)
            else:
                i = i - 1
        j = j + 1

def scorer(hits):
    if hits < 5:
        return hits * 10
    if hits < 10:
        return hits * 50
    return hits * 100

def drawer(b):
    clear_canvas()
    for i in range(len(b)):
        for j in range(len(b[0])):
            set_color(("turquoise", "salmon", "khaki", "plum")[b[i][j] % 4])
            draw_filled_circle(j*40 + 20, i*40 + 20, 20)

def main():
    r = int(input("rows?"))
    c = int(input("columns?"))
    w = int(input("winning score?"))
    b = board_maker(r, c)
    open_canvas(c*40, r*40)
    set_background_color("black")
    drawer(b)
    score = 0
    while score < w:
        wait_for_click()
        i = math.floor(get_last_click_y() / 40)
        j = math.floor(get_last_click_x() / 40)
        num = b[i][j]
        b[i][j] = -1
        hits = spreader(b, i, j, num)
        if hits == 0:
            b[i][j] = num
            print("no match there")
        else:
            score = score + scorer(hits)
            dropper(b)
            drawer(b)
            print("your score is", score)
    print("the end")
    close_canvas()

main()
