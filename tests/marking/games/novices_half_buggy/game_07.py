# Student 07
# Gumdrop Gatherer
# I couldn't get simplegraphics to import on my laptop so I used cs1graphics
# like in the textbook. The circles stay where they are and just change color.

from cs1graphics import *
from random import choice

candy = ['red', 'yellow', 'green', 'purple']

def setup(paper, nr, nc):
    circles = {}
    colors = {}
    for r in range(nr):
        for c in range(nc):
            colors[r, c] = choice(candy)
            circ = Circle(18, Point(30 + c * 40, 30 + r * 40))
            circ.setFillColor(colors[r, c])
            paper.add(circ)
            circles[r, c] = circ
    return circles, colors

def connected(colors, start):
    todo = [start]
    done = []
    while todo != []:
        r, c = todo.pop()
        if (r, c) not in done and colors.get((r, c)) == colors[start]:
            done.append((r, c))
            todo += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return done

def takeOut(colors, spots):
    spots.sort()   # has to go top first
    for r, c in spots:
        for above in range(r, 0, -1):
            colors[above, c] = colors[above - 1, c]
        colors[0, c] = choice(candy)

def worth(howMany):
    if howMany in range(5):
        return 10 * howMany
    if howMany in range(5, 10):
        return 50 * howMany
    return 100 * howMany

nr = int(input('Rows? '))
nc = int(input('Columns? '))
finish = int(input('Final score? '))
paper = Canvas(nc * 40 + 20, nr * 40 + 60, 'skyBlue', 'Gumdrops')
circles, colors = setup(paper, nr, nc)
label = Text('Score 0', 14, Point(nc * 20 + 10, nr * 40 + 35))
paper.add(label)
score = 0
while score < finish:
    e = paper.wait()
    if e.getDescription() == 'mouse click':
        p = e.getMouseLocation()
        where = (int((p.getY() - 10) // 40), int((p.getX() - 10) // 40))
        if where in colors:
            spots = connected(colors, where)
            if len(spots) >= 2:
                score = score + worth(len(spots))
                takeOut(colors, spots)
                for key in circles:
                    circles[key].setFillColor(colors[key])
                label.setMessage('Score ' + str(score))
label.setMessage('You did it! ' + str(score))
