# Gumdrop Gatherer
# Each column is a tube and the candy is stacked in it from the bottom.

from cs1graphics import *
import random

def gumdrop():
    g = Circle(19)
    g.setFillColor(random.choice(["red", "yellow", "green", "purple"]))
    g.setBorderWidth(2)
    window.add(g)
    return g

def line_up():
    for t in range(len(tubes)):
        for k in range(len(tubes[t])):
            tubes[t][k].moveTo(t*42 + 21, (ROWS - k)*42 - 21)

def same(t, k, color, bunch):
    if t < 0 or t >= COLS or k < 0 or k >= len(tubes[t]):
        return
    if (t, k) in bunch or tubes[t][k].getFillColor() != color:
        return
    bunch.append((t, k))
    same(t+1, k, color, bunch)
    same(t-1, k, color, bunch)
    same(t, k+1, color, bunch)
    same(t, k-1, color, bunch)

def pour(bunch):
    used = []
    for (t, k) in bunch:
        if t not in used:
            used.append(t)
    share = len(bunch) // len(used)
    for t in used:
        for i in range(share):
            tubes[t].append(gumdrop())

ROWS = int(input("rows = "))
COLS = int(input("columns = "))
GOAL = int(input("score to win = "))
window = Canvas(COLS*42, ROWS*42 + 36, "light gray")
words = Text("Score: 0", 14, Point(60, ROWS*42 + 18))
window.add(words)
tubes = [[gumdrop() for k in range(ROWS)] for t in range(COLS)]
line_up()
score = 0
while score < GOAL:
    event = window.wait()
    if event.getDescription() == "mouse click":
        t = int(event.getMouseLocation().getX() // 42)
        k = ROWS - 1 - int(event.getMouseLocation().getY() // 42)
        if t < COLS and 0 <= k < len(tubes[t]):
            bunch = []
            same(t, k, tubes[t][k].getFillColor(), bunch)
            if len(bunch) > 1:
                for (a, b) in reversed(sorted(bunch)):
                    window.remove(tubes[a].pop(b))
                pour(bunch)
                line_up()
                if len(bunch) >= 10:
                    score += len(bunch)*100
                elif len(bunch) >= 5:
                    score += len(bunch)*50
                else:
                    score += len(bunch)*10
                words.setMessage("Score: " + str(score))
print("All done!")
window.close()
