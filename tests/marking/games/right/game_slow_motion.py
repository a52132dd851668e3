# Name: A. Student
# Gumdrops drop one row a frame, with new ones fed in at the top. Has a difficulty menu.
from random import *
from time import sleep

from simplegraphics import *

ALL = ["red", "blue", "green", "yellow", "pink", "brown"]


def askNumber(question, low, high):
    while True:
        try:
            n = int(input(question))
            if low <= n <= high:
                return n
        except ValueError:
            pass
        print("Please type a whole number from", low, "to", high)


def frame(grid, who, points):
    clear_canvas()
    for y in range(len(grid)):
        for x in range(len(grid[0])):
            if grid[y][x] != "":
                set_color(grid[y][x])
                draw_filled_circle(x * 30 + 15, y * 30 + 15, 13)
            set_color("gray")
            draw_circle(x * 30 + 15, y * 30 + 15, 14)
    set_color("black")
    draw_string(who + " has " + str(points), len(grid[0]) * 15, len(grid) * 30 + 15, 10)
    sleep(0.05)


def spread(grid, y, x):
    marked = [[y, x]]
    for a, b in marked:
        for near in [[a - 1, b], [a + 1, b], [a, b - 1], [a, b + 1]]:
            if near[0] in range(len(grid)) and near[1] in range(len(grid[0])):
                if grid[near[0]][near[1]] == grid[y][x] and near not in marked:
                    marked.append(near)
    return marked


def dropOnce(grid, colours):
    for y in range(len(grid) - 1, 0, -1):
        for x in range(len(grid[0])):
            if grid[y][x] == "":
                grid[y][x], grid[y - 1][x] = grid[y - 1][x], ""
    for x in range(len(grid[0])):
        if grid[0][x] == "":
            grid[0][x] = choice(colours)


def main():
    who = input("Who is playing? ")
    print("1) Easy\n2) Medium\n3) Hard")
    colours = ALL[: 2 + askNumber("Your choice: ", 1, 3)]
    rows = askNumber("Rows (5-12): ", 5, 12)
    cols = askNumber("Columns (5-12): ", 5, 12)
    limit = askNumber("Score limit (100-5000): ", 100, 5000)
    grid = [[choice(colours) for x in range(cols)] for y in range(rows)]
    open_canvas(cols * 30, rows * 30 + 30)
    points = 0
    frame(grid, who, points)
    while points < limit:
        wait_for_click()
        y, x = int(get_last_click_y()) // 30, int(get_last_click_x()) // 30
        if y < rows and x < cols:
            marked = spread(grid, y, x)
            if len(marked) >= 2:
                for a, b in marked:
                    grid[a][b] = "white"
                frame(grid, who, points)
                for a, b in marked:
                    grid[a][b] = ""
                    if len(marked) >= 10:
                        points += 100
                    elif len(marked) >= 5:
                        points += 50
                    else:
                        points += 10
                while any("" in row for row in grid):
                    dropOnce(grid, colours)
                    frame(grid, who, points)
    clear_canvas()
    for i in range(25):
        set_color(choice(ALL))
        draw_filled_circle(randint(0, cols * 30), randint(0, rows * 30), randint(3, 13))
    set_color("black")
    draw_string("Well done, " + who, cols * 15, rows * 15, 14)
    close_canvas_after_click()


main()
