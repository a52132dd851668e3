# Gumdrop Gatherer
# by Student 05
# I used cs1graphics because we used it in my high school class. I keep the
# circles and just change their colors so it doesn't flicker.

import random

from cs1graphics import *

flavors = ['red', 'orange', 'green', 'purple']

def getGroup(grid, r, c):
    group = [[r, c]]
    i = 0
    while i < len(group):
        a = group[i][0]
        b = group[i][1]
        for n in [[a-1, b], [a+1, b], [a, b-1], [a, b+1]]:
            if n[0] in range(len(grid)) and n[1] in range(len(grid[0])):
                if grid[n[0]][n[1]] == grid[r][c] and n not in group:
                    group.append(n)
        i += 1
    return group

def dropDown(grid):
    for c in range(len(grid[0])):
        for r in range(len(grid)-1, -1, -1):
            if grid[r][c] == '':
                up = r
                while up >= 0 and grid[up][c] == '':
                    up -= 1
                if up >= 0:
                    grid[r][c] = grid[up][c]
                    grid[up][c] = ''
                else:
                    grid[r][c] = random.choice(flavors)

def recolor(grid, dots):
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            dots[r][c].setFillColor(grid[r][c])

def play():
    h = int(input('How tall is the board (rows)? '))
    w = int(input('How wide is the board (columns)? '))
    goal = int(input('Goal: '))
    paper = Canvas(w*50, h*50 + 50, 'light gray', 'Gumdrops')
    label = Text('0 points', 14, Point(w*25, 25))
    paper.add(label)
    grid = []
    dots = []
    for r in range(h):
        grid.append([])
        dots.append([])
        for c in range(w):
            grid[r].append(random.choice(flavors))
            d = Circle(22, Point(c*50+25, r*50+75))
            paper.add(d)
            dots[r].append(d)
    recolor(grid, dots)
    points = 0
    while points < goal:
        e = paper.wait()
        if e.getDescription() == 'mouse click':
            p = e.getMouseLocation()
            r = int(p.getY() // 50) - 1
            c = int(p.getX() // 50)
            if 0 <= r < h and 0 <= c < w:
                g = getGroup(grid, r, c)
                if len(g) >= 2:
                    for spot in g:
                        grid[spot[0]][spot[1]] = ''
                        if len(g) >= 10:
                            points += 100
                        elif len(g) >= 5:
                            points += 50
                        else:
                            points += 10
                    dropDown(grid)
                    recolor(grid, dots)
                    label.setMessage(str(points) + ' points')
    label.setMessage('Winner! ' + str(points) + ' points')

play()
