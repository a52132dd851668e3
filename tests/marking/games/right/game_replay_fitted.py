# Gumdrop Gatherer
# Description: A matching game. The window is always the same size and the gumdrops shrink
#   to fit. Bad answers are asked again, and you can play as many rounds as you like.

import random

from simplegraphics import *

WINDOW = 520
BAR = 50
PALETTE = {"R": "tomato", "G": "lime green", "B": "dodger blue", "Y": "gold"}


# Keeps asking until the answer is a whole number from low to high.
def get_number(question, low, high):
    while True:
        answer = input(question + " (" + str(low) + "-" + str(high) + "): ").strip()
        if not answer.isdigit():
            print("That is not a whole number, try again.")
        elif int(answer) < low or int(answer) > high:
            print("That is out of range, try again.")
        else:
            return int(answer)


# Returns the cell size and the top left corner that centers the board.
def layout(board):
    cell = (WINDOW - 40) // max(len(board), len(board[0]))
    left = (WINDOW - cell * len(board[0])) // 2
    top = BAR + (WINDOW - cell * len(board)) // 2
    return cell, left, top


def draw_board(board, score, target, moves):
    cell, left, top = layout(board)
    clear_canvas()
    set_color("navy")
    draw_filled_rect(0, 0, WINDOW, BAR)
    set_color("white")
    draw_string("Goal: " + str(target), 90, 25, 14)
    draw_string("Score: " + str(score), 260, 25, 14)
    draw_string("Moves: " + str(moves), 430, 25, 14)
    set_line_thickness(2)
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] in PALETTE:
                x = left + c * cell + cell / 2
                y = top + r * cell + cell / 2
                set_color(PALETTE[board[r][c]])
                draw_filled_circle(x, y, cell * 0.44)
                set_color("black")
                draw_circle(x, y, cell * 0.44)


def get_region(board, row, col):
    region = set()
    stack = [(row, col)]
    while len(stack) > 0:
        r, c = stack.pop()
        if r not in range(len(board)) or c not in range(len(board[0])):
            continue
        if (r, c) not in region and board[r][c] == board[row][col]:
            region.add((r, c))
            stack.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])
    return region


def drop(board):
    for c in range(len(board[0])):
        kept = [row[c] for row in board if row[c] != " "]
        column = [" "] * (len(board) - len(kept)) + kept
        for r in range(len(board)):
            board[r][c] = column[r]


def refill(board):
    for row in board:
        while " " in row:
            row[row.index(" ")] = random.choice("RGBY")


def points_for(count):
    for least, each in [(10, 100), (5, 50), (0, 10)]:
        if count >= least:
            return count * each


def play_round():
    rows = get_number("Number of rows", 3, 20)
    cols = get_number("Number of columns", 3, 20)
    target = get_number("Winning score", 10, 100000)
    board = [[" "] * cols for r in range(rows)]
    refill(board)
    cell, left, top = layout(board)
    score = 0
    moves = 0
    open_canvas(WINDOW, WINDOW + BAR)
    draw_board(board, score, target, moves)
    while score < target:
        wait_for_click()
        row = int((get_last_click_y() - top) // cell)
        col = int((get_last_click_x() - left) // cell)
        region = get_region(board, row, col)
        if len(region) < 2 or board[row][col] == " ":
            print("Pick a gumdrop that touches one of the same color.")
        else:
            for r, c in region:
                board[r][c] = " "
            drop(board)
            refill(board)
            score += points_for(len(region))
            moves += 1
            draw_board(board, score, target, moves)
    print("Round finished in", moves, "moves with", score, "points.")
    close_canvas()


def main():
    print("Welcome to Gumdrop Gatherer!")
    again = "y"
    while again == "y":
        play_round()
        again = input("Play again? (y/n) ").lower()
        while again not in ["y", "n"]:
            again = input("Please type y or n: ").lower()
    print("Thanks for playing.")


main()
