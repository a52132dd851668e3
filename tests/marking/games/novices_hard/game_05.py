# Gumdrops
# Each column is a list with the bottom gumdrop first, so falling is free.
from simplegraphics import *
from random import choice, shuffle

FLAVORS = ["red", "gold", "forestgreen", "purple", "deepskyblue"]
SIZE = 36

def clamp(value, low, high, name):
    if value < low:
        print("That is too small, so", name, "will be", low)
        return low
    if value > high:
        print("That is too big, so", name, "will be", high)
        return high
    return value

def group_at(columns, x, y):
    group = [(x, y)]
    for a, b in group:
        for i, j in [(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)]:
            if 0 <= i < len(columns) and 0 <= j < len(columns[0]):
                if columns[i][j] == columns[x][y] and (i, j) not in group:
                    group.append((i, j))
    return group

def stuck(columns):
    for x in range(len(columns)):
        for y in range(len(columns[0])):
            if len(group_at(columns, x, y)) > 1:
                return False
    return True

def mix(columns):
    pile = sum(columns, [])
    shuffle(pile)
    for column in columns:
        for y in range(len(column)):
            column[y] = pile.pop()

def show(columns, score, target):
    clear_canvas()
    rows = len(columns[0])
    for x in range(len(columns)):
        for y in range(rows):
            set_color(columns[x][y])
            draw_filled_circle(x * SIZE + 18, 40 + (rows - 1 - y) * SIZE + 18, 16)
    set_color("black")
    draw_string(str(score) + " / " + str(target), len(columns) * 18, 20, 14)

def main():
    rows = clamp(int(input("Rows: ")), 4, 16, "the number of rows")
    cols = clamp(int(input("Columns: ")), 4, 16, "the number of columns")
    target = clamp(int(input("Target score: ")), 100, 500000, "the target")
    columns = [[choice(FLAVORS) for y in range(rows)] for x in range(cols)]
    open_canvas(cols * SIZE, rows * SIZE + 40)
    score = 0
    while score < target:
        while stuck(columns):
            print("Shuffling...")
            mix(columns)
        show(columns, score, target)
        wait_for_click()
        x = int(get_last_click_x() // SIZE)
        y = rows - 1 - int((get_last_click_y() - 40) // SIZE)
        if not (0 <= x < cols and 0 <= y < rows):
            continue
        group = group_at(columns, x, y)
        n = len(group)
        if n == 1:
            continue
        for i, j in sorted(group, reverse=True):
            del columns[i][j]
            columns[i].append(choice(FLAVORS))
        score += n * (10 if n < 5 else 50 if n < 10 else 100)
    show(columns, score, target)
    print("You reached the target! Click the window to close it.")
    close_canvas_after_click()

main()
