# Gumdrop Gatherer. The suggested functions, with a branch for each corner and each edge.
import random

from simplegraphics import *


#: R3
def makeEmptyBoard(rows, cols):
    return [[0 for c in range(cols)] for r in range(rows)]


#: R6
def fillBoard(b):
    for line in b:
        for c in range(len(line)):
            if line[c] == 0:
                line[c] = random.randint(1, 4)


#: R3
def drawBoard(b):
    clear_canvas()
    for r in range(len(b)):
        for c in range(len(b[r])):
            if b[r][c] == 1:
                set_color("purple")
            elif b[r][c] == 2:
                set_color("gold")
            elif b[r][c] == 3:
                set_color("green")
            elif b[r][c] == 4:
                set_color("red")
            else:
                set_color("white")
            draw_filled_circle(40 * c + 20, 40 * r + 20, 18)


#: R4
def hasIdenticalNeighbor(b, r, c):
    me = b[r][c]
    lastRow = len(b) - 1
    lastCol = len(b[0]) - 1
    if r == 0 and c == 0:
        return b[r + 1][c] == me or b[r][c + 1] == me
    elif r == 0 and c == lastCol:
        return b[r + 1][c] == me or b[r][c - 1] == me
    elif r == lastRow and c == 0:
        return b[r - 1][c] == me or b[r][c + 1] == me
    elif r == lastRow and c == lastCol:
        return b[r - 1][c] == me or b[r][c - 1] == me
    elif r == 0:
        return b[r + 1][c] == me or b[r][c - 1] == me or b[r][c + 1] == me
    elif r == lastRow:
        return b[r - 1][c] == me or b[r][c - 1] == me or b[r][c + 1] == me
    elif c == 0:
        return b[r - 1][c] == me or b[r + 1][c] == me or b[r][c + 1] == me
    elif c == lastCol:
        return b[r - 1][c] == me or b[r + 1][c] == me or b[r][c - 1] == me
    return me in (b[r - 1][c], b[r + 1][c], b[r][c - 1], b[r][c + 1])


def spread(b, num):
    changed = 0
    for r in range(len(b)):
        for c in range(len(b[0])):
            if b[r][c] == -1:
                if r != 0 and b[r - 1][c] == num:
                    b[r - 1][c] = -1
                    changed = changed + 1
                if r != len(b) - 1 and b[r + 1][c] == num:
                    b[r + 1][c] = -1
                    changed = changed + 1
                if c != 0 and b[r][c - 1] == num:
                    b[r][c - 1] = -1
                    changed = changed + 1
                if c != len(b[0]) - 1 and b[r][c + 1] == num:
                    b[r][c + 1] = -1
                    changed = changed + 1
    return changed


def replace(b):
    total = 0
    for line in b:
        while -1 in line:
            line[line.index(-1)] = 0
            total = total + 1
    return total


#: R5
def gravity(b):
    moves = 0
    for r in range(len(b) - 1):
        for c in range(len(b[0])):
            if b[r][c] != 0 and b[r + 1][c] == 0:
                b[r + 1][c] = b[r][c]
                b[r][c] = 0
                moves = moves + 1
    return moves


#: R7
def calcPoints(n):
    if n < 5:
        each = 10
    elif n < 10:
        each = 50
    else:
        each = 100
    return each * n


#: R3
rows = int(input("Number of rows: "))
cols = int(input("Number of columns: "))
#: R8
goal = int(input("Points needed to win: "))
#: R3
grid = makeEmptyBoard(rows, cols)
fillBoard(grid)
open_canvas(40 * cols, 40 * rows)
drawBoard(grid)
#: R7
score = 0
#: R8
playing = True
while playing:
    #: R4
    wait_for_click()
    x = int(get_last_click_x() / 40)
    y = int(get_last_click_y() / 40)
    if hasIdenticalNeighbor(grid, y, x):
        color = grid[y][x]
        grid[y][x] = -1
        marked = spread(grid, color)
        while marked != 0:
            marked = spread(grid, color)
        gone = replace(grid)
        #: R5
        fell = gravity(grid)
        while fell != 0:
            fell = gravity(grid)
        #: R6
        fillBoard(grid)
        drawBoard(grid)
        #: R7
        score = score + calcPoints(gone)
        print("Score:", score)
    #: R8
    if score >= goal:
        playing = False
close_canvas()
