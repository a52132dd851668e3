# Student 21
# Gumdrop Gatherer w/ BOMBS (extra credit)
# Once in a while a new gumdrop is a bomb (black with a B). Click it and it
# blows up its whole row, 10 pts for each thing in the row.

from simplegraphics import *
import random

BOMB = 5

def make_empty_board(rows, cols):
    b = []
    for _ in range(rows):
        b.append(list([0] * cols))
    return b

def fill_board(b, bombs_ok):
    for r in range(len(b)):
        for c in range(len(b[r])):
            if b[r][c] == 0:
                if bombs_ok and random.randint(1, 25) == 7:
                    b[r][c] = BOMB
                else:
                    b[r][c] = random.randint(1, 4)

def at(b, r, c):
    if r == -1 or c == -1 or r == len(b) or c == len(b[0]):
        return "edge"
    return b[r][c]

def has_identical_neighbor(b, r, c):
    return at(b,r,c) == at(b,r-1,c) or at(b,r,c) == at(b,r+1,c) or at(b,r,c) == at(b,r,c-1) or at(b,r,c) == at(b,r,c+1)

def spread(b, num):
    did = False
    for r in range(len(b)):
        for c in range(len(b[r])):
            if b[r][c] == num and -1 in (at(b,r-1,c), at(b,r+1,c), at(b,r,c-1), at(b,r,c+1)):
                b[r][c] = -1
                did = True
    return did

def replace(b):
    k = 0
    for r in range(len(b)):
        k += b[r].count(-1)
        b[r] = [0 if v == -1 else v for v in b[r]]
    return k

def gravity(b):
    for c in range(len(b[0])):
        column = [row[c] for row in b if row[c] != 0]
        column = [0] * (len(b) - len(column)) + column
        for r in range(len(b)):
            b[r][c] = column[r]

def calc_points(k):
    if k >= 10: p = 100
    elif k >= 5: p = 50
    else: p = 10
    return p * k

def draw_board(b):
    clear_canvas()
    for r in range(len(b)):
        for c in range(len(b[r])):
            set_color(["white", "red", "lime green", "blue", "gold", "black"][b[r][c]])
            draw_filled_circle(c*40+20, r*40+20, 18)
            if b[r][c] == BOMB:
                set_color("white")
                draw_string("B", c*40+20, r*40+20, 14)

def main():
    rows = int(input("rows? "))
    cols = int(input("cols? "))
    goal = int(input("goal score? "))
    open_canvas(cols*40, rows*40)
    b = make_empty_board(rows, cols)
    fill_board(b, False)
    draw_board(b)
    score = 0
    while score < goal:
        wait_for_click()
        r = int(get_last_click_y())//40
        c = int(get_last_click_x())//40
        if b[r][c] == BOMB:
            print("KABOOM")
            b[r] = [0] * cols
            score += 10 * cols
        elif has_identical_neighbor(b, r, c):
            num = b[r][c]
            b[r][c] = -1
            while spread(b, num):
                continue
            score += calc_points(replace(b))
        else:
            continue
        gravity(b)
        fill_board(b, True)
        draw_board(b)
        print("Score:", score, "out of", goal)
    print("gg")
    close_canvas_after_click()

main()
