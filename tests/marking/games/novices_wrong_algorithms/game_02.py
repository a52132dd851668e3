# project 4 - gumdrop game
# makes a board of gumdrops for the player to click

from simplegraphics import *
from random import randint

def pickColor():
    n = randint(1,4)
    if n == 1:
        return "red"
    if n == 2:
        return "orange"
    if n == 3:
        return "purple"
    if n == 4:
        return "green"

def createGrid(r, c):
    grid = []
    for i in range(r):
        grid.append([])
        for j in range(c):
            grid[i].append(pickColor())
    return grid

def drawLines(r, c):
    set_color("gray")
    for i in range(r+1):
        draw_line(0, i*50, c*50, i*50)
    for j in range(c+1):
        draw_line(j*50, 0, j*50, r*50)

def drawGrid(grid):
    y = 25
    for line in grid:
        x = 25
        for gumdrop in line:
            set_color(gumdrop)
            draw_filled_circle(x, y, 20)
            x = x + 50
        y = y + 50

def whichOne(grid):
    wait_for_click()
    j = int(get_last_click_x() / 50)
    i = int(get_last_click_y() / 50)
    if i < len(grid) and j < len(grid[0]):
        print("you clicked", i, j, grid[i][j])

def main():
    print("Welcome to gumdrop gatherer")
    r = int(input("rows: "))
    c = int(input("columns: "))
    winning = int(input("points to win: "))
    print("Try to get", winning)

    open_canvas(c*50, r*50)
    grid = createGrid(r, c)
    drawLines(r, c)
    drawGrid(grid)

    while True:
        whichOne(grid)

main()
