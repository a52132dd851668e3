# Gumdrop Gatherer - project 3
# Click groups of candy until you get to the goal.

import random
from simplegraphics import *

CELL = 48
FLAVORS = ("tomato", "gold", "sea green", "orchid")


def gather(board, row, col, color, group=[]):
    """Returns the gumdrops connected to row, col."""
    if row < 0 or row >= len(board) or col < 0 or col >= len(board[0]):
        return group
    if board[row][col] == color and (row, col) not in group:
        group.append((row, col))
        gather(board, row - 1, col, color, group)
        gather(board, row + 1, col, color, group)
        gather(board, row, col - 1, color, group)
        gather(board, row, col + 1, color, group)
    return group


def points_for(size):
    """Returns the points for a move."""
    if size >= 10:
        return 100
    if size >= 5:
        return 50
    return 10


def collapse(board, group):
    """Moves candy down and adds more."""
    for col in range(len(board[0])):
        read = len(board) - 1
        for write in range(len(board) - 1, -1, -1):
            while (read, col) in group:
                read -= 1
            if read >= 0:
                board[write][col] = board[read][col]
            else:
                board[write][col] = random.choice(FLAVORS)
            read -= 1


def draw(board):
    """Draws it."""
    clear_canvas()
    for row, line in enumerate(board):
        for col, color in enumerate(line):
            set_color(color)
            draw_filled_circle(col * CELL + 24, row * CELL + 24, 21)


def main():
    rows, cols = input("Rows and columns, separated by a space: ").split()
    rows, cols = int(rows), int(cols)
    goal = int(input("Goal score: "))
    board = [random.choices(FLAVORS, k=cols) for i in range(rows)]
    open_canvas(cols * CELL, rows * CELL)
    draw(board)
    score = 0
    while score < goal:
        wait_for_click()
        row = int(get_last_click_y() / CELL)
        col = int(get_last_click_x() / CELL)
        group = gather(board, row, col, board[row][col])
        if len(group) > 1:
            score += points_for(len(group))
            collapse(board, group)
            draw(board)
            print(f"Score: {score}")
    print("Well done!")
    close_canvas()


main()
