# Gumdrop Gatherer
# cs1graphics version
# click gumdrops and try for a high score

from cs1graphics import *
import random

def pickOne():
    return random.choice(["red", "blue", "yellow", "green"])

def drawIt(can, lst, score):
    can.clear()
    for r in range(len(lst)):
        for c in range(len(lst[r])):
            ball = Circle(19)
            ball.setFillColor(lst[r][c])
            ball.move(c * 40 + 20, r * 40 + 20)
            can.add(ball)
    t = Text("Score: " + str(score))
    t.move(60, len(lst) * 40 + 20)
    can.add(t)

def getSame(lst, r, c):
    same = [[r, c]]
    if r > 0 and lst[r-1][c] == lst[r][c]:
        same.append([r-1, c])
    if r < len(lst)-1 and lst[r+1][c] == lst[r][c]:
        same.append([r+1, c])
    if c > 0 and lst[r][c-1] == lst[r][c]:
        same.append([r, c-1])
    if c < len(lst[0])-1 and lst[r][c+1] == lst[r][c]:
        same.append([r, c+1])
    return same

def moveThem(lst, same):
    same.sort()
    for r, c in same:
        for k in range(r, 0, -1):
            lst[k][c] = lst[k-1][c]
        lst[0][c] = pickOne()

def doScore(score, same):
    if len(same) >= 10:
        score = score + len(same) * 100
    elif len(same) >= 5:
        score = score + len(same) * 50
    else:
        score = score + len(same) * 10

def main():
    rows = int(input("rows = "))
    cols = int(input("columns = "))
    can = Canvas(cols * 40, rows * 40 + 40)
    lst = []
    for r in range(rows):
        inner = []
        for c in range(cols):
            inner.append(pickOne())
        lst.append(inner)
    score = 0
    drawIt(can, lst, score)

    while True:
        e = can.wait()
        if e.getDescription() == "mouse click":
            r = int(e.getMouseLocation().getY() / 40)
            c = int(e.getMouseLocation().getX() / 40)
            if r < rows and c < cols:
                same = getSame(lst, r, c)
                if len(same) > 1:
                    moveThem(lst, same)
                    doScore(score, same)
                    drawIt(can, lst, score)

main()
