# gumdrop gatherer
# I ran out of time, had a chem midterm

from cs1graphics import *
import random

def pickColor():
    n = random.randint(1, 4)
    if n == 1:
        return "red"
    elif n == 2:
        return "blue"
    elif n == 3:
        return "green"
    else:
        return "yellow"

def makeDrops(paper, rows, cols):
    drops = {}
    for r in range(rows):
        for c in range(cols):
            d = Circle(20, Point(c*45 + 30, r*45 + 30))
            d.setFillColor(pickColor())
            paper.add(d)
            drops[(r, c)] = d
    return drops

def whichOne(drops, pt):
    for key in drops:
        if drops[key].getReferencePoint().distance(pt) <= 20:
            return key
    return None

def friends(drops, key):
    group = [key]
    for (r, c) in group:
        for other in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)]:
            if other in drops and other not in group:
                if drops[other].getFillColor() == drops[key].getFillColor():
                    group.append(other)
    return group

def partFour(drops):
    pass

def main():
    rows = int(input("Rows? "))
    cols = int(input("Columns? "))
    goal = int(input("Score to win? "))
    paper = Canvas(cols*45 + 15, rows*45 + 15, "white", "gumdrops")
    drops = makeDrops(paper, rows, cols)
    while True:
        e = paper.wait()
        if e.getDescription() == "mouse click":
            key = whichOne(drops, e.getMouseLocation())
            if key != None:
                group = friends(drops, key)
                #print(group)
                if len(group) > 1:
                    for g in group:
                        paper.remove(drops[g])
                        del drops[g]
                    partFour(drops)

main()
