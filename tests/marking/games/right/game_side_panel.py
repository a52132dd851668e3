########################################################################
# Gumdrop Gatherer
# The board has a ring of WALL squares around it so I never go off the
# edge of the list. The panel on the left shows the score and how many
# of each flavor you have eaten.
########################################################################

import random
import time

from simplegraphics import *

WALL = -9
PANEL = 130
STEP = 36
RGB = [(220, 30, 60), (30, 170, 80), (50, 90, 230), (250, 200, 0), (160, 60, 200), (0, 200, 200)]


def setup(rows, cols):
    board = [[WALL] * (cols + 2)]
    for i in range(rows):
        board.append([WALL] + [None] * cols + [WALL])
    board.append([WALL] * (cols + 2))
    return board


def addGumdrops(board, flavors):
    for i in range(1, len(board) - 1):
        for j in range(1, len(board[i]) - 1):
            if board[i][j] is None:
                board[i][j] = int(random.random() * flavors)


def draw_board(board, eaten, score):
    clear_canvas()
    set_color_rgb(235, 235, 235)
    draw_filled_rect(0, 0, PANEL, max(len(board) * STEP, 260))
    set_color("black")
    draw_string("Score", PANEL // 2, 20, 12)
    draw_string(str(score), PANEL // 2, 45, 18)
    for k in range(len(eaten)):
        set_color_rgb(RGB[k][0], RGB[k][1], RGB[k][2])
        draw_filled_circle(35, 90 + 28 * k, 10)
        set_color("black")
        draw_string("x " + str(eaten[k]), 80, 90 + 28 * k, 11)
    for i in range(1, len(board) - 1):
        for j in range(1, len(board[i]) - 1):
            set_color_rgb(190, 190, 190)
            draw_rect(PANEL + j * STEP, i * STEP, STEP, STEP)
            if board[i][j] is not None:
                red, green, blue = RGB[board[i][j]]
                set_color_rgb(red, green, blue)
                draw_filled_circle(PANEL + j * STEP + 18, i * STEP + 18, 15)


def hasMatch(board, i, j):
    return board[i][j] in [board[i - 1][j], board[i + 1][j], board[i][j - 1], board[i][j + 1]]


def removeGroup(board, i, j):
    flavor = board[i][j]
    board[i][j] = None
    count = 1
    for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
        if board[a][b] == flavor:
            count += removeGroup(board, a, b)
    return count


def fallDown(board):
    for j in range(1, len(board[0]) - 1):
        for i in range(len(board) - 2, 0, -1):
            k = i
            while board[k][j] is not None and board[k + 1][j] is None:
                board[k][j], board[k + 1][j] = None, board[k][j]
                k += 1


def main():
    if input("Would you like to see the instructions? (yes/no) ") == "yes":
        print("Click a gumdrop next to another of its color. Bigger groups are worth more.")
    rows = int(input("How tall should the board be? "))
    cols = int(input("How wide should the board be? "))
    flavors = int(input("How many colors, from 3 to 6? "))
    while flavors < 3 or flavors > 6:
        flavors = int(input("It has to be 3, 4, 5 or 6. How many colors? "))
    limit = int(input("Play until how many points? "))
    input("Press Enter to start...")

    board = setup(rows, cols)
    addGumdrops(board, flavors)
    eaten = [0] * flavors
    score = 0
    open_canvas(PANEL + (cols + 2) * STEP, max((rows + 2) * STEP, 260))
    draw_board(board, eaten, score)
    playing = True
    while playing:
        wait_for_click()
        i = int(get_last_click_y() // STEP)
        j = int((get_last_click_x() - PANEL) // STEP)
        if 1 <= i <= rows and 1 <= j <= cols and board[i][j] is not None:
            if hasMatch(board, i, j):
                flavor = board[i][j]
                count = removeGroup(board, i, j)
                eaten[flavor] += count
                if count < 5:
                    score += 10 * count
                elif count < 10:
                    score += 50 * count
                else:
                    score += 100 * count
                fallDown(board)
                addGumdrops(board, flavors)
                draw_board(board, eaten, score)
                playing = score < limit
    time.sleep(1)
    print("That's it, you made it to", limit)
    input("Press Enter to quit.")
    close_canvas()


main()
