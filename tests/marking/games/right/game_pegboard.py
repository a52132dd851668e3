# Carlos Mendes / Beth Whitaker
# Lab section B, gumdrop game
# The gumdrops sit in a tray with holes. There is a quit button underneath.
import random
import time

from cs1graphics import *


def position(r, c):
    return Point(45 + c * 46, 45 + r * 46)

def place(win, r, c):
    color = random.choices(["red", "yellow", "green", "magenta"], weights=[3, 3, 2, 2])[0]
    shape = Circle(17, position(r, c))
    shape.setFillColor(color)
    shape.setDepth(20)
    win.add(shape)
    return [color, shape]

def matches(tray, r, c):
    found = [[r, c]]
    i = 0
    while i < len(found):
        y, x = found[i]
        for ny, nx in [[y, x + 1], [y, x - 1], [y + 1, x], [y - 1, x]]:
            if -1 < ny < len(tray) and -1 < nx < len(tray[0]) and [ny, nx] not in found:
                if tray[ny][nx][0] == tray[r][c][0]:
                    found.append([ny, nx])
        i += 1
    return found

def collapse(win, tray):
    for c in range(len(tray[0])):
        low = len(tray) - 1
        for r in range(len(tray) - 1, -1, -1):
            if tray[r][c] != None:
                tray[r][c][1].move(0, 46 * (low - r))
                tray[low][c] = tray[r][c]
                low -= 1
        for r in range(low + 1):
            tray[r][c] = place(win, r, c)

def main():
    print("RULES: click a group. Groups of 5 get a bonus, and 10 a bigger one.")
    input("Hit enter when you are ready...")
    goal = int(input("1) How many points would you like to play for? "))
    rows = int(input("2) How many rows of gumdrops? "))
    cols = int(input("3) How many gumdrops in each row? "))
    win = Canvas(cols * 46 + 44, rows * 46 + 90, "tan")
    tray = []
    for r in range(rows):
        for c in range(cols):
            hole = Circle(21, position(r, c))
            hole.setFillColor("gray30")
            hole.setDepth(60)
            win.add(hole)
        tray.append([place(win, r, c) for c in range(cols)])
    button = Rectangle(60, 26, Point(50, rows * 46 + 60))
    button.setFillColor("white")
    button.setDepth(60)
    win.add(button)
    win.add(Text("Quit", 12, Point(50, rows * 46 + 60)))
    history = []
    while sum(history) < goal:
        e = win.wait()
        if e.getDescription() != "mouse release":
            continue
        x, y = e.getMouseLocation().getX(), e.getMouseLocation().getY()
        if abs(x - 50) <= 30 and abs(y - (rows * 46 + 60)) <= 13:
            break
        r, c = round((y - 45) / 46), round((x - 45) / 46)
        if r in range(rows) and c in range(cols):
            found = matches(tray, r, c)
            if len(found) != 1:
                for fy, fx in found:
                    win.remove(tray[fy][fx][1])
                    tray[fy][fx] = None
                time.sleep(0.15)
                collapse(win, tray)
                if len(found) > 9:
                    history.append(len(found) * 100)
                elif len(found) > 4:
                    history.append(len(found) * 50)
                else:
                    history.append(len(found) * 10)
                print("That move was worth", history[-1])
    print("Thanks for playing! You made", len(history), "moves for", sum(history), "points.")
    win.close()

main()
