# Gumdrop Gatherer
# Lab section B
# This program plays a game where you gather gumdrops.

from simplegraphics import *
from random import *

RADIUS = 20
DIAM = 2 * RADIUS

def getColor():
    return choice(["red", "orange", "blue", "gray"])

def drawCircles(matrix):
    for r in range(len(matrix)):
        for c in range(len(matrix[0])):
            set_color(matrix[r][c])
            draw_filled_circle(c * DIAM + RADIUS, r * DIAM + RADIUS, RADIUS)

def refreshScreen(matrix, points):
    open_canvas(len(matrix[0]) * DIAM, len(matrix) * DIAM + 40)
    clear_canvas()
    drawCircles(matrix)
    set_color("black")
    draw_string("Score: " + str(points), 60, len(matrix) * DIAM + 20, 14)

def findArea(matrix, r, c, color, area):
    if r in range(len(matrix)) and c in range(len(matrix[0])):
        if matrix[r][c] == color and [r, c] not in area:
            area.append([r, c])
            findArea(matrix, r, c + 1, color, area)
            findArea(matrix, r, c - 1, color, area)
            findArea(matrix, r + 1, c, color, area)
            findArea(matrix, r - 1, c, color, area)

def removeArea(matrix, area):
    area.sort()
    for pair in area:
        r = pair[0]
        c = pair[1]
        while r > 0:
            matrix[r][c] = matrix[r - 1][c]
            r -= 1
        matrix[0][c] = getColor()

def pointsFor(area):
    # points depend on the size of the group
    if len(area) >= 10:
        points = 100 * len(area)
    if len(area) >= 5:
        points = 50 * len(area)
    else:
        points = 10 * len(area)
    return points

def main():
    numberOfRows = int(input("Number of rows? "))
    numberOfColumns = int(input("Number of columns? "))
    pointGoal = int(input("Point goal? "))
    matrix = []
    for r in range(numberOfRows):
        matrix.append([getColor() for c in range(numberOfColumns)])
    points = 0
    refreshScreen(matrix, points)
    while points < pointGoal:
        wait_for_click()
        r = int(get_last_click_y() / DIAM)
        c = int(get_last_click_x() / DIAM)
        if r < numberOfRows and c < numberOfColumns:
            area = []
            findArea(matrix, r, c, matrix[r][c], area)
            if len(area) >= 2:
                removeArea(matrix, area)
                points += pointsFor(area)
                refreshScreen(matrix, points)
    print("You reached the goal!")
    close_canvas_after_click()

main()
