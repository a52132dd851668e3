# Gumdrop Gatherer with round Quit and Shuffle buttons, a best-score file, and a ring on the last click.
import os
import random
import time

from simplegraphics import *

COLORS = ["red", "gold", "forestgreen", "navy"]


def best_so_far():
    if os.path.exists("best.txt"):
        with open("best.txt") as f:
            return int(f.read())
    return 0


def redraw(board, score, last, note, began):
    clear_canvas()
    rows, cols = len(board), len(board[0])
    for r in range(rows):
        for c in range(cols):
            set_color(COLORS[board[r][c]])
            draw_filled_oval(c * 40 + 20, r * 40 + 20, 18, 15)
            set_color("white")
            draw_filled_oval(c * 40 + 14, r * 40 + 14, 4, 2)
    if last:
        set_color("black")
        set_line_thickness(3)
        draw_circle(last[1] * 40 + 20, last[0] * 40 + 20, 19)
        set_line_thickness(1)
    for x, word in (30, "Quit"), (90, "Shuffle"):
        set_color("lightgray")
        draw_filled_circle(x, rows * 40 + 35, 26)
        set_color("black")
        draw_string(word, x, rows * 40 + 35, 9)
    draw_string(
        "Best: %d   Score: %d   Time: %ds"
        % (max(score, best_so_far()), score, time.time() - began),
        130,
        rows * 40 + 75,
        10,
    )
    draw_string(note, 130, rows * 40 + 95, 10)


def connected(board, r, c):
    label = {(r, c)}
    changed = True
    while changed:
        changed = False
        for i in range(len(board)):
            for j in range(len(board[0])):
                if (i, j) not in label and board[i][j] == board[r][c]:
                    if label & {(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)}:
                        label.add((i, j))
                        changed = True
    return label


def collapse(board, gone):
    for c in range(len(board[0])):
        write = len(board) - 1
        for r in range(len(board) - 1, -1, -1):
            if (r, c) not in gone:
                board[write][c] = board[r][c]
                write -= 1
        for r in range(write + 1):
            board[r][c] = int(random.uniform(0, 3.999))


def main():
    if input("Do you want instructions? (yes/no) ").lower().startswith("y"):
        print("Click groups of gumdrops until you reach your score.")
        input("Hit return when ready")
    rows = int(input("Height of the board [10]: ") or 10)
    cols = int(input("Width of the board [10]: ") or 10)
    target = int(input("Goal [1000]: ") or 1000)
    board = [[int(random.uniform(0, 3.999)) for c in range(cols)] for r in range(rows)]
    open_canvas(max(260, cols * 40), rows * 40 + 110)
    score, last, note, began = 0, None, "Good luck!", time.time()
    while score < target:
        redraw(board, score, last, note, began)
        wait_for_click()
        x, y = get_last_click_x(), get_last_click_y()
        r, c = int(y // 40), int(x // 40)
        if r >= rows:
            if x < 60:
                break
            random.shuffle(board)
        elif c < cols:
            last = r, c
            gone = connected(board, r, c)
            if len(gone) == 1:
                note = "No match there"
                continue
            gain = len(gone) * [10, 50, 100][(len(gone) >= 5) + (len(gone) >= 10)]
            score, note = score + gain, "+%d" % gain
            collapse(board, gone)
    best = max(score, best_so_far())
    with open("best.txt", "w") as f:
        f.write(str(best))
    close_canvas()


main()
