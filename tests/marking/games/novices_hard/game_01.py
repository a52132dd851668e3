# Gumdrop Gatherer, project 4
# The grid has a border of "X" all the way around so I never go off the edge.

from simplegraphics import *
import random

sweets = ["red", "blue", "yellow", "green"]


def build_grid(R, C):
    g = [["X"] * (C + 2)]
    for i in range(R):
        g.append(["X"] + random.choices(sweets, k=C) + ["X"])
    g.append(["X"] * (C + 2))
    return g


def draw_one(g, i, j):
    set_color("lightgray")
    draw_filled_rect(j * 40 - 40, i * 40 - 40, 40, 40)
    set_color(g[i][j])
    draw_filled_circle(j * 40 - 20, i * 40 - 20, 16)


def draw_changes(g, old):
    for i in range(1, len(g) - 1):
        for j in range(1, len(g[0]) - 1):
            if old is None or old[i][j] != g[i][j]:
                draw_one(g, i, j)


def can_eat(g, i, j):
    return g[i][j] != "X" and g[i][j] in [g[i - 1][j], g[i + 1][j], g[i][j - 1], g[i][j + 1]]


def eat(g, i, j):
    flavor = g[i][j]
    g[i][j] = " "
    eaten = 1
    if g[i - 1][j] == flavor:
        eaten += eat(g, i - 1, j)
    if g[i + 1][j] == flavor:
        eaten += eat(g, i + 1, j)
    if g[i][j - 1] == flavor:
        eaten += eat(g, i, j - 1)
    if g[i][j + 1] == flavor:
        eaten += eat(g, i, j + 1)
    return eaten


def drop_and_fill(g):
    holes = True
    while holes:
        holes = False
        for i in range(len(g) - 2, 0, -1):
            for j in range(1, len(g[0]) - 1):
                if g[i][j] == " ":
                    holes = True
                    if i == 1:
                        g[i][j] = random.choice(sweets)
                    else:
                        g[i][j], g[i - 1][j] = g[i - 1][j], " "


def main():
    R, C = input("Board size as rows,columns (like 8,10): ").split(",")
    R = int(R)
    C = int(C)
    remaining = int(input("How many points are you playing to? "))
    total = 0
    g = build_grid(R, C)
    open_canvas(40 * C, 40 * R)
    draw_changes(g, None)
    while remaining > 0:
        wait_for_click()
        i = int(get_last_click_y() // 40) + 1
        j = int(get_last_click_x() // 40) + 1
        if can_eat(g, i, j):
            old = [line[:] for line in g]
            eaten = eat(g, i, j)
            drop_and_fill(g)
            draw_changes(g, old)
            if eaten > 9:
                gain = eaten * 100
            elif eaten > 4:
                gain = eaten * 50
            else:
                gain = eaten * 10
            total += gain
            remaining -= gain
            print("Score:", total)
    print("Yum! You win.")
    close_canvas()


main()
