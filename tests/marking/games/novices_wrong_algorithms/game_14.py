# Gumdrop Gatherer with presents
# Every so often a present (a gold box) comes in instead of a gumdrop.
# Click on it to open it and get 75 bonus points.

from cs1graphics import *
import random

STEP = 46
EDGE = 15

class Piece:
    def __init__(self, kind):
        self.kind = kind
        if kind == "present":
            self.shape = Square(32)
            self.shape.setFillColor("gold")
        else:
            self.shape = Circle(20)
            self.shape.setFillColor(kind)

    def place(self, col, row):
        self.shape.moveTo(EDGE + col * STEP + 23, EDGE + row * STEP + 23)

class Jar:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.win = Canvas(cols * STEP + 2 * EDGE, rows * STEP + 65, "ivory", "Gumdrop Gatherer")
        self.label = Text("Score: 0", 15, Point(75, rows * STEP + 42))
        self.win.add(self.label)
        self.stacks = [[] for c in range(cols)]
        self.restock(0)

    def restock(self, chance):
        for c in range(self.cols):
            while len(self.stacks[c]) < self.rows:
                if random.random() < chance:
                    p = Piece("present")
                else:
                    p = Piece(random.choice(["red", "blue", "green", "purple"]))
                self.stacks[c].insert(0, p)
                self.win.add(p.shape)
            for r in range(self.rows):
                self.stacks[c][r].place(c, r)

    def touching(self, c, r, kind, bag):
        if c < 0 or r < 0 or c >= self.cols or r >= self.rows:
            return
        p = self.stacks[c][r]
        if p.kind == kind and p not in bag:
            bag.append(p)
            for dc, dr in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                self.touching(c + dc, r + dr, kind, bag)

    def discard(self, bag):
        for stack in self.stacks:
            for p in bag:
                if p in stack:
                    stack.remove(p)
                    self.win.remove(p.shape)
        self.restock(0.04)

    # returns the points for one click
    def click(self, where):
        c = int((where.getX() - EDGE) // STEP)
        r = int((where.getY() - EDGE) // STEP)
        if not (0 <= c < self.cols and 0 <= r < self.rows):
            return 0
        p = self.stacks[c][r]
        if p.kind == "present":
            self.discard([p])
            return 75
        bag = []
        self.touching(c, r, p.kind, bag)
        if len(bag) == 1:
            return 0
        self.discard(bag)
        if len(bag) >= 10:
            return 100 * len(bag)
        if len(bag) >= 5:
            return 50 * len(bag)
        return 10 * len(bag)

def ask(question):
    reply = input(question)
    while not reply.isdigit() or int(reply) < 1:
        reply = input("Please type a positive number. " + question)
    return int(reply)

def main():
    goal = ask("What score should we play to? ")
    rows = ask("How many rows? ")
    cols = ask("How many columns? ")
    jar = Jar(rows, cols)
    score = 0
    while score < goal:
        event = jar.win.wait()
        if event.getDescription() == "mouse click":
            score += jar.click(event.getMouseLocation())
            jar.label.setMessage("Score: " + str(score))
    jar.label.setMessage("You win! Score: " + str(score))

main()
