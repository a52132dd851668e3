# Gumdrop Gatherer with two of the challenges
# Click matching gumdrops to collect them. Sometimes a bomb or a present drops in instead of
# a gumdrop. A bomb blows up the 3x3 square around it. A present is worth 200 bonus points.

from random import randint
from time import sleep

from simplegraphics import *

EMPTY = 0
BOMB = 8
PRESENT = 9
SIZE = 44
NAMES = {1: "red", 2: "deep sky blue", 3: "green", 4: "orange"}


def new_piece():
    luck = randint(1, 100)
    if luck <= 4:
        return BOMB
    if luck <= 8:
        return PRESENT
    return randint(1, 4)


def draw_board(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            x = c * SIZE + SIZE // 2
            y = r * SIZE + SIZE // 2
            if board[r][c] == BOMB:
                set_color("black")
                draw_filled_circle(x, y + 2, 15)
                set_line_thickness(3)
                draw_line(x, y - 10, x + 10, y - 19)
            elif board[r][c] == PRESENT:
                set_color("magenta")
                draw_filled_rect(x - 15, y - 15, 30, 30)
                set_color("yellow")
                draw_filled_rect(x - 3, y - 15, 6, 30)
                draw_filled_rect(x - 15, y - 3, 30, 6)
            elif board[r][c] != EMPTY:
                set_color(NAMES[board[r][c]])
                draw_filled_circle(x, y, 20)
    set_color("black")
    draw_string("SCORE " + str(score), len(board[0]) * SIZE // 2, len(board) * SIZE + 18, 14)


def collect(board, r, c, kind, found):
    if r < 0 or r >= len(board) or c < 0 or c >= len(board[0]):
        return
    if board[r][c] == kind and [r, c] not in found:
        found.append([r, c])
        collect(board, r - 1, c, kind, found)
        collect(board, r + 1, c, kind, found)
        collect(board, r, c - 1, kind, found)
        collect(board, r, c + 1, kind, found)


def blast(board, row, col):
    hit = []
    for r in range(max(row - 1, 0), min(row + 2, len(board))):
        for c in range(max(col - 1, 0), min(col + 2, len(board[0]))):
            hit.append([r, c])
    return hit


def settle(board):
    for c in range(len(board[0])):
        floor = len(board) - 1
        for r in range(len(board) - 1, -1, -1):
            if board[r][c] != EMPTY:
                piece = board[r][c]
                board[r][c] = EMPTY
                board[floor][c] = piece
                floor -= 1


def restock(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == EMPTY:
                board[r][c] = new_piece()


def calc_points(n):
    if n >= 10:
        return 100 * n
    if n >= 5:
        return 50 * n
    return 10 * n


def main():
    print("Groups of 2-4 are 10 points each, 5-9 are 50 each, 10 or more are 100 each.")
    print("Look out for bombs and presents!")
    rows, cols = input("Enter rows and columns separated by a space: ").split()
    rows = int(rows)
    cols = int(cols)
    target = int(input("Enter target score: "))
    board = [[randint(1, 4) for c in range(cols)] for r in range(rows)]
    open_canvas(cols * SIZE, rows * SIZE + 36)
    set_background_color("light yellow")
    score = 0
    draw_board(board, score)
    while score < target:
        wait_for_click()
        r = int(get_last_click_y()) // SIZE
        c = int(get_last_click_x()) // SIZE
        if r >= rows or c >= cols or board[r][c] == EMPTY:
            continue
        if board[r][c] == BOMB:
            found = blast(board, r, c)
            score += calc_points(len(found))
            print("BOOM!")
        elif board[r][c] == PRESENT:
            found = [[r, c]]
            score += 200
            print("A present! 200 bonus points")
        else:
            found = []
            collect(board, r, c, board[r][c], found)
            if len(found) < 2:
                continue
            score += calc_points(len(found))
        for spot in found:
            board[spot[0]][spot[1]] = EMPTY
        draw_board(board, score)
        sleep(0.15)
        settle(board)
        restock(board)
        draw_board(board, score)
    set_color("white")
    draw_filled_rect(0, rows * SIZE // 2 - 25, cols * SIZE, 50)
    set_color("red")
    draw_string("GAME OVER", cols * SIZE // 2, rows * SIZE // 2, 20)
    wait_for_click()
    close_canvas()


main()
