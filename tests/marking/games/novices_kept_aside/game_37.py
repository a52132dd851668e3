# Gumdrop Gatherer
# Assignment 8
# A candy crush type of game

from simplegraphics import *
import random

ROWS = 7
COLS = 9
SIZE = 40
board = []
hits = []
score = 0

def randomGumdrop():
    return random.choice(["red", "lightgreen", "blue", "yellow"])

def makeBoard():
    for r in range(ROWS):
        board.append([randomGumdrop() for c in range(COLS)])

def drawBoard():
    clear_canvas()
    for r in range(ROWS):
        for c in range(COLS):
            set_color(board[r][c])
            draw_filled_circle(c*SIZE + SIZE/2, r*SIZE + SIZE/2, SIZE/2)
    set_color("black")
    draw_string("Score: " + str(score), COLS*SIZE/2, ROWS*SIZE + 20, 16)

def check(r, c, color):
    try:
        here = board[r][c]
    except IndexError:
        return
    if here == color:
        board[r][c] = "blank"
        hits.append((r, c))
        check(r, c+1, color)
        check(r+1, c, color)
        check(r, c-1, color)
        check(r-1, c, color)

def moveDown():
    for c in range(COLS):
        left = []
        for r in range(ROWS):
            if board[r][c] != "blank":
                left.append(board[r][c])
        for r in range(ROWS-1, -1, -1):
            if left:
                board[r][c] = left.pop()
            else:
                board[r][c] = randomGumdrop()

def updateScore():
    global score
    score = score + 10*len(hits)
    if len(hits) >= 10:
        score = score + 100
    elif len(hits) >= 5:
        score = score + 50

def main():
    goal = int(input("What do you want the high score to be? "))
    open_canvas(COLS*SIZE, ROWS*SIZE + 40)
    makeBoard()
    drawBoard()
    while score < goal:
        wait_for_click()
        r = int(get_last_click_y() // SIZE)
        c = int(get_last_click_x() // SIZE)
        if r < ROWS and c < COLS:
            hits.clear()
            color = board[r][c]
            check(r, c, color)
            if len(hits) == 1:
                board[r][c] = color
            else:
                updateScore()
                moveDown()
                drawBoard()
    print("You beat the high score!")
    close_canvas_after_click()

main()
