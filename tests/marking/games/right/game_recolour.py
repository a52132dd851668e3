# Noah Lindqvist
# Gumdrop project. I used cs1graphics from the textbook.
# The circles never move, I only change their colors.
from random import choice

from cs1graphics import *

colors = ['red', 'darkgreen', 'blue', 'purple']

def setup(paper, rows, cols):
    dots = []
    for r in range(rows):
        dots.append([])
        for c in range(cols):
            dot = Circle(22, Point(25 + 50 * c, 25 + 50 * r))
            dot.setFillColor(choice(colors))
            paper.add(dot)
            dots[r].append(dot)
    return dots

def colorOf(dot):
    return dot.getFillColor().getColorName()

def search(dots, r, c, group):
    group.append((r, c))
    for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        if y >= 0 and x >= 0 and y < len(dots) and x < len(dots[0]):
            if (y, x) not in group and colorOf(dots[y][x]) == colorOf(dots[r][c]):
                search(dots, y, x, group)

def slide(dots, r, c):
    for y in range(r, 0, -1):
        dots[y][c].setFillColor(colorOf(dots[y - 1][c]))
    dots[0][c].setFillColor(choice(colors))

def worth(amount):
    if amount >= 10:
        return amount * 100
    elif amount >= 5:
        return amount * 50
    else:
        return amount * 10

def main():
    cols = int(input('Enter the number of columns: '))
    rows = int(input('Enter the number of rows: '))
    goal = int(input('Enter the final score: '))
    paper = Canvas(50 * cols, 50 * rows, 'ivory', 'Gumdrops - score 0')
    dots = setup(paper, rows, cols)
    score = 0
    while score < goal:
        event = paper.wait()
        if event.getDescription() != 'mouse click':
            continue
        r = int(event.getMouseLocation().getY() // 50)
        c = int(event.getMouseLocation().getX() // 50)
        if r < rows and c < cols:
            group = []
            search(dots, r, c, group)
            if len(group) > 1:
                group.sort()
                for y, x in group:
                    slide(dots, y, x)
                score = score + worth(len(group))
                paper.setTitle('Gumdrops - score ' + str(score))
    print('Game over, you won')
    paper.close()

main()
