# Gumdrop Gatherer
# CS 1 final project
# Click on gumdrops that touch to collect them and get points.

from simplegraphics import *
import random

SIZE = 40
COLORS = ["red", "green", "blue", "yellow"]

def make_board(rows, cols):
    board = []
    for r in range(rows):
        row = []
        for c in range(cols):
            row.append(random.choice(COLORS))
        board.append(row)
    return board

def draw_board(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            set_color(board[r][c])
            draw_filled_circle(c * SIZE + 20, r * SIZE + 20, 18)
    set_color("black")
    draw_string("Score: " + str(score), 60, len(board) * SIZE + 20, 14)

def find_matches(board, row, col):
    color = board[row][col]
    matches = [[row, col]]
    # up, down, left, right
    for step in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
        r = row + step[0]
        c = col + step[1]
        while 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == color:
            matches.append([r, c])
            r = r + step[0]
            c = c + step[1]
    return matches

def gravity(board):
    for c in range(len(board[0])):
        for times in range(len(board)):
            for r in range(len(board) - 1):
                if board[r + 1][c] == "":
                    board[r + 1][c] = board[r][c]
                    board[r][c] = ""

def refill(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == "":
                board[r][c] = random.choice(COLORS)

def get_points(n):
    if n >= 10:
        return n * 100
    elif n >= 5:
        return n * 50
    return n * 10

def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols * SIZE, rows * SIZE + 40)
    board = make_board(rows, cols)
    score = 0
    draw_board(board, score)
    while score < goal:
        wait_for_click()
        row = int(get_last_click_y() // SIZE)
        col = int(get_last_click_x() // SIZE)
        if row < rows and col < cols:
            matches = find_matches(board, row, col)
            if len(matches) > 1:
                for m in matches:
                    board[m[0]][m[1]] = ""
                score += get_points(len(matches))
                gravity(board)
                refill(board)
                draw_board(board, score)
    draw_string("YOU WIN!", cols * SIZE / 2, rows * SIZE / 2, 24)
    close_canvas_after_click()

main()
