# Student 28
# Computer Science I, Gumdrop Gatherer
# Sorry for my english in comments. board[x][y], x is the column and y is the line.

from simplegraphics import *
import random

def create(nx, ny):
    tab = []
    for x in range(nx):
        tab.append([])
        for y in range(ny):
            tab[x].append(random.randint(1, 3))   # 3 colors is more fun, more big groups
    return tab

def affiche(tab, pts, obj):
    nx = len(tab)
    ny = len(tab[0])
    clear_canvas()
    for x in range(nx):
        for y in range(ny):
            set_color_rgb(230 * (tab[x][y] == 1), 200 * (tab[x][y] == 2), 230 * (tab[x][y] == 3))
            draw_filled_circle(36 * x + 18, 36 * y + 18, 16)
    # bar of progression
    set_color("black")
    draw_rect(2, 36 * ny + 4, 36 * nx - 4, 12)
    if pts > 0:
        draw_filled_rect(2, 36 * ny + 4, (36 * nx - 4) * min(1, pts / obj), 12)

def mark(tab, x, y):
    # the marked ones become negative
    v = tab[x][y]
    tab[x][y] = -v
    if x + 1 <= len(tab) - 1 and tab[x + 1][y] == v:
        mark(tab, x + 1, y)
    if x - 1 >= 0 and tab[x - 1][y] == v:
        mark(tab, x - 1, y)
    if y + 1 <= len(tab[0]) - 1 and tab[x][y + 1] == v:
        mark(tab, x, y + 1)
    if y - 1 >= 0 and tab[x][y - 1] == v:
        mark(tab, x, y - 1)

def count(tab):
    nb = 0
    for colonne in tab:
        for v in colonne:
            if v < 0:
                nb = nb + 1
    return nb

def suppress(tab):
    for colonne in tab:
        for y in range(len(colonne)):
            if colonne[y] < 0:
                del colonne[y]
                colonne.insert(0, random.randint(1, 3))

def test():
    t = [[1, 1, 2], [2, 1, 3]]
    mark(t, 0, 0)
    print(t, count(t))

def game(tab, pts, obj):
    affiche(tab, pts, obj)
    if pts >= obj:
        print("Bravo !", pts, "points")
        close_canvas_after_click()
    else:
        nb = 0
        while nb < 2:
            wait_for_click()
            x = int(get_last_click_x() // 36)
            y = int(get_last_click_y() // 36)
            if x < len(tab) and y < len(tab[0]):
                mark(tab, x, y)
                nb = count(tab)
                if nb == 1:
                    tab[x][y] = -tab[x][y]
        suppress(tab)
        if nb < 5:
            game(tab, pts + 10 * nb, obj)
        elif 5 <= nb < 10:
            game(tab, pts + 50 * nb, obj)
        else:
            game(tab, pts + 100 * nb, obj)

#test()
nx = int(input("Number of columns ? "))
ny = int(input("Number of lines ? "))
obj = int(input("Objective of points ? "))
open_canvas(36 * nx, 36 * ny + 20)
game(create(nx, ny), 0, obj)
