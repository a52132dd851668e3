# Gumdrop Gatherer
# Assignment 9
# Plan: 1. make board 2. get move 3. remove 4. score

from simplegraphics import *
import random

TYPES = ["red", "green", "blue", "orange"]

def make_board(r, c):
    return [[random.choice(TYPES) for j in range(c)] for i in range(r)]

def draw_board(bd):
    clear_canvas()
    for i in range(len(bd)):
        for j in range(len(bd[i])):
            set_color(bd[i][j])
            draw_filled_circle(40*j + 20, 40*i + 20, 18)

def get_move(bd):
    wait_for_click()
    i = get_last_click_y() // 40
    j = get_last_click_x() // 40
    color = bd[i][j]
    area = [(i, j)]
    for (a, b) in area:
        for (y, x) in [(a-1, b), (a+1, b), (a, b-1), (a, b+1)]:
            if -1 < y < len(bd) and -1 < x < len(bd[0]):
                if bd[y][x] == color and (y, x) not in area:
                    area.append((y, x))
    return area

def remove(bd, area):
    for j in range(len(bd[0])):
        left = [bd[i][j] for i in range(len(bd)) if (i, j) not in area]
        for i in range(len(bd) - 1, -1, -1):
            if left:
                bd[i][j] = left.pop()
            else:
                bd[i][j] = random.choice(TYPES)

def get_points(n):
    if n in [2, 3, 4]:
        return 10*n
    elif n in [5, 6, 7, 8, 9]:
        return 50*n
    else:
        return 100*n

def keep_going(score, goal):
    if score == goal:
        return False
    else:
        return True

def main():
    r = int(input("Rows:"))
    c = int(input("Columns:"))
    goal = int(input("Final score:"))
    bd = make_board(r, c)
    open_canvas(40*c, 40*r)
    draw_board(bd)
    score = 0
    while keep_going(score, goal):
        area = get_move(bd)
        if len(area) > 1:
            remove(bd, area)
            score = score + get_points(len(area))
            draw_board(bd)
            print("Score:", score)
    print("Game Over")
    close_canvas()

main()
