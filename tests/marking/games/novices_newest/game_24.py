# Program: Gumdrop Gatherer
# Description: A matching game. The player clicks a group of candies, they
# vanish, the ones on top fall and new candies appear.

import random
from simplegraphics import *

COLORS = ["purple", "orange", "green", "red"]
EMPTY = "none"

# Parameters: grid, a 2D list of colors; total, the score. Returns: nothing
def showGrid(grid, total):
    clear_canvas()
    for y in range(len(grid)):
        for x in range(len(grid[y])):
            if grid[y][x] != EMPTY:
                set_color(grid[y][x])
                draw_filled_circle(25 + 50 * x, 25 + 50 * y, 22)
    print("Your score is", total)

# Parameters: grid, a location, a color. Returns: True if that color is there
def isColor(grid, y, x, color):
    if y < 0 or x < 0 or y >= len(grid) or x >= len(grid[0]):
        return False
    return grid[y][x] == color

def hasBuddy(grid, y, x):
    k = grid[y][x]
    return (isColor(grid, y - 1, x, k) or isColor(grid, y + 1, x, k)
            or isColor(grid, y, x - 1, k) or isColor(grid, y, x + 1, k))

# Parameters: grid, a location, a color. Returns: how many were eaten
def eat(grid, y, x, color):
    if not isColor(grid, y, x, color):
        return 0
    grid[y][x] = EMPTY
    return (1 + eat(grid, y - 1, x, color) + eat(grid, y + 1, x, color)
            + eat(grid, y, x - 1, color) + eat(grid, y, x + 1, color))

# Makes the candies fall into the holes, starting at the bottom
def dropCandies(grid):
    for x in range(len(grid[0])):
        for y in range(len(grid) - 1, 0, -1):
            if grid[y][x] == EMPTY and grid[y - 1][x] != EMPTY:
                grid[y][x] = grid[y - 1][x]
                grid[y - 1][x] = EMPTY

def addCandies(grid):
    for line in grid:
        for x in range(len(line)):
            if line[x] == EMPTY:
                line[x] = random.choice(COLORS)

def worth(amount):
    if amount < 5:
        return amount * 10
    elif amount < 10:
        return amount * 50
    return amount * 100

def main():
    numRows = int(input("Number of rows: "))
    numCols = int(input("Number of columns: "))
    maxScore = int(input("Score needed to win: "))
    grid = [[EMPTY] * numCols for i in range(numRows)]
    addCandies(grid)
    open_canvas(50 * numCols, 50 * numRows)
    total = 0
    showGrid(grid, total)
    while total < maxScore:
        wait_for_click()
        x = int(get_last_click_x()) // 50
        y = int(get_last_click_y()) // 50
        if y < numRows and x < numCols and hasBuddy(grid, y, x):
            total += worth(eat(grid, y, x, grid[y][x]))
            dropCandies(grid)
            addCandies(grid)
            showGrid(grid, total)
    print("Game over, you made it!")
    close_canvas()

main()
