# Gumdrop game using an event handler
# Click a gumdrop that touches another one of the same color.

from cs1graphics import *
from random import randrange

NAMES = ['red', 'orange', 'darkgreen', 'purple']


class GumdropGame(EventHandler):
    def __init__(self, nRows, nCols, goal):
        EventHandler.__init__(self)
        self._nRows = nRows
        self._nCols = nCols
        self._goal = goal
        self._score = 0
        self._over = False
        self._canvas = Canvas(40 * nCols, 40 * nRows + 36, 'lightblue')
        self._text = Text('Score: 0', 14, Point(20 * nCols, 40 * nRows + 18))
        self._canvas.add(self._text)
        self._values = []
        self._circles = []
        for r in range(nRows):
            self._values.append([])
            self._circles.append([])
            for c in range(nCols):
                circle = Circle(18, Point(40 * c + 20, 40 * r + 20))
                self._values[r].append(randrange(4))
                self._circles[r].append(circle)
                self._canvas.add(circle)
        self.recolor()
        self._canvas.addHandler(self)

    # the circles stay put and just change color
    def recolor(self):
        for r in range(self._nRows):
            for c in range(self._nCols):
                self._circles[r][c].setFillColor(NAMES[self._values[r][c]])

    def matches(self, r, c, value):
        if r < 0 or r >= self._nRows or c < 0 or c >= self._nCols:
            return False
        return self._values[r][c] == value

    def wipe(self, r, c, value):
        if not self.matches(r, c, value):
            return 0
        self._values[r][c] = None
        n = 1
        n += self.wipe(r - 1, c, value)
        n += self.wipe(r + 1, c, value)
        n += self.wipe(r, c - 1, value)
        n += self.wipe(r, c + 1, value)
        return n

    def shift(self):
        for r in range(self._nRows):
            for c in range(self._nCols):
                if self._values[r][c] == None:
                    for k in range(r, 0, -1):
                        self._values[k][c] = self._values[k - 1][c]
                    self._values[0][c] = randrange(4)

    def handle(self, event):
        if self._over or event.getDescription() != 'mouse click':
            return
        r = int(event.getMouseLocation().getY()) // 40
        c = int(event.getMouseLocation().getX()) // 40
        if r >= self._nRows or c >= self._nCols:
            return
        value = self._values[r][c]
        n = self.wipe(r, c, value)
        if n == 1:
            self._values[r][c] = value   # put it back
            return
        self.shift()
        self.recolor()
        if n <= 4:
            self._score += 10 * n
        elif n <= 9:
            self._score += 50 * n
        else:
            self._score += 100 * n
        self._text.setMessage('Score: ' + str(self._score))
        if self._score >= self._goal:
            self._over = True
            self._text.setMessage('You win! Score: ' + str(self._score))


a = int(input('How many rows? '))
b = int(input('How many columns? '))
g = int(input('How many points to win? '))
game = GumdropGame(a, b, g)
startEventHandling()
