# CS 1 gumdrop project
# This program makes a grid of gumdrops and lets the player click on them

from simplegraphics import *
from random import randint

grid = []
matches = []


def setup():
    for i in range(numRows):
        grid.append([])
        for j in range(numCols):
            grid[i].append(randint(1, 4))


def pickColor(n):
    if n == 1:
        set_color_rgb(220, 30, 30)
    if n == 2:
        set_color_rgb(30, 170, 60)
    if n == 3:
        set_color_rgb(40, 70, 220)
    if n == 4:
        set_color_rgb(240, 200, 0)


def drawGrid():
    clear_canvas()
    y = 20
    for row in grid:
        x = 20
        for n in row:
            if n != 0:
                pickColor(n)
                draw_filled_circle(x, y, 20)
            x = x + 40
        y = y + 40


def check(i, j):
    matches.append((i, j))
    if i > 0:
        if grid[i - 1][j] == grid[i][j] and (i - 1, j) not in matches:
            check(i - 1, j)
    if i < numRows - 1:
        if grid[i + 1][j] == grid[i][j] and (i + 1, j) not in matches:
            check(i + 1, j)
    if j > 0:
        if grid[i][j - 1] == grid[i][j] and (i, j - 1) not in matches:
            check(i, j - 1)
    if j < numCols - 1:
        if grid[i][j + 1] == grid[i][j] and (i, j + 1) not in matches:
            check(i, j + 1)


numRows = int(input("rows: "))
numCols = int(input("columns: "))
winScore = int(input("score to win: "))
open_canvas(numCols * 40, numRows * 40)
setup()
drawGrid()

while True:
    wait_for_click()
    i = int(get_last_click_y() // 40)
    j = int(get_last_click_x() // 40)
    #print(i, j)
    if i < numRows and j < numCols and grid[i][j] != 0:
        matches = []
        check(i, j)
        if len(matches) > 1:
            for m in matches:
                grid[m[0]][m[1]] = 0
            drawGrid()
