"""
Name: Student 03
Assignment: Gumdrop Gatherer
Description: A matching game. The score is displayed underneath the board.
"""
import random

from simplegraphics import *

SIZE = 40
COLORS = {1: "red", 2: "gold", 3: "forest green", 4: "royal blue"}


def new_board(rows, cols):
    """Returns a random board."""
    return [[random.randint(1, 4) for c in range(cols)] for r in range(rows)]


def flood(board, r, c, color, found):
    """Recursion (my tutor showed me this)."""
    if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
        return
    if board[r][c] != color or (r, c) in found:
        return
    found.append((r, c))
    flood(board, r + 1, c, color, found)
    flood(board, r - 1, c, color, found)
    flood(board, r, c + 1, color, found)
    flood(board, r, c - 1, color, found)


def calc_points(numreplaced):
    """Bigger groups are worth more."""
    each = 10
    if numreplaced > 5:
        each = 50
    if numreplaced > 10:
        each = 100
    return each * numreplaced


def draw_board(board, score, target):
    """Draws everything."""
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[r])):
            set_color(COLORS[board[r][c]])
            draw_filled_circle(c * SIZE + SIZE / 2, r * SIZE + SIZE / 2, SIZE / 2 - 2)
    set_color("black")
    draw_string("Score: " + str(score) + " / " + str(target), len(board[0]) * SIZE / 2, len(board) * SIZE + 20, 12)


def main():
    print("Welcome to Gumdrop Gatherer.")
    rows = int(input("Please enter the number of rows: "))
    cols = int(input("Please enter the number of columns: "))
    target = int(input("Please enter the target score: "))
    board = new_board(rows, cols)
    open_canvas(cols * SIZE, rows * SIZE + 40)
    score = 0
    draw_board(board, score, target)
    while score < target:
        wait_for_click()
        r = int(get_last_click_y()) // SIZE
        c = int(get_last_click_x()) // SIZE
        if r >= rows or c >= cols:
            continue
        found = []
        flood(board, r, c, board[r][c], found)
        if len(found) > 1:
            found.sort()
            for (fr, fc) in found:
                for k in range(fr, 0, -1):
                    board[k][fc] = board[k - 1][fc]
                board[0][fc] = random.randint(1, 4)
            score += calc_points(len(found))
            draw_board(board, score, target)
    draw_string("YOU WIN", cols * SIZE / 2, rows * SIZE / 2, 24)
    close_canvas_after_click()


if __name__ == "__main__":
    main()
