# Gumdrop Gatherer using cs1graphics
# Every gumdrop is a Circle kept in a dictionary by (row, column).

from cs1graphics import *
import random

palette = ['red', 'yellow', 'blue', 'green']

def buildBoard(paper, rows, cols):
    circles = {}
    colors = {}
    for r in range(rows):
        for c in range(cols):
            colors[(r, c)] = random.choice(palette)
            dot = Circle(18, Point(40 + c * 40, 40 + r * 40))
            dot.setFillColor(colors[(r, c)])
            paper.add(dot)
            circles[(r, c)] = dot
    return circles, colors

def getClick(paper):
    e = paper.wait()
    while e.getDescription() != 'mouse click':
        e = paper.wait()
    p = e.getMouseLocation()
    return (int((p.getY() - 20) // 40), int((p.getX() - 20) // 40))

def findMatches(colors, start):
    matches = [start]
    for (r, c) in matches:
        for other in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if other in colors and other not in matches:
                if colors[other] == colors[start]:
                    matches.append(other)
    return matches

def replace(circles, colors, matches):
    for place in matches:
        colors[place] = random.choice(palette)
        circles[place].setFillColor(colors[place])

def calcPoints(matches):
    points = 0
    for place in matches:
        points = points + 10
    return points

def main():
    print('Welcome to Gumdrop Gatherer')
    cols = int(input('How many columns wide? '))
    rows = int(input('How many rows tall? '))
    winning = int(input('Winning score? '))
    paper = Canvas(cols * 40 + 40, rows * 40 + 80)
    paper.setTitle('Gumdrops')
    circles, colors = buildBoard(paper, rows, cols)
    label = Text('Score: 0', 14, Point(cols * 20 + 20, rows * 40 + 50))
    paper.add(label)
    score = 0
    while score < winning:
        place = getClick(paper)
        if place in colors:
            matches = findMatches(colors, place)
            if len(matches) >= 2:
                replace(circles, colors, matches)
                score = score + calcPoints(matches)
                label.setMessage('Score: ' + str(score))
    label.setMessage('You win! Score: ' + str(score))
    getClick(paper)
    paper.close()

main()
