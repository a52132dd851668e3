# Student 20
# Gumdrop Gatherer using cs1graphics
# Get enough points to win by clicking on matching gumdrops.

from cs1graphics import *
import random

WIN = 500
COLORS = ["red", "darkgreen", "orange", "blue"]

def makeDrop(win, r, c):
    d = Circle(19)
    d.setFillColor(random.choice(COLORS))
    d.setBorderWidth(0)
    d.moveTo(c*40 + 20, r*40 + 20)
    win.add(d)
    return d

def sameColor(a, b):
    return a.getFillColor().getColorName() == b.getFillColor().getColorName()

def search(drops, r, c, first, found):
    if r in range(len(drops)) and c in range(len(drops[0])):
        if (r, c) not in found and sameColor(drops[r][c], first):
            found.append((r, c))
            for dr, dc in ((1,0), (-1,0), (0,1), (0,-1)):
                search(drops, r+dr, c+dc, first, found)
    return found

def slide(win, drops):
    for c in range(len(drops[0])):
        gap = 0
        for r in range(len(drops)-1, -1, -1):
            if drops[r][c] is None:
                gap = gap + 1
            elif gap > 0:
                drops[r][c].move(0, 40*gap)
                drops[r+gap][c] = drops[r][c]
        for r in range(gap):
            drops[r][c] = makeDrop(win, r, c)

def main():
    numR = int(input("Enter rows: "))
    numC = int(input("Enter columns: "))
    win = Canvas(numC*40, numR*40)
    win.setTitle("Gumdrop Gatherer")
    drops = []
    for r in range(numR):
        drops.append([makeDrop(win, r, c) for c in range(numC)])
    score = 0
    while score < WIN:
        ev = win.wait()
        if ev.getDescription() != "mouse click":
            continue
        r = int(ev.getMouseLocation().getY() // 40)
        c = int(ev.getMouseLocation().getX() // 40)
        found = search(drops, r, c, drops[r][c], [])
        if len(found) > 1:
            for (r, c) in found:
                win.remove(drops[r][c])
                drops[r][c] = None
            slide(win, drops)
            if len(found) >= 10:
                score += 100*len(found)
            elif len(found) >= 5:
                score += 50*len(found)
            else:
                score += 10*len(found)
            win.setTitle("Score: " + str(score))
    print("You won with", score, "points")
    win.close()

main()
