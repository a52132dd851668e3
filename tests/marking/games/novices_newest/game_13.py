# Gumdrop Jar
# Pop groups of gumdrops. New ones are poured in from a shuffled jar.

from simplegraphics import *
import random


def make_jar():
    # same amount of each color so it is fair
    jar = ["red"] * 40 + ["green"] * 40 + ["blue"] * 40 + ["gold"] * 40
    random.shuffle(jar)
    return jar


def first_board(n_rows, n_cols):
    board = {}
    for y in range(n_rows):
        for x in range(n_cols):
            board[x, y] = random.choice(["red", "green", "blue", "gold"])
    return board


def paint(board, score, goal):
    clear_canvas()
    for x, y in board:
        set_color(board[x, y])
        draw_filled_circle(x * 40 + 20, y * 40 + 60, 17)
    set_color("black")
    draw_string("Score: {}".format(score), 60, 12, 11)
    draw_string("Goal: {}".format(goal), 60, 28, 11)


def connected(board, x, y):
    seen = {(x, y)}
    queue = [(x, y)]
    while len(queue) > 0:
        i, j = queue.pop(0)
        for spot in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
            if spot not in seen and board.get(spot) == board[x, y]:
                seen.add(spot)
                queue.append(spot)
    return seen


def let_fall(board, n_rows, n_cols):
    for x in range(n_cols):
        for y in range(n_rows - 2, -1, -1):
            if (x, y) in board:
                low = y
                while low + 1 < n_rows and (x, low + 1) not in board:
                    low += 1
                board[x, low] = board.pop((x, y))


def pour(board, jar, n_rows, n_cols):
    for y in range(n_rows - 1, -1, -1):
        for x in range(n_cols):
            if (x, y) not in board and jar:
                board[x, y] = jar.pop()


def value(size):
    rate = 100 if size >= 10 else 50 if size >= 5 else 10
    return rate * size


def play():
    n_rows = int(input("Rows on the board: "))
    n_cols = int(input("Columns on the board: "))
    goal = int(input("Score to play to: "))
    jar = make_jar()
    board = first_board(n_rows, n_cols)
    score = 0
    open_canvas(n_cols * 40, n_rows * 40 + 40)
    paint(board, score, goal)
    while score < goal:
        wait_for_click()
        x = int(get_last_click_x() // 40)
        y = int(get_last_click_y() // 40) - 1
        if (x, y) in board:
            group = connected(board, x, y)
            if len(group) > 1:
                for spot in group:
                    del board[spot]
                score += value(len(group))
                let_fall(board, n_rows, n_cols)
                pour(board, jar, n_rows, n_cols)
                paint(board, score, goal)
    print("You made it! Thanks for playing.")
    close_canvas_after_click()


play()
