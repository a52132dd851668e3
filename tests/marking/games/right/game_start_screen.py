# Gumdrop Gatherer
# Starts with a title screen. The gumdrops sit on a checkerboard. To save making new circles,
# the ones you collect get a new color and are moved to the top of their column.

import random as rand

from cs1graphics import *

TILE = 46
HEAD = 40
SHADES = ["red3", "green3", "blue3", "darkorange"]


def wait_click(canvas):
    while True:
        e = canvas.wait()
        if e.getDescription() == "mouse release" and e.getButton() == 1:
            return e.getMouseLocation()


def middle(col, row):
    return col * TILE + TILE // 2, HEAD + row * TILE + TILE // 2


def repaint(circle):
    circle.setFillColor(SHADES[rand.randint(0, 999) % 4])


def draw_board(canvas, across, down):
    model = Circle(19)
    model.setBorderColor("white")
    model.setDepth(30)
    stacks = []
    for col in range(across):
        stacks.append([])
        for row in range(down):
            x, y = middle(col, row)
            tile = Square(TILE, Point(x, y))
            tile.setFillColor("wheat" if (row + col) % 2 == 0 else "tan")
            canvas.add(tile)
            circle = model.clone()
            repaint(circle)
            circle.moveTo(x, y)
            canvas.add(circle)
            stacks[col].append(circle)
    return stacks


def search(stacks, col, row, shade, chosen):
    if 0 <= col < len(stacks) and 0 <= row < len(stacks[col]):
        circle = stacks[col][row]
        if circle.getFillColor().getColorValue() == shade and circle not in chosen:
            chosen.append(circle)
            for dc, dr in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                search(stacks, col + dc, row + dr, shade, chosen)


def recycle(stacks, chosen):
    for col in range(len(stacks)):
        used = [circle for circle in stacks[col] if circle in chosen]
        rest = [circle for circle in stacks[col] if circle not in chosen]
        for circle in used:
            repaint(circle)
        stacks[col] = used + rest
        for row in range(len(stacks[col])):
            x, y = middle(col, row)
            stacks[col][row].moveTo(x, y)


def main():
    across = int(input("Width of the board (in gumdrops): "))
    down = int(input("Height of the board (in gumdrops): "))
    finish = int(input("First to how many? (try 1000) "))
    canvas = Canvas(across * TILE, HEAD + down * TILE, "white", "GUMDROPS")
    words = Text("Click to begin!", 14, Point(across * TILE / 2, HEAD / 2))
    canvas.add(words)
    wait_click(canvas)
    stacks = draw_board(canvas, across, down)
    points = 0
    while points < finish:
        words.setMessage(str(points) + " points")
        where = wait_click(canvas)
        col = int(where.getX() // TILE)
        row = int((where.getY() - HEAD) // TILE)
        if 0 <= row < down and 0 <= col < across:
            chosen = []
            search(stacks, col, row, stacks[col][row].getFillColor().getColorValue(), chosen)
            if len(chosen) != 1:
                recycle(stacks, chosen)
                for circle in chosen:
                    if len(chosen) < 5:
                        points += 10
                    elif len(chosen) < 10:
                        points += 50
                    else:
                        points += 100
    words.setMessage(str(points) + " points. Done!")
    words.setFontColor("red")
    wait_click(canvas)
    canvas.close()


main()
