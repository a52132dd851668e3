# Student 24
# Gumdrop Gatherer
# Uses an event handler from ch. 15 of the book instead of a while loop

from cs1graphics import *
import random

score = 0
over = False

def paint():
    screen.setAutoRefresh(False)
    candyLayer.clear()
    for r in range(ROWS):
        for c in range(COLS):
            g = Circle(17, Point(c * 40 + 20, r * 40 + 20))
            g.setFillColor(['', 'red', 'green', 'yellow', 'blue'][grid[r][c]])
            candyLayer.add(g)
    words.setMessage(str(score) + ' points')
    screen.setAutoRefresh(True)

def region(r, c):
    ans = {(r, c)}
    edge = {(r, c)}
    while len(edge) > 0:
        a, b = edge.pop()
        for p in {(max(a - 1, 0), b), (min(a + 1, ROWS - 1), b), (a, max(b - 1, 0)), (a, min(b + 1, COLS - 1))}:
            if p not in ans and grid[p[0]][p[1]] == grid[r][c]:
                ans.add(p)
                edge.add(p)
    return ans

def collapse(cells):
    for c in range(COLS):
        survivors = []
        for r in range(ROWS):
            if (r, c) not in cells:
                survivors.append(grid[r][c])
        for r in range(ROWS - 1, -1, -1):
            if survivors:
                grid[r][c] = survivors.pop()
            else:
                grid[r][c] = random.randint(1, 4)

class Clicker(EventHandler):
    def handle(self, event):
        global score, over
        if over or event.getDescription() != 'mouse click':
            return
        r = int(event.getMouseLocation().getY() / 40)
        c = int(event.getMouseLocation().getX() / 40)
        if r >= ROWS or c >= COLS:
            return
        cells = region(r, c)
        if len(cells) == 1:
            return
        rate = 10
        if len(cells) > 4:
            rate = 50
        if len(cells) > 9:
            rate = 100
        score = score + rate * len(cells)
        collapse(cells)
        paint()
        if score >= TARGET:
            over = True
            words.setMessage('GAME OVER ' + str(score))
            print('You reached the target, close the window when you are done')

ROWS = int(input('Number of rows: '))
COLS = int(input('Number of columns: '))
TARGET = int(input('Target score: '))
grid = [[random.randint(1, 4) for c in range(COLS)] for r in range(ROWS)]
screen = Canvas(COLS * 40, ROWS * 40 + 30)
candyLayer = Layer()
screen.add(candyLayer)
words = Text('0 points', 12)
words.moveTo(COLS * 20, ROWS * 40 + 15)
screen.add(words)
paint()
screen.addHandler(Clicker())
startEventHandling()
