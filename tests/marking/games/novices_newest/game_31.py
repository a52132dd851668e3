# Gumdrop Gatherer
# Draws a board of gumdrops for the user to play with

from simplegraphics import *
import random

def getRows():
    rows = int(input("How many rows do you want: "))
    return rows

def getColumns():
    columns = int(input("How many columns do you want: "))
    return columns

def pickColor():
    num = random.randint(0, 3)
    if num == 0:
        color = "red"
    elif num == 1:
        color = "green"
    elif num == 2:
        color = "blue"
    else:
        color = "purple"
    return color

def makeBoard(rows, columns):
    gumdrops = []
    for row in range(rows):
        newRow = []
        for column in range(columns):
            newRow.append(pickColor())
        gumdrops.append(newRow)
    return gumdrops

def drawBoard(gumdrops):
    for row in range(len(gumdrops)):
        for column in range(len(gumdrops[0])):
            set_color(gumdrops[row][column])
            draw_filled_circle(column * 40 + 20, row * 40 + 20, 20)

def printBoard(gumdrops):
    for row in gumdrops:
        print(row)

def main():
    print("Welcome to the gumdrop game")
    print("Click on a gumdrop to play")
    rows = getRows()
    columns = getColumns()
    open_canvas(columns * 40, rows * 40)
    gumdrops = makeBoard(rows, columns)
    #printBoard(gumdrops)
    drawBoard(gumdrops)
    playing = True
    while playing:
        wait_for_click()
        x = get_last_click_x()
        y = get_last_click_y()
        row = int(y // 40)
        column = int(x // 40)
        print("row", row, "column", column)
        print("That one is", gumdrops[row][column])

main()
