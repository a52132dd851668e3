# Student 30
# Gumdrop Gatherer final version (v3)
# Description: click a group of 2 or more. 10 pts each, 50 each for 5+, 100 each for 10+

from simplegraphics import *
import random
import time

DEBUG = True

def make_empty_board(rows, cols):
    row = [0] * cols
    board = []
    for i in range(rows):
        board.append(row[:])    # need the [:] or all the rows are the same!!
    return board

def fill_board(board):
    n = 0
    for i in range(len(board) * len(board[0])):
        r, c = divmod(i, len(board[0]))
        if board[r][c] == 0:
            board[r][c] = random.randint(1, 4)
            n += 1
    if DEBUG: print("filled", n)

def has_identical_neighbor(board, row, col):
    found = 0
    try:
        if board[row + 1][col] == board[row][col]: found += 1
    except:
        pass
    try:
        if board[row][col + 1] == board[row][col]: found += 1
    except:
        pass
    if row != 0 and board[row - 1][col] == board[row][col]: found += 1
    if col != 0 and board[row][col - 1] == board[row][col]: found += 1
    return found != 0

def spread_old(board, num):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == num:
                board[r][c] = -1

def spread(board, num):
    todo = []
    for r in range(len(board)):
        for c in range(len(board[0])):
            column = [x[c] for x in board]
            if board[r][c] == num and -1 in board[r][max(0, c - 1):c + 2] + column[max(0, r - 1):r + 2]:
                todo.append((r, c))
    for r, c in todo:
        board[r][c] = -1
    return len(todo) > 0

def replace(board):
    n = 0
    for i in range(len(board) * len(board[0])):
        r, c = divmod(i, len(board[0]))
        if board[r][c] == -1:
            board[r][c] = 0
            n += 1
    return n

def gravity(board):
    for c in range(len(board[0])):
        s = ""
        for r in range(len(board)):
            s += str(board[r][c])
        s = s.replace("0", "").zfill(len(board))
        for r in range(len(board)):
            board[r][c] = int(s[r])

def calc_points(numreplaced):
    return numreplaced * [10, 50, 100][min(numreplaced // 5, 2)]

def draw_board(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            set_color({-1: "white", 0: "black", 1: "red", 2: "yellow", 3: "green", 4: "cyan"}[board[r][c]])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 18)

def draw_score(score, rows, cols):
    set_color("black")
    draw_filled_rect(0, rows * 40, cols * 40, 40)
    set_color("white")
    draw_string("Score: " + str(score), cols * 20, rows * 40 + 20, 16)

def main():
    input("Gumdrop Gatherer! Press ENTER to begin")
    rows = int(input("Rows: "))
    cols = int(input("Cols: "))
    goal = int(input("Goal: "))
    open_canvas(cols * 40, rows * 40 + 40)
    set_background_color("black")
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    score = 0
    draw_score(score, rows, cols)
    start = time.time()
    done = False
    while not done:
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        if DEBUG: print("click", get_last_click_x(), get_last_click_y(), "->", row, col)
        if row < rows and col < cols and has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            while spread(board, num):
                if DEBUG: print("...")
            draw_board(board)
            score += calc_points(replace(board))
            gravity(board)
            fill_board(board)
            draw_board(board)
            draw_score(score, rows, cols)
        done = score >= goal
    print("Finished in", round(time.time() - start), "seconds")
    wait_for_click()
    close_canvas()

main()
