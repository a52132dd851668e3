# Gumdrop Gatherer using cs1graphics objects
# Assignment 5

from cs1graphics import *
from random import randrange

PALETTE = ['red', 'orange', 'green', 'violet']

class Candy:
    def __init__(self, win, r, c):
        self.kind = randrange(4)
        self.shape = Circle(17, Point(40*c + 20, 40*r + 50))
        self.shape.setFillColor(PALETTE[self.kind])
        win.add(self.shape)

def cluster(t, r, c, got):
    got.add((r, c))
    for a, b in [(r, c+1), (r, c-1), (r+1, c), (r-1, c)]:
        if 0 <= a < len(t) and 0 <= b < len(t[0]) and (a, b) not in got:
            if t[a][b].kind == t[r][c].kind:
                cluster(t, a, b, got)

def slide(t):
    for c in range(len(t[0])):
        floor = len(t) - 1
        for r in range(len(t)-1, -1, -1):
            if t[r][c] is not None:
                candy = t[r][c]
                t[r][c] = None
                t[floor][c] = candy
                floor -= 1

def supply(win, t):
    for r in range(len(t)):
        for c in range(len(t[0])):
            if t[r][c] is None:
                t[r][c] = Candy(win, r, c)

def value(n):
    if n >= 5:
        return n * 50
    elif n >= 10:
        return n * 100
    return n * 10

rows = int(input('Rows: '))
cols = int(input('Cols: '))
target = int(input('Play until what score: '))
win = Canvas(40*cols, 40*rows + 30)
label = Text('Score: 0', 12, Point(50, 15))
win.add(label)
t = [[None for c in range(cols)] for r in range(rows)]
supply(win, t)
score = 0
while score < target:
    ev = win.wait()
    if ev.getDescription() != 'mouse click':
        continue
    r = int((ev.getMouseLocation().getY() - 30) // 40)
    c = int(ev.getMouseLocation().getX() // 40)
    if r < 0 or r >= rows or c >= cols:
        continue
    got = set()
    cluster(t, r, c, got)
    if len(got) > 1:
        for a, b in got:
            win.remove(t[a][b].shape)
            t[a][b] = None
        slide(t)
        supply(win, t)
        score += value(len(got))
        label.setMessage('Score: ' + str(score))
win.close()
print('You made it!')
