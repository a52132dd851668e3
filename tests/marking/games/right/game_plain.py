# Name: Hannah Brooks
# COMP 141, Program 8
# Gumdrop Gatherer. Click groups of gumdrops until you have enough points.
import random

from simplegraphics import *


def make_board(rows, cols):
    board = []
    for r in range(rows):
        row = []
        for c in range(cols):
            row.append(random.randint(1, 4))
        board.append(row)
    return board

def draw_board(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] > 0:
                set_color(["", "red", "green", "blue", "orange"][board[r][c]])
                draw_filled_circle(c * 40 + 20, r * 40 + 20, 20)

def spread(board, r, c, color):
    if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
        return 0
    if board[r][c] != color:
        return 0
    board[r][c] = 0
    n = 1
    n += spread(board, r - 1, c, color)
    n += spread(board, r + 1, c, color)
    n += spread(board, r, c - 1, color)
    n += spread(board, r, c + 1, color)
    return n

def gravity(board):
    for times in range(len(board)):
        for r in range(len(board) - 1, 0, -1):
            for c in range(len(board[0])):
                if board[r][c] == 0:
                    board[r][c] = board[r - 1][c]
                    board[r - 1][c] = 0

def fill(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                board[r][c] = random.randint(1, 4)

def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols * 40, rows * 40)
    board = make_board(rows, cols)
    draw_board(board)
    score = 0
    while score < goal:
        wait_for_click()
        r = min(int(get_last_click_y() // 40), rows - 1)
        c = min(int(get_last_click_x() // 40), cols - 1)
        color = board[r][c]
        n = spread(board, r, c, color)
        if n == 1:
            board[r][c] = color
        else:
            if n >= 10:
                score += n * 100
            elif n >= 5:
                score += n * 50
            else:
                score += n * 10
            gravity(board)
            fill(board)
            draw_board(board)
            print("You got", n, "gumdrops. Your score is", score)
    print("You win!")
    close_canvas_after_click()

main()
