# Gumdrop Gatherer - project 4
# Every gumdrop is a Circle object kept in a 2D list.

from cs1graphics import *
import random

STEP = 40


def makeGumdrop(r, c):
    color = random.choice(["red", "blue", "green", "orange"])
    shape = Circle(18, Point(c * STEP + 20, r * STEP + 20))
    shape.setFillColor(color)
    return [color, shape]


def startBoard(win, rows, cols):
    board = []
    for r in range(rows):
        line = []
        for c in range(cols):
            g = makeGumdrop(r, c)
            win.add(g[1])
            line.append(g)
        board.append(line)
    return board


def removeGroup(win, board, r, c, color):
    if r < 0 or r >= len(board) or c < 0 or c >= len(board[0]):
        return 0
    if board[r][c] == None or board[r][c][0] != color:
        return 0
    win.remove(board[r][c][1])
    board[r][c] = None
    total = 1
    total += removeGroup(win, board, r - 1, c, color)
    total += removeGroup(win, board, r + 1, c, color)
    total += removeGroup(win, board, r, c - 1, color)
    total += removeGroup(win, board, r, c + 1, color)
    return total


def dropDown(board):
    for c in range(len(board[0])):
        holes = 0
        for r in range(len(board) - 1, -1, -1):
            if board[r][c] == None:
                holes += 1
            elif holes > 0:
                board[r][c][1].move(0, holes * STEP)
                board[r + holes][c] = board[r][c]
                board[r][c] = None


def fillIn(win, board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == None:
                board[r][c] = makeGumdrop(r, c)


def handleClick(win, board, point):
    r = int(point.getY() // STEP)
    c = int(point.getX() // STEP)
    if r >= len(board) or c >= len(board[0]):
        return 0
    return removeGroup(win, board, r, c, board[r][c][0])


def pointsFor(n):
    if n > 9:
        return n * 100
    if n > 4:
        return n * 50
    return n * 10


def main():
    rows = int(input("How many rows of gumdrops? "))
    cols = int(input("How many columns of gumdrops? "))
    goal = int(input("What score ends the game? "))
    win = Canvas(cols * STEP, rows * STEP + 40)
    board = startBoard(win, rows, cols)
    sign = Text("Score: 0", 14, Point(cols * 20, rows * STEP + 20))
    win.add(sign)
    score = 0
    while score < goal:
        e = win.wait()
        if e.getDescription() == "mouse click":
            n = handleClick(win, board, e.getMouseLocation())
            dropDown(board)
            fillIn(win, board)
            score += pointsFor(n)
            sign.setMessage("Score: " + str(score))
    print("You won!")
    win.close()


main()
