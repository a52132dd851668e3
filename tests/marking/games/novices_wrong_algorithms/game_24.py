# Gumdrop Gatherer
# A dictionary holds the circle that is at each (x, y) spot.
# The more gumdrops you gather the more they're worth.

from cs1graphics import *
import random

UNIT = 44
spots = {}
tint = {}
gathered = 0
score = 0

def spawn(x, y):
    tint[x, y] = random.choice(["red", "yellow", "green", "blue"])
    spots[x, y] = Circle(20, Point(x * UNIT + 22, y * UNIT + 62))
    spots[x, y].setFillColor(tint[x, y])
    canvas.add(spots[x, y])

def family(x, y, members):
    members.append((x, y))
    for key in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if key in tint and key not in members and tint[key] == tint[x, y]:
            family(key[0], key[1], members)
    return members

def lower():
    for x in range(columns):
        for y in range(rows - 2, -1, -1):
            here = y
            while (x, here) in spots and here + 1 < rows and (x, here + 1) not in spots:
                spots[x, here].move(0, UNIT)
                spots[x, here + 1] = spots.pop((x, here))
                tint[x, here + 1] = tint.pop((x, here))
                here += 1

def populate():
    for x in range(columns):
        for y in range(rows):
            if (x, y) not in spots:
                spawn(x, y)

def update_score(members):
    global gathered, score
    gathered += len(members)
    if gathered >= 10:
        score += 100 * len(members)
    elif gathered >= 5:
        score += 50 * len(members)
    else:
        score += 10 * len(members)
    banner.setMessage("Score: " + str(score))

rows = int(input("Number of rows? "))
columns = int(input("Number of columns? "))
goal = int(input("Score to play until? "))
canvas = Canvas(columns * UNIT, rows * UNIT + 40)
canvas.setTitle("Gumdrop Gatherer")
banner = Text("Score: 0", 14, Point(columns * 22, 20))
canvas.add(banner)
populate()

while score < goal:
    event = canvas.wait()
    if event.getDescription() == "mouse click":
        p = event.getMouseLocation()
        x = int(p.getX() // UNIT)
        y = int((p.getY() - 40) // UNIT)
        if (x, y) in spots:
            members = family(x, y, [])
            if len(members) > 1:
                for key in members:
                    canvas.remove(spots[key])
                    del spots[key]
                    del tint[key]
                update_score(members)
                lower()
                populate()

print("Goal reached!")
canvas.close()
