########################################
# Emily Novak
# Project 8: Gumdrops
# Pledge: this is my own work.
# The board is scaled to fit a 600 x 600 window. You can play again.
########################################
import random

from simplegraphics import *


def get_number(question, low, high):
    while True:
        try:
            n = int(input(question + " (" + str(low) + "-" + str(high) + "): "))
            if low <= n <= high:
                return n
            print("Out of range.")
        except ValueError:
            print("Please type a whole number.")

def random_color():
    colors = ["hot pink", "turquoise", "orange", "slate blue"]
    random.shuffle(colors)
    return colors[0]

def display(board, size):
    clear_canvas()
    for row in range(len(board)):
        for col in range(len(board[row])):
            x, y = (col + 0.5) * size, (row + 0.5) * size
            if board[row][col] != "":
                set_color(board[row][col])
                draw_filled_circle(x, y, size * 0.45)
                set_color("black")
                draw_circle(x, y, size * 0.45)

def collect(board, row, col, color, found):
    if row in range(len(board)) and col in range(len(board[0])):
        if board[row][col] == color and (row, col) not in found:
            found.append((row, col))
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                collect(board, row + dr, col + dc, color, found)

def fall(board):
    for col in range(len(board[0])):
        for row in reversed(range(len(board))):
            above = row
            while above >= 0 and board[above][col] == "":
                above -= 1
            if 0 <= above < row:
                board[row][col] = board[above][col]
                board[above][col] = ""

def top_up(board):
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == "":
                board[row][col] = random_color()

def play(rows, cols, target):
    size = 600 / max(rows, cols)
    board = [[random_color() for col in range(cols)] for row in range(rows)]
    score = 0
    display(board, size)
    while score < target:
        wait_for_click()
        row, col = int(get_last_click_y() / size), int(get_last_click_x() / size)
        found = []
        if row < rows and col < cols:
            collect(board, row, col, board[row][col], found)
        if len(found) > 1:
            for r, c in found:
                board[r][c] = ""
            fall(board)
            top_up(board)
            display(board, size)
            rate = 10 if len(found) < 5 else 50 if len(found) < 10 else 100
            score += rate * len(found)
            print(len(found), "x", rate, "=", rate * len(found))
            print("Total:", score)
    print("Congratulations, you reached", target, "points!")

def main():
    if input("Do you want to see the instructions? (y/n) ").lower().startswith("y"):
        print("Click 2 or more touching gumdrops of one color. Big groups score more.")
    rows = get_number("Rows", 2, 30)
    cols = get_number("Columns", 2, 30)
    target = get_number("Points needed to win", 1, 1000000)
    open_canvas(600, 600)
    play(rows, cols, target)
    while input("Play again? (y/n) ").lower().startswith("y"):
        play(rows, cols, target)
    close_canvas()

main()
