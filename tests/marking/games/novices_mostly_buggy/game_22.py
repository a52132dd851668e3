# Student 22
# Gumdrop Gatherer <3
# colors are cherry, lemon, lime and grape

import random

from simplegraphics import *


def firstBoard(numRows, numCols):
    gameBoard = []
    for i in range(numRows):
        gameBoard.append(random.choices([1, 2, 3, 4], k=numCols))
    return gameBoard

def moreCandy(gameBoard):
    for i in range(len(gameBoard)):
        for j in range(len(gameBoard[i])):
            if gameBoard[i][j] == 0:
                gameBoard[i][j] = random.randrange(5)

def matches(gameBoard, i, j):
    flavor = gameBoard[i][j]
    matchList = [[i, j]]
    addedOne = True
    while addedOne:
        addedOne = False
        for a in range(len(gameBoard)):
            for b in range(len(gameBoard[a])):
                if gameBoard[a][b] == flavor and [a, b] not in matchList:
                    if [a-1, b] in matchList or [a+1, b] in matchList or [a, b-1] in matchList or [a, b+1] in matchList:
                        matchList.append([a, b])
                        addedOne = True
    return matchList

def candyFall(gameBoard):
    for j in range(len(gameBoard[0])):
        stack = []
        empties = []
        for eachRow in gameBoard:
            if eachRow[j] == 0:
                empties.append(0)
            else:
                stack.append(eachRow[j])
        together = empties + stack
        for i in range(len(together)):
            gameBoard[i][j] = together[i]

def drawCandy(gameBoard):
    clear_canvas()
    for i in range(len(gameBoard)):
        for j in range(len(gameBoard[i])):
            if gameBoard[i][j] != 0:
                set_color(["red", "yellow", "lime green", "purple"][gameBoard[i][j] - 1])
                draw_filled_circle(j*40 + 20, i*40 + 20, 18)
                set_color("white")   # sugar sparkle
                draw_filled_circle(j*40 + 13, i*40 + 13, 3)

def main():
    print("~~ Welcome to the candy shop! ~~")
    numRows = int(input("How many rows, sweetie? "))
    numCols = int(input("How many columns? "))
    winScore = int(input("How many points do you want to go for? "))
    open_canvas(numCols*40, numRows*40)
    set_background_color("lavender")
    gameBoard = firstBoard(numRows, numCols)
    drawCandy(gameBoard)
    yourScore = 0
    while yourScore < winScore:
        wait_for_click()
        i = int(get_last_click_y() // 40)
        j = int(get_last_click_x() // 40)
        matchList = matches(gameBoard, i, j)
        yum = len(matchList)
        if yum > 1 and gameBoard[i][j] != 0:
            for m in matchList:
                gameBoard[m[0]][m[1]] = 0
            candyFall(gameBoard)
            moreCandy(gameBoard)
            drawCandy(gameBoard)
            if yum >= 10:
                print("SUGAR RUSH!")
                yourScore += yum*100
            elif yum >= 5:
                print("Sweet!")
                yourScore += yum*50
            else:
                yourScore += yum*10
            print(f"Your score: {yourScore}")
    print("~~ You won! Come again! ~~")
    close_canvas_after_click()

main()
