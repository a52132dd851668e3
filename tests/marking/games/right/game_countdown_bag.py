# Gumdrop Gatherer project
# The gumdrops come out of a shuffled bag so the colors are fair. It tells you how many
# points you still need. I couldn't get simplegraphics to import so this uses cs1graphics.

from random import shuffle

from cs1graphics import *

paper = Canvas(300, 200)
paper.setTitle("my gumdrop game")
hello = Text("Answer the questions in the shell", 12)
hello.moveTo(150, 100)
paper.add(hello)

bag = []
colorList = []
shapeList = []


def grab():
    if len(bag) == 0:
        for i in range(10):
            bag.append("red")
            bag.append("cyan")
            bag.append("orange")
            bag.append("brown")
        shuffle(bag)
    return bag.pop()


def draw_board():
    for shape in shapeList:
        paper.remove(shape)
    del shapeList[:]
    for a in range(numrows):
        for b in range(numcols):
            if colorList[a][b] != "gone":
                shape = Ellipse(34, 34)
                shape.setFillColor(colorList[a][b])
                shape.move(b * 35 + 35, a * 35 + 35)
                paper.add(shape)
                shapeList.append(shape)


def look(a, b, color):
    if a == -1 or b == -1:
        return False
    try:
        return colorList[a][b] == color
    except IndexError:
        return False


def turn(a, b):
    color = colorList[a][b]
    todo = [[a, b]]
    howmany = 0
    while todo != []:
        a, b = todo.pop(0)
        if look(a, b, color):
            colorList[a][b] = "gone"
            howmany = howmany + 1
            todo = todo + [[a + 1, b], [a - 1, b], [a, b + 1], [a, b - 1]]
    if howmany == 1:
        # it was by itself so put it back
        for row in colorList:
            if "gone" in row:
                row[row.index("gone")] = color
        return 0
    for a in range(numrows):
        for b in range(numcols):
            if colorList[a][b] == "gone":
                for up in range(a, 0, -1):
                    colorList[up][b] = colorList[up - 1][b]
                colorList[0][b] = grab()
    draw_board()
    if howmany == 2 or howmany == 3 or howmany == 4:
        return howmany * 10
    if howmany > 4 and howmany < 10:
        return howmany * 50
    return howmany * 100


numrows = int(input("Please type the amount of rows you would like:"))
need = float(input("Please type the amount of points you would like to play to:"))
numcols = int(input("Please type the amount of columns you would like:"))
paper.remove(hello)
paper.setWidth(numcols * 35 + 35)
paper.setHeight(numrows * 35 + 35)
for a in range(numrows):
    colorList.append([])
    for b in range(numcols):
        colorList[a].append(grab())
draw_board()

while need > 0:
    print("You need", need, "more points")
    e = paper.wait()
    while e.getDescription() != "mouse click":
        e = paper.wait()
    a = round(e.getMouseLocation().getY() / 35) - 1
    b = round(e.getMouseLocation().getX() / 35) - 1
    if a >= 0 and a < numrows and b >= 0 and b < numcols:
        need = need - turn(a, b)

paper.clear()
paper.setBackgroundColor("yellow")
end = Text("THE END", 20)
end.moveTo(paper.getWidth() / 2, paper.getHeight() / 2)
paper.add(end)
