# Gumdrop Gatherer
# Every spot is an object that knows the spots next to it.
# The circles never move, they just pass their colors down.

from cs1graphics import *
import random

class Spot:
    def __init__(self, canvas, x, y):
        self.center = Point(x, y)
        self.disc = Circle(23, self.center)
        self.above = None
        self.links = []
        self.become(None)
        canvas.add(self.disc)

    def become(self, color):
        self.color = color or random.choice(["firebrick", "khaki", "steelblue", "green"])
        self.disc.setFillColor(self.color)

    def family(self, sofar):
        sofar.append(self)
        for s in self.links:
            if s.color == self.color and s not in sofar:
                s.family(sofar)
        return sofar

    def pull(self):
        if self.above is None:
            self.become(None)
        else:
            self.become(self.above.color)
            self.above.pull()

class Game(EventHandler):
    def __init__(self, rows, cols, goal):
        EventHandler.__init__(self)
        self.left = goal
        self.score = 0
        self.canvas = Canvas(cols*52 + 40, rows*52 + 80, "lavender", "Gumdrops")
        self.spots = []
        for n in range(rows*cols):
            s = Spot(self.canvas, 46 + n % cols * 52, 86 + n // cols * 52)
            if n >= cols:
                s.above = self.spots[n - cols]
                self.join(s, s.above)
            if n % cols:
                self.join(s, self.spots[-1])
            self.spots.append(s)
        self.sign = Text("Score 0", 16, Point(cols*26 + 20, 28))
        self.canvas.add(self.sign)
        self.canvas.addHandler(self)

    def join(self, a, b):
        a.links.append(b)
        b.links.append(a)

    def handle(self, event):
        if event.getDescription() != "mouse release":
            return
        if self.left <= 0:
            self.canvas.close()
            return
        hit = [s for s in self.spots if s.center.distance(event.getMouseLocation()) <= 23]
        if hit:
            self.harvest(hit[0].family([]))

    def harvest(self, family):
        if len(family) < 2:
            return
        for s in self.spots:
            if s in family:
                s.pull()
        gain = len(family) * [10, 50, 100][min(len(family) // 5, 2)]
        self.score += gain
        self.left -= gain
        self.sign.setMessage("Score " + str(self.score))
        if self.left <= 0:
            self.sign.setMessage("You win! Score " + str(self.score))

Game(int(input("Rows: ")), int(input("Columns: ")), int(input("Winning score: ")))
