# Program 7: Gumdrop Gatherer
# Click on groups of gumdrops with the same color to get points. The game is over when you
# get to the score you picked. I followed the steps in the handout.

import random
import time

from simplegraphics import *


def make_board(rows, cols):
    board = []
    for r in range(rows):
        board.append([0] * cols)
    return board


def fill_board(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                board[r][c] = random.randint(1, 4)


def print_board(board):
    for row in board:
        print(row)
    print()


def draw_board(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 1:
                set_color("red")
            elif board[r][c] == 2:
                set_color("green")
            elif board[r][c] == 3:
                set_color("blue")
            elif board[r][c] == 4:
                set_color("yellow")
            elif board[r][c] == -1:
                set_color("white")
            else:
                set_color("black")
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 20)


def touches(board, row, col, value):
    if row > 0 and board[row - 1][col] == value:
        return True
    if row < len(board) - 1 and board[row + 1][col] == value:
        return True
    if col > 0 and board[row][col - 1] == value:
        return True
    if col < len(board[0]) - 1 and board[row][col + 1] == value:
        return True
    return False


def spread(board, num):
    count = 0
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == num and touches(board, r, c, -1):
                board[r][c] = -1
                count += 1
    return count


def replace(board):
    count = 0
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == -1:
                board[r][c] = 0
                count += 1
    return count


def gravity(board):
    moved = 0
    for r in range(len(board) - 1):
        for c in range(len(board[0])):
            if board[r][c] != 0 and board[r + 1][c] == 0:
                board[r + 1][c] = board[r][c]
                board[r][c] = 0
                moved += 1
    return moved


def calc_points(numreplaced):
    if numreplaced >= 10:
        return numreplaced * 100
    elif numreplaced >= 5:
        return numreplaced * 50
    else:
        return numreplaced * 10


def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols * 40, rows * 40)
    set_background_color("black")
    board = make_board(rows, cols)
    fill_board(board)
    print_board(board)
    draw_board(board)
    score = 0
    while score < goal:
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        print("You clicked row", row, "column", col)
        num = board[row][col]
        if touches(board, row, col, num):
            board[row][col] = -1
            while spread(board, num) > 0:
                pass
            draw_board(board)
            time.sleep(0.1)
            gone = replace(board)
            draw_board(board)
            while gravity(board) > 0:
                draw_board(board)
            fill_board(board)
            draw_board(board)
            score = score + calc_points(gone)
            print("Your score is", score)
    print("You win! Click to close the window.")
    close_canvas_after_click()


main()
