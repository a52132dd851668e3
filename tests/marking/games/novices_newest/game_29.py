# Gumdrop Gatherer, event driven.
# Gumdrops are objects that know where they are and slide when there is room.

from cs1graphics import *
from random import choice

STEP = 40

class Gumdrop:
    def __init__(self, canvas, row, col):
        self.row = row
        self.col = col
        self.kind = choice(["red", "blue", "orange", "green"])
        self.shape = Circle(17, Point(col * STEP + 20, row * STEP + 20))
        self.shape.setFillColor(self.kind)
        canvas.add(self.shape)

    def touches(self, other):
        return abs(self.row - other.row) + abs(self.col - other.col) == 1

    def sink(self, steps):
        self.row += steps
        self.shape.move(0, steps * STEP)

class Jar(EventHandler):
    def __init__(self, rows, cols, goal):
        EventHandler.__init__(self)
        self.cols = cols
        self.goal = goal
        self.score = 0
        self.canvas = Canvas(cols * STEP + 130, rows * STEP)
        self.drops = [Gumdrop(self.canvas, r, c) for r in range(rows) for c in range(cols)]
        self.sign = Text("Score: 0", 13, Point(cols * STEP + 65, 20))
        self.canvas.add(self.sign)
        self.canvas.addHandler(self)

    def family(self, first):
        members = [first]
        i = 0
        while i < len(members):
            for d in self.drops:
                if d.kind == first.kind and d.touches(members[i]) and d not in members:
                    members.append(d)
            i += 1
        return members

    def collect(self, members):
        for d in members:
            self.canvas.remove(d.shape)
            self.drops.remove(d)
        for c in range(self.cols):
            holes = [m.row for m in members if m.col == c]
            for d in self.drops:
                if d.col == c:
                    below = len([h for h in holes if h > d.row])
                    if below:
                        d.sink(below)
            for r in range(len(holes)):
                self.drops.append(Gumdrop(self.canvas, r, c))

    def award(self, n):
        for least, each in [(10, 100), (5, 50), (2, 10)]:
            if n >= least:
                self.score += n * each
                break
        self.sign.setMessage("Score: %d" % self.score)

    def handle(self, event):
        if event.getDescription() != "mouse click" or self.score >= self.goal:
            return
        where = event.getMouseLocation()
        hit = [d for d in self.drops
               if d.row == where.getY() // STEP and d.col == where.getX() // STEP]
        if hit:
            members = self.family(hit[0])
            if len(members) > 1:
                self.collect(members)
                self.award(len(members))
        if self.score >= self.goal:
            print("You win with", self.score, "points!")
            self.canvas.close()

rows = int(input("Rows in the jar: "))
cols = int(input("Columns in the jar: "))
goal = int(input("Play to what score? "))
jar = Jar(rows, cols, goal)
startEventHandling()
