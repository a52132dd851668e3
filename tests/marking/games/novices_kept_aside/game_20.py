"""Gumdrop Gatherer
CS 120 programming assignment 5
Gather gumdrops of one color to score."""

from simplegraphics import *
import random

ROWS = 8
COLS = 10
SIZE = 38
FLAVORS = ["red", "lime green", "orange", "dodger blue"]

def new_board():
    board = []
    for r in range(ROWS):
        board.append([random.choice(FLAVORS) for c in range(COLS)])
    return board

def draw_board(board):
    clear_canvas()
    for r in range(ROWS):
        for c in range(COLS):
            if board[r][c] != "":
                set_color(board[r][c])
                draw_filled_circle(c*SIZE + 19, r*SIZE + 19, 17)

def flood(board, r, c, flavor):
    if not (0 <= r < ROWS and 0 <= c < COLS) or board[r][c] != flavor:
        return 0
    board[r][c] = ""
    n = 1
    n += flood(board, r, c+1, flavor)
    n += flood(board, r, c-1, flavor)
    n += flood(board, r+1, c, flavor)
    n += flood(board, r-1, c, flavor)
    return n

def let_fall(board):
    for c in range(COLS):
        for r in range(ROWS-2, -1, -1):
            y = r
            while y+1 < ROWS and board[y+1][c] == "":
                board[y+1][c] = board[y][c]
                board[y][c] = ""
                y += 1

def more_gumdrops(board):
    for row in board:
        for spot in row:
            if spot == "":
                spot = random.choice(FLAVORS)

def points(n):
    if n >= 10:
        return n*100
    elif n >= 5:
        return n*50
    return n*10

def main():
    target = int(input("What score do you want to get to? "))
    open_canvas(COLS*SIZE, ROWS*SIZE)
    board = new_board()
    draw_board(board)
    total = 0
    while total < target:
        wait_for_click()
        r = int(get_last_click_y()) // SIZE
        c = int(get_last_click_x()) // SIZE
        if r >= ROWS or c >= COLS or board[r][c] == "":
            continue
        flavor = board[r][c]
        n = flood(board, r, c, flavor)
        if n == 1:
            board[r][c] = flavor # needs at least two
        else:
            total += points(n)
            print("Total:", total)
            let_fall(board)
            more_gumdrops(board)
            draw_board(board)
    print("Target reached!")
    close_canvas_after_click()

main()
