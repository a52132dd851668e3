"""
Project 5: Gumdrops
The board is a list of columns and the first thing in each column is the
bottom gumdrop, so deleting from the list makes the others fall.
"""
import random
from simplegraphics import *

candy = ["purple", "gold", "deeppink", "turquoise"]


def askNumber(question):
    answer = input(question)
    while not answer.strip().isdigit() or int(answer) < 1:
        print("That is not a positive number, try again")
        answer = input(question)
    return int(answer)


def topUp(columns, height):
    for col in columns:
        while len(col) < height:
            col.append(candy[random.randint(0, 3)])


def show(columns, height, points, needed):
    clear_canvas()
    set_color("black")
    draw_string(str(points) + " / " + str(needed), 100, 25, 16)
    for x in range(len(columns)):
        for y in range(height):
            set_color(columns[x][y])
            draw_filled_circle(25 + 50 * x, 75 + 50 * (height - 1 - y), 22)


def spread(columns, x, y, color, blob):
    if x < 0 or x >= len(columns):
        return
    if y < 0 or y >= len(columns[x]):
        return
    if (x, y) in blob or columns[x][y] != color:
        return
    blob.append((x, y))
    spread(columns, x + 1, y, color, blob)
    spread(columns, x - 1, y, color, blob)
    spread(columns, x, y + 1, color, blob)
    spread(columns, x, y - 1, color, blob)


def eat(columns, blob):
    # go backwards so the indexes don't move
    blob.sort()
    blob.reverse()
    for x, y in blob:
        del columns[x][y]


def worth(n):
    if n < 5:
        return n * 10
    if n < 10:
        return n * 50
    return n * 100


def main():
    width = askNumber("Number of columns: ")
    height = askNumber("Number of rows: ")
    needed = askNumber("Points needed to win: ")
    columns = [[] for i in range(width)]
    topUp(columns, height)
    open_canvas(max(200, width * 50), height * 50 + 50)
    points = 0
    show(columns, height, points, needed)
    while points < needed:
        wait_for_click()
        x = int(get_last_click_x()) // 50
        y = height - int(get_last_click_y()) // 50
        if 0 <= x < width and 0 <= y < height:
            blob = []
            spread(columns, x, y, columns[x][y], blob)
            if len(blob) >= 2:
                points = points + worth(len(blob))
                eat(columns, blob)
                topUp(columns, height)
                show(columns, height, points, needed)
    clear_canvas()
    set_color("black")
    draw_string("Winner! " + str(points) + " points", 100, 40, 14)
    close_canvas_after_click()


main()
