# Grace Adeyemi
# Gumdrop Gatherer, event driven (chapter 15)
# Every gumdrop is an object that listens for its own clicks.
import random

from cs1graphics import *


class Gumdrop(Circle):
    def __init__(self, game, row, col):
        Circle.__init__(self, 19, Point(col * 44 + 32, row * 44 + 72))
        self.row = row
        self.col = col
        self.flavor = random.choice(["red", "orange", "green", "violet"])
        self.setFillColor(self.flavor)
        self.setBorderColor("white")
        game.window.add(self)
        self.addHandler(Picker(game, self))

class Picker(EventHandler):
    def __init__(self, game, drop):
        EventHandler.__init__(self)
        self.game = game
        self.drop = drop

    def handle(self, event):
        if event.getDescription() == "mouse release" and not self.game.locked:
            self.game.pick(self.drop)

class Game:
    def __init__(self, rows, cols, goal):
        self.cols = cols
        self.rows = rows
        self.goal = goal
        self.score = 0
        self.locked = True
        self.window = Canvas(cols * 44 + 20, rows * 44 + 60, "lightblue", "Gumdrop Gatherer")
        self.label = Text("Score: 0", 14, Point(cols * 22 + 10, 25))
        self.window.add(self.label)
        self.drops = [Gumdrop(self, r, c) for r in range(rows) for c in range(cols)]
        self.locked = False

    def connected(self, first):
        group = [first]
        for a in group:
            for b in self.drops:
                near = abs(a.row - b.row) + abs(a.col - b.col) == 1
                if near and b.flavor == first.flavor and b not in group:
                    group.append(b)
        return group

    def pick(self, first):
        group = self.connected(first)
        if len(group) < 2:
            return
        self.locked = True
        for drop in group:
            self.window.remove(drop)
            self.drops.remove(drop)
        for drop in self.drops:
            holes = len([g for g in group if g.col == drop.col and g.row > drop.row])
            if holes > 0:
                drop.row += holes
                drop.move(0, 44 * holes)
        for col in range(self.cols):
            for row in range(len([g for g in group if g.col == col])):
                self.drops.append(Gumdrop(self, row, col))
        size = len(group)
        self.score += size * (10 if size <= 4 else 50 if size <= 9 else 100)
        if self.score >= self.goal:
            self.label.setMessage("You won with " + str(self.score) + "!")
            print("Close the window when you're done admiring it.")
        else:
            self.label.setMessage("Score: " + str(self.score))
            self.locked = False

rows = int(input("Rows? "))
cols = int(input("Columns? "))
goal = int(input("Score to reach? "))
Game(rows, cols, goal)
startEventHandling()
