# The assignment's own recipe: seven functions, clear and redraw, the score in the console.
import random
import time

from simplegraphics import *

COLORS = ["red", "green", "blue", "orange"]


def fill_board(board):
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == 0:
                board[row][col] = random.randint(1, 4)


def draw_board(board):
    clear_canvas()
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] != 0:
                set_color("white" if board[row][col] == -1 else COLORS[board[row][col] - 1])
                draw_filled_circle(col * 40 + 20, row * 40 + 20, 20)


def has_neighbor(board, row, col, num):
    if row > 0 and board[row - 1][col] == num:
        return True
    if row < len(board) - 1 and board[row + 1][col] == num:
        return True
    if col > 0 and board[row][col - 1] == num:
        return True
    return col < len(board[0]) - 1 and board[row][col + 1] == num


def spread(board, num):
    count = 0
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == num and has_neighbor(board, r, c, -1):
                board[r][c] = -1
                count += 1
    return count


def replace(board):
    count = 0
    for line in board:
        for col in range(len(line)):
            if line[col] == -1:
                line[col] = 0
                count += 1
    return count


def gravity(board):
    moved = 0
    for row in range(len(board) - 1, 0, -1):
        for col in range(0, len(board[0])):
            if board[row][col] == 0 and board[row - 1][col] != 0:
                board[row][col] = board[row - 1][col]
                board[row - 1][col] = 0
                moved += 1
    return moved


def calc_points(count):
    if count >= 10:
        return count * 100
    if count >= 5:
        return count * 50
    return count * 10


def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    target = int(input("What score do you want to play to? "))
    open_canvas(cols * 40, rows * 40)
    board = [[0] * cols for _ in range(rows)]
    fill_board(board)
    draw_board(board)
    score = 0
    while score < target:
        wait_for_click()
        row = int(get_last_click_y()) // 40
        col = int(get_last_click_x()) // 40
        num = board[row][col]
        if has_neighbor(board, row, col, num):
            board[row][col] = -1
            while spread(board, num) > 0:
                pass
            draw_board(board)
            time.sleep(0.1)
            removed = replace(board)
            while gravity(board) > 0:
                draw_board(board)
            fill_board(board)  # the gaps
            draw_board(board)
            score += calc_points(removed)
            print("Your score is", score)
    print("You win!")
    close_canvas_after_click()


main()
