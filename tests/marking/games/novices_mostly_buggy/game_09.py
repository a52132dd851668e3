# Student 09 -- Gumdrop Gatherer
# I put a wall of 9s around the outside of the board so that I don't have to
# check the edges. The score isn't shown until you finish (more suspense).

import random

from simplegraphics import *

board = []
R = 0
C = 0
score = 0

def build():
    board.append([9] * (C + 2))
    for r in range(R):
        board.append([9] + [0] * C + [9])
    board.append([9] * (C + 2))

def refill():
    for r in range(1, R + 1):
        for c in range(1, C + 1):
            if board[r][c] == 0:
                board[r][c] = random.randint(1, 5)

def paint():
    clear_canvas()
    for r in range(1, R + 1):
        for c in range(1, C + 1):
            set_color(("red", "blue", "green", "orange", "brown")[board[r][c] - 1])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 18)
    set_color("black")
    set_line_thickness(3)
    draw_rect(38, 38, C * 40 + 4, R * 40 + 4)

def printboard():
    for line in board:
        print(line)

def turn(r, c):
    global score
    k = board[r][c]
    if k == 9:
        return
    if k not in (board[r-1][c], board[r+1][c], board[r][c-1], board[r][c+1]):
        return
    todo = [(r, c)]
    gone = 0
    while todo != []:
        r, c = todo.pop()
        if board[r][c] == k:
            board[r][c] = 0
            gone = gone + 1
            todo = todo + [(r-1, c), (r+1, c), (r, c-1), (r, c+1)]
    for c in range(1, C + 1):
        for r in range(R, 0, -1):
            rr = r
            while board[rr + 1][c] == 0:
                board[rr + 1][c] = board[rr][c]
                board[rr][c] = 0
                rr = rr + 1
    refill()
    paint()
    #printboard()
    if gone in [2, 3, 4]:
        score = score + gone * 10
    elif gone in [5, 6, 7, 8, 9]:
        score = score + gone * 50
    else:
        score = score + gone * 100

both = input("Type the rows and columns with a space between (like 8 10): ").split()
R = int(both[0])
C = int(both[1])
limit = int(input("Type the winning score: "))
open_canvas(C * 40 + 80, R * 40 + 80)
build()
refill()
paint()
while not score >= limit:
    wait_for_click()
    turn(int(get_last_click_y() // 40), int(get_last_click_x() // 40))
clear_canvas()
draw_string("Final score " + str(score), C * 20 + 40, R * 20 + 40, 16)
close_canvas_after_click()
