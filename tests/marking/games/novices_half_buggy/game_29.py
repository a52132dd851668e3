# Student 29
# Section 2
# Gumdrop Gatherer: match the gumdrops!

from simplegraphics import *
import random

score = 0
gameOver = False

def setUp():
    global board
    board = []
    for r in range(numRows):
        board.append([0]*numCols)
    refill()

def refill():
    # look at every spot
    for r in range(numRows):
        for c in range(numCols):
            # if it is empty
            if board[r][c] == 0:
                # pick a color
                board[r][c] = random.randint(1,4)

def display():
    clear_canvas()
    for r in range(numRows):
        for c in range(numCols):
            # set the color
            if board[r][c] == 1: set_color("yellow")
            elif board[r][c] == 2: set_color("magenta")
            elif board[r][c] == 3: set_color("green")
            elif board[r][c] == 4: set_color("blue")
            # draw the circle
            draw_filled_circle(c*40+20, r*40+20, 19)

def isColor(r, c, color):
    return r >= 0 and c >= 0 and r < numRows and c < numCols and board[r][c] == color

def erase(r, c, color):
    if isColor(r, c, color):
        board[r][c] = 0
        erase(r-1, c, color)
        erase(r+1, c, color)
        erase(r, c-1, color)
        erase(r, c+1, color)

def moveDown():
    # do it a bunch of times
    for n in range(numRows):
        # start at the bottom
        for r in range(numRows-1, 1, -1):
            for c in range(numCols):
                if board[r][c] == 0:
                    board[r][c] = board[r-1][c]
                    board[r-1][c] = 0

def updateScore():
    global score
    zeros = 0
    for row in board:
        zeros = zeros + row.count(0)
    if zeros >= 10:
        score = score + zeros*100
    elif zeros >= 5:
        score = score + zeros*50
    else:
        score = score + zeros*10
    print("Score:", score)

def checkWin():
    if score >= winningScore:
        gameOver = True

numRows = int(input("Choose how many rows: "))
numCols = int(input("Choose how many columns: "))
winningScore = int(input("Choose the winning score: "))
open_canvas(numCols*40, numRows*40)
setUp()
display()
while gameOver == False:
    # get the click
    wait_for_click()
    r = int(get_last_click_y()/40)
    c = int(get_last_click_x()/40)
    color = board[r][c]
    if isColor(r-1,c,color) or isColor(r+1,c,color) or isColor(r,c-1,color) or isColor(r,c+1,color):
        erase(r, c, color)
        updateScore()
        moveDown()
        refill()
        display()
        checkWin()
print("You are the gumdrop champion!")
close_canvas()
