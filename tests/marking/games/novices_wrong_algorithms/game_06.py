# Gumdrop Gatherer
# Assignment 7
# Player clicks gumdrops to earn points

from simplegraphics import *
import random

score = 0
board = []

def build():
    for i in range(numRows):
        temp = []
        for j in range(numCols):
            temp.append(random.choice(["red", "cyan", "magenta", "orange"]))
        board.append(temp)

def redraw():
    clear_canvas()
    for i in range(numRows):
        for j in range(numCols):
            if board[i][j] != None:
                set_color(board[i][j])
                draw_filled_circle(j * 40 + 20, i * 40 + 20, 20)
    set_color("black")
    draw_string("Score: " + str(score), 55, numRows * 40 + 15, 12)

def same(i, j, color):
    if i < 0 or j < 0 or i >= numRows or j >= numCols:
        return False
    return board[i][j] == color

def erase(i, j, color):
    if not same(i, j, color):
        return 0
    board[i][j] = None
    return 1 + erase(i+1, j, color) + erase(i-1, j, color) + erase(i, j+1, color) + erase(i, j-1, color)

def addPoints(count):
    if count > 9:
        score = score + count * 100
    elif count > 4:
        score = score + count * 50
    else:
        score = score + count * 10

def dropDown():
    for j in range(numCols):
        for i in range(numRows - 2, -1, -1):
            k = i
            while k + 1 < numRows and board[k+1][j] == None:
                board[k+1][j] = board[k][j]
                board[k][j] = None
                k = k + 1

numRows = int(input("How many rows would you like? "))
numCols = int(input("How many columns would you like? "))
maxScore = int(input("How many points to win? "))
open_canvas(numCols * 40, numRows * 40 + 30)
build()
redraw()
while score < maxScore:
    wait_for_click()
    i = int(get_last_click_y()) // 40
    j = int(get_last_click_x()) // 40
    if i < numRows and j < numCols and board[i][j] != None:
        color = board[i][j]
        if same(i+1, j, color) or same(i-1, j, color) or same(i, j+1, color) or same(i, j-1, color):
            count = erase(i, j, color)
            dropDown()
            addPoints(count)
            redraw()
print("You won!!")
close_canvas_after_click()
