# Student 13
# Gumdrop Gatherer with BOMBS (extra credit)
# Once in a while a black bomb falls in with the new gumdrops. Click it and it
# blows up the 3x3 square around it. Those count like normal gumdrops.

import random
import time

from simplegraphics import *

BOMB = 5

def fill_board(board, bombsOK):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                if bombsOK and random.randint(1, 30) == 1:
                    board[r][c] = BOMB
                else:
                    board[r][c] = random.randint(1, 4)

def on_board(board, r, c):
    return r > -1 and c > -1 and r < len(board) and c < len(board[0])

def has_identical_neighbor(board, row, col):
    for d in [(0,1), (1,0), (0,-1), (-1,0)]:
        if on_board(board, row+d[0], col+d[1]) and board[row+d[0]][col+d[1]] == board[row][col]:
            return True
    return False

def mark(board, r, c, num):
    if on_board(board, r, c) and board[r][c] == num:
        board[r][c] = -1
        for d in [(0,1), (1,0), (0,-1), (-1,0)]:
            mark(board, r+d[0], c+d[1], num)

def kaboom(board, row, col):
    print("KABOOM!!!")
    for r in range(row-1, row+2):
        for c in range(col-1, col+2):
            if on_board(board, r, c):
                board[r][c] = -1

def gravity(board):
    n = 0
    for c in range(len(board[0])):
        col = [row[c] for row in board if row[c] != -1]
        missing = len(board) - len(col)
        n += missing
        col = [0]*missing + col
        for r in range(len(board)):
            board[r][c] = col[r]
    return n

def draw_board(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            x = c*40 + 20
            y = r*40 + 50
            if board[r][c] == BOMB:
                set_color("black")
                draw_filled_circle(x, y, 14)
                draw_line(x, y, x+12, y-18)
            elif board[r][c] > 0:
                set_color(["red", "green", "blue", "orange"][board[r][c]-1])
                draw_filled_circle(x, y, 18)
    set_color("black")
    draw_string("Score: " + str(score), 60, 15, 12)

def ask(q):
    a = input(q)
    while not a.isdigit():
        a = input("That's not a number. " + q)
    return int(a)

def main():
    rows = ask("How many rows? ")
    cols = ask("How many columns? ")
    goal = ask("How many points to win? ")
    board = [[0]*cols for r in range(rows)]
    fill_board(board, False)
    open_canvas(cols*40, rows*40 + 30)
    score = 0
    draw_board(board, score)
    while score < goal:
        wait_for_click()
        r = int((get_last_click_y() - 30) // 40)
        c = int(get_last_click_x() // 40)
        if not on_board(board, r, c):
            continue
        if board[r][c] == BOMB:
            kaboom(board, r, c)
        elif has_identical_neighbor(board, r, c):
            mark(board, r, c, board[r][c])
        else:
            continue
        draw_board(board, score)
        time.sleep(0.15)
        n = gravity(board)
        score += n * (100 if n >= 10 else 50 if n >= 5 else 10)
        fill_board(board, True)
        draw_board(board, score)
    draw_string("You win!", cols*20, rows*20 + 30, 26)
    time.sleep(2)
    close_canvas()

main()
