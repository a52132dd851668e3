# Gumdrop Gatherer
# event driven version (chapter 15 in the book)

from cs1graphics import *
from random import choice

SHADES = ['red', 'blue', 'green', 'orange']

class Board:
    def __init__(self, rows, cols):
        self._paper = Canvas(cols*40, rows*40 + 40)
        self._dots = {}
        self._colors = {}
        self._score = 0
        for r in range(rows):
            for c in range(cols):
                self._dots[r, c] = Circle(18, Point(c*40 + 20, r*40 + 20))
                self.setColor(r, c, choice(SHADES))
                self._paper.add(self._dots[r, c])
        self._text = Text('Score: 0', 14, Point(cols*20, rows*40 + 20))
        self._paper.add(self._text)
        self._paper.addHandler(Clicker(self))

    def setColor(self, r, c, color):
        self._colors[r, c] = color
        self._dots[r, c].setFillColor(color)

    def getGroup(self, r, c):
        if (r, c) not in self._colors:
            return []
        group = [(r, c)]
        for (y, x) in group:
            for n in ((y, x-1), (y, x+1), (y-1, x), (y+1, x)):
                if n not in group and self._colors.get(n) == self._colors[r, c]:
                    group.append(n)
        return group

    def removeGroup(self, group):
        for (r, c) in sorted(group):
            for y in range(r, 0, -1):
                self.setColor(y, c, self._colors[y-1, c])
            self.setColor(0, c, choice(SHADES))

    def addScore(self, n):
        if n > 9:
            self._score += 100*n
        elif n > 4:
            self._score += 50*n
        else:
            self._score += 10*n
        self._text.setMessage('Score: ' + str(self._score))

class Clicker(EventHandler):
    def __init__(self, board):
        EventHandler.__init__(self)
        self._board = board

    def handle(self, event):
        p = event.getMouseLocation()
        group = self._board.getGroup(int(p.getY()/40), int(p.getX()/40))
        if len(group) > 1:
            self._board.removeGroup(group)
            self._board.addScore(len(group))

if __name__ == '__main__':
    rows = int(input('Enter rows: '))
    cols = int(input('Enter columns: '))
    goal = int(input('Enter the winning score: '))
    b = Board(rows, cols)
