# Gumdrop Gatherer, with the seven functions as the assignment describes them.
import random
import time

from simplegraphics import *

COLORS = ["red", "green", "blue", "orange"]


#: R3
def make_empty_board(rows, cols):
    board = []
    for row in range(rows):
        board.append([0] * cols)
    return board


#: R6
def fill_board(board):
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == 0:
                board[row][col] = random.randint(1, 4)


#: R3
def draw_board(board):
    clear_canvas()
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] > 0:
                set_color(COLORS[board[row][col] - 1])
                draw_filled_circle(col * 40 + 20, row * 40 + 20, 20)


#: R4
def has_identical_neighbor(board, row, col):
    color = board[row][col]
    if row > 0 and board[row - 1][col] == color:
        return True
    if row < len(board) - 1 and board[row + 1][col] == color:
        return True
    if col > 0 and board[row][col - 1] == color:
        return True
    if col < len(board[0]) - 1 and board[row][col + 1] == color:
        return True
    return False


def spread(board, num):
    count = 0
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == num:
                above = row > 0 and board[row - 1][col] == -1
                below = row < len(board) - 1 and board[row + 1][col] == -1
                left = col > 0 and board[row][col - 1] == -1
                right = col < len(board[0]) - 1 and board[row][col + 1] == -1
                if above or below or left or right:
                    board[row][col] = -1
                    count += 1
    return count


def replace(board):
    count = 0
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == -1:
                board[row][col] = 0
                count += 1
    return count


#: R5
def gravity(board):
    moved = 0
    for row in range(len(board) - 1, 0, -1):
        for col in range(len(board[0])):
            if board[row][col] == 0 and board[row - 1][col] != 0:
                board[row][col] = board[row - 1][col]
                board[row - 1][col] = 0
                moved += 1
    return moved


#: R7
def calc_points(numreplaced):
    if numreplaced >= 10:
        return numreplaced * 100
    if numreplaced >= 5:
        return numreplaced * 50
    return numreplaced * 10


def main():
    #: R3
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    #: R8
    target = int(input("What score do you want to play to? "))
    #: R3
    open_canvas(cols * 40, rows * 40)
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    #: R7
    score = 0
    #: R8
    while score < target:
        #: R4
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        if has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            while spread(board, num) > 0:
                pass
            draw_board(board)
            time.sleep(0.1)
            removed = replace(board)
            #: R5
            while gravity(board) > 0:
                pass
            #: R6
            fill_board(board)
            draw_board(board)
            #: R7
            score += calc_points(removed)
            print("Your score is", score)
    #: R8
    print("You win!")
    close_canvas_after_click()


main()
