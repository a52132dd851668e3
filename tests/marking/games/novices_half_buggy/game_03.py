"""
Student 03
Gumdrop Gatherer

I stored the board as a list of COLUMNS (bottom first) because then the falling
happens by itself when you take things out of the list. I asked in office hours
and this is allowed.
"""
from simplegraphics import *
import random

SIZE = 50
BAR = 60
FLAVORS = ["hot pink", "gold", "turquoise", "lime green"]


def topUp(stacks, height):
    for s in stacks:
        while len(s) < height:
            s.append(random.choice(FLAVORS))


def findGroup(stacks, x, y):
    group = [(x, y)]
    for (a, b) in group:
        for (i, j) in [(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)]:
            if 0 <= i < len(stacks) and 0 <= j < len(stacks[0]):
                if stacks[i][j] == stacks[x][y] and (i, j) not in group:
                    group.append((i, j))
    return group


def show(stacks, score, goal):
    clear_canvas()
    height = len(stacks[0])
    set_color("black")
    draw_string(str(score) + " / " + str(goal), len(stacks) * SIZE / 2, BAR / 2, 18)
    for x in range(len(stacks)):
        for y in range(height):
            set_color(stacks[x][y])
            draw_filled_circle(x * SIZE + 25, BAR + (height - 1 - y) * SIZE + 25, 22)


def main():
    width = int(input("How many gumdrops wide (columns)? "))
    height = int(input("How many gumdrops tall (rows)? "))
    goal = int(input("And what is your goal? "))
    stacks = []
    for i in range(width):
        stacks.append([])
    topUp(stacks, height)
    open_canvas(width * SIZE, height * SIZE + BAR)
    score = 0
    show(stacks, score, goal)
    while not score >= goal:
        wait_for_click()
        if get_last_click_y() < BAR:
            continue
        x = int(get_last_click_x()) // SIZE
        y = height - 1 - (int(get_last_click_y()) - BAR) // SIZE
        if x >= width or y < 0:
            continue
        group = findGroup(stacks, x, y)
        n = len(group)
        if n == 1:
            continue
        for (a, b) in group:
            stacks[a][b] = "eaten"
        for s in stacks:
            while "eaten" in s:
                s.remove("eaten")
        topUp(stacks, height)
        score += n * (100 if n > 9 else 50 if n > 4 else 10)
        show(stacks, score, goal)
    clear_canvas()
    set_color("hot pink")
    draw_string("Sweet victory!", width * SIZE / 2, height * SIZE / 2, 20)
    close_canvas_after_click()


main()
