# Gumdrop Gatherer
# I used cs1graphics Circle objects and keep them in a 2d list

from cs1graphics import *
import random

def makeGumdrop(row, col):
    g = Circle(18)
    g.setFillColor(random.choice(["red", "green", "yellow", "blue"]))
    g.moveTo(col * 40 + 30, row * 40 + 70)
    return g

def getGroup(drops, row, col):
    group = [(row, col)]
    index = 0
    while index < len(group):
        r, c = group[index]
        for r2, c2 in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if r2 < 0 or c2 < 0 or r2 == len(drops) or c2 == len(drops[0]):
                continue
            if drops[r2][c2] != None and (r2, c2) not in group:
                if drops[r2][c2].getFillColor().getColorName() == drops[row][col].getFillColor().getColorName():
                    group.append((r2, c2))
        index += 1
    return group

def applyGravity(drops):
    for c in range(len(drops[0])):
        for repeat in range(len(drops)):
            for r in range(len(drops) - 1, 0, -1):
                if drops[r][c] == None and drops[r - 1][c] != None:
                    drops[r][c] = drops[r - 1][c]
                    drops[r - 1][c] = None

def fillHoles(window, drops):
    for r in range(len(drops)):
        for c in range(len(drops[0])):
            if drops[r][c] == None:
                drops[r][c] = makeGumdrop(r, c)

def main():
    rows = int(input("How many rows: "))
    cols = int(input("How many columns: "))
    goal = int(input("Goal score: "))
    window = Canvas(cols * 40 + 20, rows * 40 + 60)
    sign = Text("Score: 0")
    sign.moveTo(60, 25)
    window.add(sign)
    drops = []
    for r in range(rows):
        drops.append([])
        for c in range(cols):
            drops[r].append(makeGumdrop(r, c))
            window.add(drops[r][c])

    score = 0
    while score < goal:
        ev = window.wait()
        if ev.getDescription() != "mouse click":
            continue
        col = int((ev.getMouseLocation().getX() - 10) // 40)
        row = int((ev.getMouseLocation().getY() - 50) // 40)
        if 0 <= row < rows and 0 <= col < cols:
            group = getGroup(drops, row, col)
            if len(group) > 1:
                for r, c in group:
                    window.remove(drops[r][c])
                    drops[r][c] = None
                if len(group) < 5:
                    score += 10 * len(group)
                elif len(group) < 10:
                    score += 50 * len(group)
                else:
                    score += 100 * len(group)
                sign.setMessage("Score: " + str(score))
                applyGravity(drops)
                fillHoles(window, drops)
    print("Nice job, you win")
    window.close()

main()
