# gumdrops with circle objects
# every gumdrop is a Circle kept in a dictionary by (row, column)
from cs1graphics import *
from random import choice

drops = {}
total = 0


def newDrop(row, col):
    d = Circle(19)
    d.setFillColor(choice(('red', 'blue', 'green', 'yellow')))
    d.moveTo(col*40+20, row*40+60)
    win.add(d)
    drops[(row, col)] = d


def sameOnes(start):
    want = drops[start].getFillColor()
    done = set()
    todo = [start]
    while todo != []:
        here = todo.pop()
        if here in drops and here not in done:
            if drops[here].getFillColor() == want:
                done.add(here)
                todo.append((here[0]+1, here[1]))
                todo.append((here[0]-1, here[1]))
                todo.append((here[0], here[1]+1))
                todo.append((here[0], here[1]-1))
    return done


def settle(col):
    holes = 0
    row = R-1
    while row >= 0:
        if (row, col) not in drops:
            holes += 1
        elif holes > 0:
            d = drops.pop((row, col))
            d.move(0, 40*holes)
            drops[(row+holes, col)] = d
        row -= 1
    # the holes are all at the top now
    for row in range(holes):
        newDrop(row, col)


def addPoints(n):
    global total
    if n >= 10:
        total += n*100
    elif n >= 5:
        total += n*50
    else:
        total += n*10
    sign.setMessage('Points: %d' % total)


R, C = input('Type the rows and columns with a space between: ').split()
R = int(R)
C = int(C)
limit = int(input('Play up to how many points? '))

win = Canvas(C*40, R*40+40)
win.setTitle('gumdrops')
sign = Text('Points: 0', 13, Point(C*20, 20))
win.add(sign)
for a in range(R):
    for b in range(C):
        newDrop(a, b)

while total < limit:
    ev = win.wait()
    if ev.getDescription() != 'mouse click':
        continue
    p = ev.getMouseLocation()
    key = (int(p.getY()//40)-1, int(p.getX()//40))
    if key in drops:
        bunch = sameOnes(key)
        if len(bunch) > 1:
            for k in bunch:
                win.remove(drops[k])
                del drops[k]
            for b in range(C):
                settle(b)
            addPoints(len(bunch))

sign.setMessage('YOU WON with %d' % total)
