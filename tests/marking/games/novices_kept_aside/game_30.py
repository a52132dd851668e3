# Gumdrop Gatherer!
# CS 101 final project
# How to play: click on 2 or more of the same color. Have fun :)

from cs1graphics import *
from random import choice

STEP = 45
sweets = ['red', 'yellow', 'blue', 'green']

def buildJar(nRows, nCols):
    return [[choice(sweets) for r in range(nRows)] for c in range(nCols)]

def redo(win, jar, money):
    win.clear()
    for c in range(len(jar)):
        for r in range(len(jar[c])):
            g = Circle(20)
            g.setFillColor(jar[c][r])
            g.moveTo(c * STEP + 25, r * STEP + 25)
            win.add(g)
    words = Text('Score = ' + str(money), 14)
    words.moveTo(win.getWidth() / 2, win.getHeight() - 18)
    win.add(words)
    win.refresh()

def friends(jar, c, r, soFar):
    soFar.append((c, r))
    for dc, dr in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        c2 = c + dc
        r2 = r + dr
        if -1 < c2 < len(jar) and -1 < r2 < len(jar[0]):
            if jar[c2][r2] == jar[c][r] and not (c2, r2) in soFar:
                friends(jar, c2, r2, soFar)
    return soFar

def takeOut(jar, handful):
    # sorted so the top ones go first
    for c, r in sorted(handful):
        jar[c].pop(r)
        jar[c].insert(0, choice(sweets))

def payout(handful):
    earned = 0
    counted = 0
    for gumdrop in handful:
        counted += 1
        if counted >= 10:
            earned += 100
        elif counted >= 5:
            earned += 50
        else:
            earned += 10
    return earned

def play():
    nRows = int(input('Rows --> '))
    nCols = int(input('Columns --> '))
    enough = int(input('Goal score --> '))
    win = Canvas(nCols * STEP + 5, nRows * STEP + 45, 'ivory', 'Gumdrops')
    win.setAutoRefresh(False)
    jar = buildJar(nRows, nCols)
    money = 0
    redo(win, jar, money)
    while money < enough:
        e = win.wait()
        if e.getDescription() == 'mouse click':
            c = int((e.getMouseLocation().getX() - 2.5) // STEP)
            r = int((e.getMouseLocation().getY() - 2.5) // STEP)
            if c in range(nCols) and r in range(nRows):
                handful = friends(jar, c, r, [])
                if len(handful) != 1:
                    money += payout(handful)
                    takeOut(jar, handful)
                    redo(win, jar, money)
    print('Yay you win!! Thanks for playing')
    win.close()

play()
