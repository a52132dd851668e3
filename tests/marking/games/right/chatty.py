# Extra questions, limits on the answers, a title screen, and "play again?".
import random

from simplegraphics import *

NAMES = ["red", "blue", "green", "orange", "purple", "brown"]


def ask(what, low, high):
    while True:
        try:
            value = int(input(f"{what} ({low}-{high}): "))
            if low <= value <= high:
                return value
        except:
            pass
        print("That will not do.")


def show(board, message):
    clear_canvas()
    for r, line in enumerate(board):
        for c, kind in enumerate(line):
            set_color(NAMES[kind])
            draw_filled_circle(16 + 32 * c, 16 + 32 * r, 14)
    set_color("black")
    draw_string(message, 100, 32 * len(board) + 15, 12)


def mark(board, r, c, kind):
    if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]) or board[r][c] != kind:
        return 0
    board[r][c] = None
    return 1 + sum(mark(board, r + a, c + b, kind) for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)])


def play(name):
    kinds = ask("How many colors", 3, 6)
    cols = ask("Number of columns", 6, 12)
    rows = ask("Number of rows", 6, 12)
    target = ask("Score to reach", 100, 5000)
    input("Press Enter to start")
    open_canvas(32 * cols, 32 * rows + 30)
    draw_string("GUMDROPS", 16 * cols, 40, 20)
    draw_string("Click to begin", 16 * cols, 90, 12)
    wait_for_click()
    board = [random.choices(range(kinds), k=cols) for _ in range(rows)]
    score = 0
    while score < target:
        show(board, f"{name} has {score}")
        wait_for_click()
        r, c = int(get_last_click_y()) // 32, int(get_last_click_x()) // 32
        if r >= rows:
            continue
        kind = board[r][c]
        count = mark(board, r, c, kind)
        if count == 1:
            board[r][c] = kind
            print("That one is on its own.")
            continue
        for c in range(cols):
            column = [line[c] for line in board if line[c] is not None]
            column = random.choices(range(kinds), k=rows - len(column)) + column
            for r in range(rows):
                board[r][c] = column[r]
        points = 10 * count if count < 5 else 50 * count if count < 10 else 100 * count
        print(count, "gumdrops for", points, "points")
        score = score + points
    close_canvas()


player = input("What is your name? ")
if input("Do you want to see the instructions? (y/n) ") == "y":
    print("Click groups to score points.")
play(player)
while input("Play again? ").startswith("y"):
    play(player)
