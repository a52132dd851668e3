#Gumdrop project
#Intro CS, Tuesday lab
#draws gumdrops and you can click them

from cs1graphics import *
import random

rows = int(input("Type the number of rows "))
cols = int(input("Type the number of columns "))

paper = Canvas(cols*50, rows*50)
paper.setBackgroundColor("lightyellow")
board = []

def anyColor():
    options = ["red","green","blue","purple"]
    n = random.randrange(4)
    return options[n]

def build():
    for r in range(rows):
        temp = []
        for c in range(cols):
            temp.append(anyColor())
        board.append(temp)

def redraw():
    paper.clear()
    for r in range(rows):
        for c in range(cols):
            if board[r][c] != "blank":
                gum = Circle(22, Point(c*50+25, r*50+25))
                gum.setFillColor(board[r][c])
                paper.add(gum)

def pop(r, c):
    color = board[r][c]
    popped = [(r,c)]
    for (y,x) in popped:
        for (y2,x2) in [(y-1,x),(y+1,x),(y,x-1),(y,x+1)]:
            if y2>=0 and y2<rows and x2>=0 and x2<cols:
                if board[y2][x2]==color and (y2,x2) not in popped:
                    popped.append((y2,x2))
    if len(popped) > 1:
        for (y,x) in popped:
            board[y][x] = "blank"

def falling():
    for c in range(cols):
        for r in range(rows-1, 0, -1):
            if board[r][c] == "blank":
                board[r][c] = board[r-1][c]
                board[r-1][c] = "blank"

def newOnes():
    for r in range(rows):
        for c in range(cols):
            if board[r][c] == "blank":
                board[r][c] = anyColor()

build()
redraw()
while True:
    click = paper.wait()
    if click.getDescription() == "mouse click":
        where = click.getMouseLocation()
        r = int(where.getY()/50)
        c = int(where.getX()/50)
        #print(r, c)
        if r < rows and c < cols:
            pop(r, c)
            falling()
            newOnes()
            redraw()
