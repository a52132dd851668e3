# Gumdrop Gatherer
# Every gumdrop is a Circle that knows its own row and column and has its own handler, so
# there is no math to figure out what got clicked. All of them are kept in one list.

import random

import cs1graphics as g

GAP = 38
drops = []
state = {"score": 0}


class Drop(g.Circle):
    def __init__(self, row, col):
        super().__init__(17)
        self.flavor = random.sample([(230, 40, 40), (40, 180, 60), (255, 215, 0)], 1)[0]
        self.setFillColor(self.flavor)
        self.goTo(row, col)
        self.addHandler(DropHandler(self))

    def goTo(self, row, col):
        self.row = row
        self.col = col
        self.moveTo(40 + col * GAP, 80 + row * GAP)

    def isBeside(self, other):
        return abs(self.row - other.row) + abs(self.col - other.col) == 1


class DropHandler(g.EventHandler):
    def __init__(self, drop):
        super().__init__()
        self.drop = drop

    def handle(self, event):
        if event.getDescription() == "mouse click":
            takeTurn(self.drop)


def addMissing():
    taken = [(d.row, d.col) for d in drops]
    for row in range(ROWS):
        for col in range(COLS):
            if (row, col) not in taken:
                drops.append(Drop(row, col))
                screen.add(drops[-1])


def cluster(first):
    members = [first]
    for member in members:
        for d in drops:
            if d.flavor == first.flavor and d.isBeside(member) and d not in members:
                members.append(d)
    return members


def takeTurn(clicked):
    members = cluster(clicked)
    if len(members) < 2:
        return
    for d in members:
        screen.remove(d)
        drops.remove(d)
    for d in drops:
        holes = len([m for m in members if m.col == d.col and m.row > d.row])
        if holes > 0:
            d.goTo(d.row + holes, d.col)
    addMissing()
    rate = 10
    if len(members) >= 5:
        rate = 50
    if len(members) >= 10:
        rate = 100
    state["score"] += rate * len(members)
    sign.setMessage("Score: {}  (+{})".format(state["score"], rate * len(members)))
    if state["score"] >= TARGET:
        g.stopEventHandling()


ROWS = int(input("# of rows --> "))
COLS = int(input("# of columns --> "))
TARGET = int(input("Your board is {} by {}. Score to reach --> ".format(ROWS, COLS)))
screen = g.Canvas(max(COLS * GAP + 42, 240), ROWS * GAP + 82)
screen.setBackgroundColor("ivory")
sign = g.Text("Score: 0", 14, g.Point(120, 28))
screen.add(sign)
addMissing()
g.startEventHandling()
screen.close()
print("Game over. Final score:", state["score"])
