# Deals from a shuffled bag onto tiles. Gumdrops are domes, and the score is told only at the end.
import math
import random
import sys

from simplegraphics import *

bag = []


def take():
    if not bag:
        bag.extend(["red", "blue", "green", "purple"] * 30)
        random.shuffle(bag)
    return bag.pop()


def draw(board):
    set_auto_refresh(False)
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[r])):
            set_color("wheat" if (r + c) % 2 else "tan")
            draw_filled_rect(44 * c, 44 * r, 44, 44)
            if board[r][c]:
                dome = []
                for step in range(9):
                    angle = math.pi * step / 8
                    dome += [44 * c + 22 + 18 * math.cos(angle), 44 * r + 38 - 32 * math.sin(angle)]
                set_color(board[r][c])
                draw_filled_polygon(*dome)
    refresh()


def flood(board, r, c, seen):
    seen.append((r, c))
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < len(board) and 0 <= x < len(board[0]) and (y, x) not in seen:
            if board[y][x] == board[r][c]:
                flood(board, y, x, seen)
    return seen


def main():
    print("Type the number of rows, the number of columns and the target score:")
    rows, cols, target = map(int, sys.stdin.readline().split())
    board = [[take() for _ in range(cols)] for _ in range(rows)]
    open_canvas(44 * cols, 44 * rows)
    score = 0
    while score < target:
        draw(board)
        wait_for_click()
        cells = flood(board, int(get_last_click_y()) // 44, int(get_last_click_x()) // 44, [])
        if len(cells) < 2:
            continue
        for r, c in cells:
            board[r][c] = ""
        for c in range(cols):
            column = sorted((line[c] for line in board), key=bool)
            for r in range(rows):
                board[r][c] = column[r] or take()
        score += len(cells) * (10 + 40 * (len(cells) >= 5) + 50 * (len(cells) >= 10))
    print("Final score:", score)
    close_canvas()
    sys.exit(0)


main()
