# Gumdrop Gatherer. Each column is a stack, bottom first, drawn in a Layer of its own.
# The score is in the window's title.
from random import randrange

from cs1graphics import *

FLAVOURS = ["tomato", "gold", "seagreen", "royalblue", "orchid"]
STEP = 34


def cluster(stacks, x, h):
    todo, found = [(x, h)], {(x, h)}
    while todo:
        a, b = todo.pop()
        for p, q in ((a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)):
            if 0 <= p < len(stacks) and 0 <= q < len(stacks[0]):
                if (p, q) not in found and stacks[p][q] == stacks[x][h]:
                    found.add((p, q))
                    todo.append((p, q))
    return found


def top_up(stack, height):
    while len(stack) < height:
        stack.append(randrange(len(FLAVOURS)))


def show(layer, stack):
    layer.clear()
    for h, flavour in enumerate(stack):
        drop = Circle(15, Point(0, -h * STEP))
        drop.setFillColor(FLAVOURS[flavour])
        layer.add(drop)


def main():
    size = input("Board size, as ROWSxCOLUMNS (like 8x10): ")
    height, width = [int(part) for part in size.lower().split("x")]
    goal = int(input("Play up to? "))
    paper = Canvas(width * STEP, height * STEP, "ivory", "Gumdrops: 0")
    paper.setAutoRefresh(False)
    stacks, layers = [], []
    for x in range(width):
        stacks.append([])
        top_up(stacks[x], height)
        layers.append(Layer())
        layers[x].moveTo(x * STEP + STEP / 2, height * STEP - STEP / 2)
        paper.add(layers[x])
        show(layers[x], stacks[x])
    paper.refresh()
    total = 0
    while total < goal:
        event = paper.wait()
        if event.getDescription() != "mouse click":
            continue
        x = int(event.getMouseLocation().getX() // STEP)
        h = height - 1 - int(event.getMouseLocation().getY() // STEP)
        if not (0 <= x < width and 0 <= h < height):
            continue
        gone = cluster(stacks, x, h)
        if len(gone) == 1:
            continue
        total += len(gone) * (10, 50, 100)[min(len(gone) // 5, 2)]
        for a in {a for a, _ in gone}:
            stacks[a] = [f for b, f in enumerate(stacks[a]) if (a, b) not in gone]
            top_up(stacks[a], height)
            show(layers[a], stacks[a])
        paper.setTitle("Gumdrops: %d" % total)
        paper.refresh()
    paper.close()


main()
