# Gumdrop Gatherer with no loop of turns: each turn calls the next. Boards are tuples of columns.
import random
import sys

from simplegraphics import *

dice = random.Random(2024)


def new(count):
    return tuple(dice.choice(("red", "cyan", "yellow", "darkgreen")) for _ in range(count))


def grow(board, spots):
    x, y = min(spots)
    more = spots | {
        (i, j)
        for i, column in enumerate(board)
        for j, colour in enumerate(column)
        if colour == board[x][y] and any(abs(i - a) + abs(j - b) == 1 for a, b in spots)
    }
    return spots if more == spots else grow(board, more)


def without(board, spots):
    kept = [
        tuple(c for j, c in enumerate(col) if (i, j) not in spots) for i, col in enumerate(board)
    ]
    return tuple(new(len(board[0]) - len(col)) + col for col in kept)


def turn(board, score, moves, target):
    clear_canvas()
    for i, column in enumerate(board):
        for j, colour in enumerate(column):
            set_color("gray40")
            draw_filled_circle(43 + 40 * i, 83 + 40 * j, 17)
            set_color(colour)
            draw_filled_circle(40 + 40 * i, 80 + 40 * j, 17)
    set_color("black")
    draw_string("Clicks", 40, 15, 10)
    draw_string(str(moves), 40, 35, 14)
    draw_string("Points", 110, 15, 10)
    draw_string(str(score).zfill(6), 110, 35, 14)
    if score >= target:
        close_canvas()
        sys.exit("You won in %d clicks" % moves)
    wait_for_click()
    x, y = round((get_last_click_x() - 40) / 40), round((get_last_click_y() - 80) / 40)
    if 0 <= x < len(board) and 0 <= y < len(board[0]):
        spots = grow(board, frozenset([(x, y)]))
        if len(spots) > 1:
            rate = {True: 50, False: 10}[len(spots) >= 5] * (2 if len(spots) >= 10 else 1)
            turn(without(board, spots), score + rate * len(spots), moves + 1, target)
    turn(board, score, moves + 1, target)


width, height = eval(input("Give width, height (in gumdrops): "))
target = eval(input("What score ends the game? "))
open_canvas(max(160, 40 * width + 40), 40 * height + 80)
turn(tuple(new(height) for _ in range(width)), 0, 0, target)
