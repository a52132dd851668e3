# Lab project - Gumdrops
# Makes a window of colored gumdrops. Click to remove the matching ones.

from cs1graphics import *
import random

shades = ["red", "green", "blue", "orange"]


def get_settings():
    rows = int(input("Number of rows? "))
    columns = int(input("Number of columns? "))
    ending = int(input("Ending score? "))
    return rows, columns, ending


def render(screen, field, score):
    screen.clear()
    for row in range(len(field)):
        for col in range(len(field[row])):
            gum = Circle(18)
            gum.setFillColor(field[row][col])
            gum.move(row * 40 + 20, col * 40 + 20)
            screen.add(gum)
    words = Text("Score: " + str(score))
    words.move(50, screen.getHeight() - 15)
    screen.add(words)
    screen.refresh()


def find_matches(field, x, y):
    hits = [(x, y)]
    for step in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        a = x + step[0]
        b = y + step[1]
        # keep going while the color is the same
        while 0 <= a < len(field) and 0 <= b < len(field[0]) and field[a][b] == field[x][y]:
            hits.append((a, b))
            a += step[0]
            b += step[1]
    return hits


def take_out(field, hits):
    for x in range(len(field)):
        left = []
        for y in range(len(field[x])):
            if (x, y) not in hits:
                left.append(field[x][y])
        fresh = []
        for k in range(len(field[x]) - len(left)):
            fresh.append(random.choice(shades))
        field[x] = fresh + left


def calc(hits):
    if len(hits) >= 10:
        return len(hits) * 100
    if len(hits) >= 5:
        return len(hits) * 50
    return len(hits) * 10


def main():
    rows, columns, ending = get_settings()
    side = max(rows, columns) * 40
    screen = Canvas(side, side + 30)
    screen.setAutoRefresh(False)
    field = [[random.choice(shades) for j in range(columns)] for i in range(rows)]
    score = 0
    render(screen, field, score)
    while score < ending:
        click = screen.wait()
        if click.getDescription() == "mouse click":
            x = int(click.getMouseLocation().getX() / 40)
            y = int(click.getMouseLocation().getY() / 40)
            if x < len(field) and y < len(field[0]):
                hits = find_matches(field, x, y)
                if len(hits) > 1:
                    take_out(field, hits)
                    score += calc(hits)
                    render(screen, field, score)
    print("The game is over. You got", score)
    screen.close()


main()
