# Gumdrop Gatherer
# CS 101
# A matching game. Bigger groups are worth more!

from simplegraphics import *
import random, copy

candy = ["red", "orange", "purple", "green"]

def drawAll(b, score):
    clear_canvas()
    set_color("black")
    draw_string("SCORE " + str(score), 70, 15, 14)
    for r in range(len(b)):
        for c in range(len(b[r])):
            set_color(b[r][c])
            draw_filled_circle(c*46 + 23, r*46 + 53, 20)

def around(b, r, c):
    L = []
    if r != 0: L.append((r-1, c))
    if c != 0: L.append((r, c-1))
    if r != len(b)-1: L.append((r+1, c))
    if c != len(b[0])-1: L.append((r, c+1))
    return L

def erase(b, r, c):
    was = b[r][c]
    b[r][c] = None
    for (y, x) in around(b, r, c):
        if b[y][x] == was:
            erase(b, y, x)

def rain(b):
    for r in range(len(b)):
        for c in range(len(b[r])):
            if b[r][c] == None:
                for y in reversed(range(r)):
                    b[y+1][c] = b[y][c]
                b[0][c] = random.choice(candy)

def how_many(before, after):
    n = 0
    for r in range(len(before)):
        for c in range(len(before[r])):
            if before[r][c] != after[r][c]:
                n = n + 1
    if n >= 10:
        return n * 100
    elif n >= 5:
        return n * 50
    return n * 10

def main():
    rows = eval(input("How many rows of gumdrops? "))
    cols = eval(input("How many columns of gumdrops? "))
    end = eval(input("What score ends the game? "))
    b = [[random.choice(candy) for c in range(cols)] for r in range(rows)]
    open_canvas(cols*46, rows*46 + 30)
    score = 0
    drawAll(b, score)
    while score < end:
        wait_for_click()
        r = int((get_last_click_y() - 30) // 46)
        c = int(get_last_click_x() // 46)
        if 0 <= r < rows and c < cols:
            if b[r][c] in [b[y][x] for (y, x) in around(b, r, c)]:
                before = copy.deepcopy(b)
                erase(b, r, c)
                rain(b)
                score = score + how_many(before, b)
                drawAll(b, score)
    print("Thanks for playing")
    close_canvas()

main()
