# Student 26
# Gumdrop Gatherer
# EXTRA: diagonal regions! Gumdrops that touch at the corners count as connected
# too, like the challenge on the handout. I added 2 more colors to make up for it.

import random

from simplegraphics import *

PALETTE = ["red", "orange", "yellow", "green", "blue", "purple"]

def touching(board, row, col):
    spots = []
    for r in [row - 1, row, row + 1]:
        for c in [col - 1, col, col + 1]:
            if r == row and c == col:
                pass
            elif r < 0 or c < 0:
                pass
            elif r >= len(board) or c >= len(board[0]):
                pass
            else:
                spots.append([r, c])
    return spots

def has_identical_neighbor(board, row, col):
    for s in touching(board, row, col):
        if board[s[0]][s[1]] == board[row][col]:
            return True
    return False

def gather(board, row, col):
    num = board[row][col]
    board[row][col] = 0
    gathered = 1
    for s in touching(board, row, col):
        if board[s[0]][s[1]] == num:
            gathered = gathered + gather(board, s[0], s[1])
    return gathered

def gravity(board):
    for c in range(len(board[0])):
        gap = 0
        for r in range(len(board) - 1, -1, -1):
            if board[r][c] == 0:
                gap = gap + 1
            elif gap > 0:
                board[r + gap][c] = board[r][c]
                board[r][c] = 0

def fill_and_draw(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                board[r][c] = random.randint(1, len(PALETTE))
            set_color(PALETTE[board[r][c] - 1])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 18)

def main():
    print("In my version diagonals count too!")
    rows = int(input("Rows (at least 3): "))
    cols = int(input("Columns (at least 3): "))
    target = int(input("Score to win (try 2000): "))
    board = []
    for r in range(rows):
        board += [[0] * cols]
    open_canvas(cols * 40, rows * 40)
    fill_and_draw(board)
    moves = []
    while sum(moves) < target:
        wait_for_click()
        row = int(get_last_click_y()) // 40
        col = int(get_last_click_x()) // 40
        if has_identical_neighbor(board, row, col):
            n = gather(board, row, col)
            if n >= 10:
                moves.append(n * 100)
            elif n >= 5:
                moves.append(n * 50)
            else:
                moves.append(n * 10)
            gravity(board)
            fill_and_draw(board)
            print(n, "gumdrops for", moves[-1], "points. Total:", sum(moves))
    print("You won in", len(moves), "moves")
    close_canvas_after_click()

main()
