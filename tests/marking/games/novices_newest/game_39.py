# Gumdrop Gatherer
# The circles stay put and get recolored from a grid that has a wall of -1
# around it. Click a group of two or more to score.

from cs1graphics import *
import random

WALL = -1
HOLE = 0
SHADES = {1: "red", 2: "darkorange", 3: "seagreen", 4: "mediumpurple"}

def setUp(paper, nRows, nCols):
    grid = [[WALL] * (nCols + 2) for r in range(nRows + 2)]
    lamps = []
    for r in range(1, nRows + 1):
        for c in range(1, nCols + 1):
            grid[r][c] = random.randint(1, 4)
            lamp = Circle(18, Point(c * 40, r * 40))
            lamp.setFillColor(SHADES[grid[r][c]])
            paper.add(lamp)
            lamps.append((r, c, lamp))
    return grid, lamps

def around(grid, r, c):
    return [grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1]]

def flood(grid, r, c, kind):
    if grid[r][c] != kind:
        return 0
    grid[r][c] = HOLE
    size = 1
    size += flood(grid, r - 1, c, kind)
    size += flood(grid, r + 1, c, kind)
    size += flood(grid, r, c - 1, kind)
    size += flood(grid, r, c + 1, kind)
    return size

def oneTick(grid, lamps):
    """Moves things down by one step. True if there were any holes."""
    busy = False
    for r, c, lamp in reversed(lamps):
        if grid[r][c] == HOLE:
            busy = True
            if grid[r - 1][c] == WALL:
                grid[r][c] = random.randint(1, 4)
            else:
                grid[r][c] = grid[r - 1][c]
                grid[r - 1][c] = HOLE
    return busy

def prize(size):
    multipliers = [10] * 5 + [50] * 5 + [100]
    return size * multipliers[min(size, 10)]

def main():
    nRows, nCols = [int(n) for n in input("Board size as rows,columns (like 6,8): ").split(",")]
    goal = int(input("Points needed: "))
    paper = Canvas(nCols * 40 + 40, nRows * 40 + 70, "ivory")
    grid, lamps = setUp(paper, nRows, nCols)
    words = Text("0 points", 14, Point(nCols * 20 + 20, nRows * 40 + 45))
    paper.add(words)
    points = 0
    while points < goal:
        ev = paper.wait()
        if ev.getDescription() == "mouse click":
            r = round(ev.getMouseLocation().getY() / 40)
            c = round(ev.getMouseLocation().getX() / 40)
            if 1 <= r <= nRows and 1 <= c <= nCols and grid[r][c] in around(grid, r, c):
                points += prize(flood(grid, r, c, grid[r][c]))
                while oneTick(grid, lamps):
                    pass
                for r, c, lamp in lamps:
                    lamp.setFillColor(SHADES[grid[r][c]])
                words.setMessage(str(points) + " points")
    words.setMessage("You win with " + str(points) + " points")

main()
