# Student 19
# CS1 gumdrop project
# lets you play gumdrop gatherer to whatever score

from simplegraphics import *
import random

def make_empty_board(rows, cols):
    board = []
    for n in range(int(rows)):
        board.append([0] * int(cols))
    return board

def fill_board(board):
    for line in board:
        for n in range(len(line)):
            if line[n] == 0:
                line[n] = random.randrange(4) + 1

def has_identical_neighbor(board, row, col):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if abs(r - row) + abs(c - col) == 1 and board[r][c] == board[row][col]:
                return True
    return False

def spread(board, row, col):
    num = board[row][col]
    board[row][col] = -1
    for r in range(len(board)):
        for c in range(len(board[0])):
            if abs(r - row) + abs(c - col) == 1 and board[r][c] == num:
                spread(board, r, c)

def replace(board):
    x = 0
    for line in board:
        for n in range(len(line)):
            if line[n] == -1:
                line[n] = 0
                x += 1
    return x

def gravity(board):
    for r in range(1, len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0 and board[r-1][c] != 0:
                board[r][c] = board[r-1][c]
                board[r-1][c] = 0
                gravity(board)

def calc_points(numreplaced):
    if 10 <= numreplaced:
        return 100 * numreplaced
    if 5 <= numreplaced:
        return 50 * numreplaced
    return 10 * numreplaced

def draw_board(board):
    clear_canvas()
    c_list = ["white", "blue", "red", "gold", "gray"]
    for r in range(len(board)):
        for c in range(len(board[0])):
            set_color(c_list[board[r][c]])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 17)

def main():
    rows = input("Rows? ")
    cols = input("Cols? ")
    high_score = input("Score to win? ")
    print("First to " + high_score + " wins, good luck")
    open_canvas(int(cols) * 40, int(rows) * 40)
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    score = 0
    playing = True
    while playing:
        wait_for_click()
        col = int(get_last_click_x() / 40)
        row = int(get_last_click_y() / 40)
        if has_identical_neighbor(board, row, col):
            spread(board, row, col)
            score += calc_points(replace(board))
            gravity(board)
            fill_board(board)
            draw_board(board)
            print("Score = " + str(score))
        if score == high_score:
            playing = False
    print("Nice job")
    close_canvas()

main()
