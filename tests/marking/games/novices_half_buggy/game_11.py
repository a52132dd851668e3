# Student 11
# Gumdrop Gatherer
# Program 7

from simplegraphics import *
import random

def make_empty_board(rows, cols):
    board = []
    for r in range(rows):
        row = [0] * cols
        board.append(row)
    return board

def fill_board(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            board[r][c] = random.randint(1,4)

def draw_board(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            x = c * 40 + 20
            y = r * 40 + 20
            if board[r][c] == 1:
                set_color("red")
                draw_filled_circle(x, y, 20)
            elif board[r][c] == 2:
                set_color("blue")
                draw_filled_circle(x, y, 20)
            elif board[r][c] == 3:
                set_color("green")
                draw_filled_circle(x, y, 20)
            elif board[r][c] == 4:
                set_color("orange")
                draw_filled_circle(x, y, 20)

def has_identical_neighbor(board, row, col):
    n = board[row][col]
    if row > 0 and board[row-1][col] == n:
        print("up")
        return True
    if row < len(board)-1 and board[row+1][col] == n:
        print("down")
        return True
    if col > 0 and board[row][col-1] == n:
        print("left")
        return True
    if col < len(board[0])-1 and board[row][col+1] == n:
        print("right")
        return True
    print("none")
    return False

def spread(board, num):
    for x in range(100):
        for r in range(len(board)):
            for c in range(len(board[0])):
                if board[r][c] == -1:
                    if r > 0 and board[r-1][c] == num:
                        board[r-1][c] = -1
                    if r < len(board)-1 and board[r+1][c] == num:
                        board[r+1][c] = -1
                    if c > 0 and board[r][c-1] == num:
                        board[r][c-1] = -1
                    if c < len(board[0])-1 and board[r][c+1] == num:
                        board[r][c+1] = -1

def replace(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == -1:
                board[r][c] = 0

def gravity(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            pass
##            if board[r][c] == 0:
##                board[r][c] = board[r+1]

def main():
    rows = int(input("Number of rows: "))
    cols = int(input("Number of columns: "))
    play_to = int(input("Score to play to: "))
    open_canvas(cols * 40, rows * 40)
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    while True:
        wait_for_click()
        row = int(get_last_click_y() / 40)
        col = int(get_last_click_x() / 40)
        if has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            spread(board, num)
            replace(board)
            gravity(board)
            print(board)
            draw_board(board)

main()
