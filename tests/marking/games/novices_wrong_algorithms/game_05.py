# Gumdrop Gatherer game
# Intro to Programming, section 2
# The board is a 2D list of numbers 1-4 and 0 means empty.

import random
from simplegraphics import *

NAMES = ["white", "red", "gold", "blue", "green"]
W = 36

def paint(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            set_color(NAMES[board[r][c]])
            draw_filled_circle(10 + c*W + W/2, 10 + r*W + W/2, 16)
    set_color("black")
    draw_string("Score: %d" % score, 60, len(board)*W + 35, 13)

# takes out the group and returns how many there were
def take_group(board, row, col):
    kind = board[row][col]
    spots = [row*10 + col]    # row 3 column 4 is spot 34
    i = 0
    while i < len(spots):
        r = spots[i] // 10
        c = spots[i] % 10
        for nr, nc in ((r-1, c), (r+1, c), (r, c-1), (r, c+1)):
            if nr >= 0 and nr < len(board) and nc >= 0 and nc < len(board[0]):
                if board[nr][nc] == kind and nr*10 + nc not in spots:
                    spots.append(nr*10 + nc)
        i += 1
    if len(spots) == 1:
        return 0
    for s in spots:
        board[s // 10][s % 10] = 0
    return len(spots)

def fall(board):
    moved = True
    while moved:
        moved = False
        for r in range(1, len(board)):
            for c in range(len(board[0])):
                if board[r][c] == 0 and board[r-1][c] != 0:
                    board[r][c] = board[r-1][c]
                    board[r-1][c] = 0
                    moved = True

def fill(board):
    for line in board:
        for c in range(len(line)):
            if line[c] == 0:
                line[c] = random.randint(1, 4)

def main():
    rows = int(input("Rows? "))
    cols = int(input("Columns? "))
    limit = int(input("Play to what score? "))
    board = []
    for r in range(rows):
        board.append([0] * cols)
    fill(board)
    open_canvas(cols*W + 20, rows*W + 55)
    score = 0
    paint(board, score)
    while score < limit:
        wait_for_click()
        c = int((get_last_click_x() - 10) // W)
        r = int((get_last_click_y() - 10) // W)
        if 0 <= r < rows and 0 <= c < cols:
            n = take_group(board, r, c)
            if n < 5:
                score += 10 * n
            elif n < 10:
                score += 50 * n
            else:
                score += 100 * n
            fall(board)
            fill(board)
            paint(board, score)
    print("Game over, thanks for playing")
    close_canvas()

main()
