# Gumdrop game. Uses one long list for the board (index = row * cols + col).
# Groups flash white before they disappear.

from simplegraphics import *
import random
import time

PALETTE = {"r": "red", "g": "forestgreen", "b": "dodgerblue", "o": "orange", "-": "white"}


def draw_one(i, letter, cols):
    set_color(PALETTE[letter])
    draw_filled_circle(i % cols * 40 + 20, i // cols * 40 + 20, 18)


def draw_all(cells, rows, cols):
    # cover up the old picture
    set_color("black")
    draw_filled_rect(0, 0, cols * 40, rows * 40)
    for i in range(len(cells)):
        draw_one(i, cells[i], cols)


def next_to(i, rows, cols):
    result = []
    if i >= cols:
        result.append(i - cols)
    if i + cols < rows * cols:
        result.append(i + cols)
    if i % cols != 0:
        result.append(i - 1)
    if i % cols != cols - 1:
        result.append(i + 1)
    return result


def mark(cells, start, rows, cols):
    marked = [False] * len(cells)
    marked[start] = True
    changed = True
    while changed:
        changed = False
        for i in range(len(cells)):
            if not marked[i] and cells[i] == cells[start]:
                for n in next_to(i, rows, cols):
                    if marked[n]:
                        marked[i] = True
                        changed = True
    return marked


def fall_and_fill(cells, cols):
    while "-" in cells:
        i = cells.index("-")
        while i >= cols:
            cells[i] = cells[i - cols]
            i -= cols
        cells[i] = random.choice("rgbo")


def main():
    goal = int(input("Winning score? "))
    rows = int(input("Rows? "))
    cols = int(input("Columns? "))
    cells = [random.choice("rgbo") for i in range(rows * cols)]
    open_canvas(cols * 40, rows * 40)
    draw_all(cells, rows, cols)
    score = 0
    while True:
        wait_for_click()
        col = min(int(get_last_click_x() / 40), cols - 1)
        row = min(int(get_last_click_y() / 40), rows - 1)
        marked = mark(cells, row * cols + col, rows, cols)
        count = marked.count(True)
        if count == 1:
            print("That one has no partner.")
            continue
        for i in range(len(cells)):
            if marked[i]:
                cells[i] = "-"
                draw_one(i, "-", cols)
        time.sleep(0.1)
        fall_and_fill(cells, cols)
        draw_all(cells, rows, cols)
        if count in (2, 3, 4):
            score += 10 * count
        elif count in (5, 6, 7, 8, 9):
            score += 50 * count
        else:
            score += 100 * count
        print("Your score is", score)
        if score >= goal:
            break
    print("Congratulations, you reached the goal!")
    close_canvas()


main()
