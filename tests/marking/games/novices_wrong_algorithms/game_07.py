# GUMDROP GATHERER
# uses cs1graphics. each column is its own list, bottom gumdrop first

from cs1graphics import *
from random import choice

D = 48
colors = ['red', 'darkgreen', 'orange', 'blue']

def render(paper, columns, height, points):
    paper.clear()
    for x in range(len(columns)):
        for y in range(height):
            drop = Circle(21, Point(x*D + 24, (height-1-y)*D + 24))
            drop.setFillColor(columns[x][y])
            paper.add(drop)
    words = Text('Score: ' + str(points), 14)
    words.moveTo(70, height*D + 20)
    paper.add(words)
    paper.refresh()

def region(columns, x, y):
    todo = [(x, y)]
    done = []
    while todo != []:
        a, b = todo.pop()
        if (a, b) in done:
            continue
        if a in range(len(columns)) and b in range(len(columns[0])):
            if columns[a][b] == columns[x][y]:
                done.append((a, b))
                todo += [(a+1, b), (a-1, b), (a, b+1), (a, b-1)]
    return done

def pick(columns, x, y):
    matching = region(columns, x, y)
    # see if we found any matches
    if matching == []:
        return 0
    for a, b in matching:
        columns[a][b] = 'X'
    return len(matching)

def restack(columns, height):
    for col in columns:
        while 'X' in col:
            col.remove('X')
        while len(col) < height:
            col.append(choice(colors))

def value(n):
    if n <= 4: return 10*n
    if n <= 9: return 50*n
    return 100*n

def main():
    width = int(input('Columns: '))
    height = int(input('Rows: '))
    needed = int(input('Score needed: '))
    paper = Canvas(width*D, height*D + 40, 'white', 'Gumdrops')
    paper.setAutoRefresh(False)
    columns = [[] for x in range(width)]
    restack(columns, height)
    points = 0
    render(paper, columns, height, points)
    while points < needed:
        e = paper.wait()
        if e.getDescription() == 'mouse click':
            x = int(e.getMouseLocation().getX() // D)
            y = height - 1 - int(e.getMouseLocation().getY() // D)
            if y >= 0 and x < width:
                points += value(pick(columns, x, y))
                restack(columns, height)
                render(paper, columns, height, points)
    print('Congratulations!')
    paper.close()

main()
