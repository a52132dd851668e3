"""
Project 4 - Gumdrop Gatherer
I used cs1graphics and made a class like we did in lab 10.
Every gumdrop is a Circle object that is kept in a grid.
"""
from cs1graphics import *
from random import choice

class CandyGame:
    def __init__(self, height, width, target):
        self.height = height
        self.width = width
        self.target = target
        self.total = 0
        self.paper = Canvas(width*36 + 60, height*36 + 90, 'white', 'Gumdrops')
        self.label = Text('0 points', 14, Point(width*18 + 30, 25))
        self.paper.add(self.label)
        self.grid = [[None]*width for i in range(height)]
        self.topUp()

    def topUp(self):
        """puts a candy in every open spot"""
        for i in range(self.height):
            for j in range(self.width):
                if self.grid[i][j] is None:
                    candy = Circle(16, Point(48 + j*36, 78 + i*36))
                    candy.setFillColor(choice(['purple', 'orange', 'green', 'pink']))
                    self.paper.add(candy)
                    self.grid[i][j] = candy

    def inside(self, i, j):
        return 0 <= i < self.height and 0 <= j < self.width

    def cluster(self, i, j):
        flavor = self.grid[i][j].getFillColor()
        found = []
        todo = [(i, j)]
        while len(todo) > 0:
            a, b = todo.pop()
            if self.inside(a, b) and (a, b) not in found:
                if self.grid[a][b].getFillColor() == flavor:
                    found.append((a, b))
                    todo += [(a+1, b), (a-1, b), (a, b+1), (a, b-1)]
        return found

    def settle(self):
        for j in range(self.width):
            holes = 0
            for i in range(self.height-1, -1, -1):
                if self.grid[i][j] is None:
                    holes += 1
                elif holes > 0:
                    self.grid[i][j].move(0, 36*holes)
                    self.grid[i+holes][j] = self.grid[i][j]
                    self.grid[i][j] = None

    def addPoints(self, amount):
        each = 10
        if amount > 4: each = 50
        if amount > 9: each = 100
        self.total += each*amount
        self.label.setMessage(str(self.total) + ' points')

    def play(self):
        while self.total < self.target:
            e = self.paper.wait()
            if e.getDescription() != 'mouse click':
                continue
            i = int((e.getMouseLocation().getY() - 60) // 36)
            j = int((e.getMouseLocation().getX() - 30) // 36)
            if not self.inside(i, j):
                continue
            spots = self.cluster(i, j)
            if len(spots) > 1:
                for a, b in spots:
                    self.paper.remove(self.grid[a][b])
                    self.grid[a][b] = None
                self.addPoints(len(spots))
                self.settle()
                self.topUp()
        print('Congratulations, you gathered', self.total, 'points')
        self.paper.close()

if __name__ == '__main__':
    w = int(input('Number of columns: '))
    h = int(input('Number of rows: '))
    t = int(input('Target score: '))
    CandyGame(h, w, t).play()
