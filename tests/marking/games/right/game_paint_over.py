# gumdrop game
# you click the gumdrops and they go away if they match
# clear_canvas made it blink a lot so I just draw on top of the ones that changed

from random import *

from simplegraphics import *

colors = ["white", "purple", "orange", "green", "hot pink"]
grid = []
old = []
total = 0


def drawIt():
    for y in range(h):
        for x in range(w):
            if grid[y][x] != old[y][x]:
                set_color("white")
                draw_filled_rect(x * 50, y * 50, 50, 50)
                if grid[y][x] != 0:
                    set_color(colors[grid[y][x]])
                    draw_filled_circle(x * 50 + 25, y * 50 + 25, 22)
                old[y][x] = grid[y][x]


def drawScore(words):
    set_color("light gray")
    draw_filled_rect(0, h * 50, w * 50, 40)
    set_color("black")
    draw_string(words + str(total), w * 25, h * 50 + 20, 14)


def same(x, y, color):
    if x < 0 or y < 0 or x >= w or y >= h:
        return False
    return grid[y][x] == color


def eat(x, y, color):
    if same(x, y, color) == False:
        return 0
    grid[y][x] = 0
    n = 1
    n = n + eat(x + 1, y, color)
    n = n + eat(x - 1, y, color)
    n = n + eat(x, y + 1, color)
    n = n + eat(x, y - 1, color)
    return n


def fall():
    for times in range(h):
        for x in range(w):
            for y in range(h - 1, 0, -1):
                if grid[y][x] == 0:
                    grid[y][x] = grid[y - 1][x]
                    grid[y - 1][x] = 0


def newOnes():
    for y in range(h):
        for x in range(w):
            if grid[y][x] == 0:
                grid[y][x] = randrange(1, 5)


w = int(input("how many gumdrops across "))
h = int(input("how many gumdrops down "))
winning = int(input("how many points to win "))
for i in range(h):
    grid.append([0] * w)
    old.append([0] * w)
open_canvas(w * 50, h * 50 + 40)
newOnes()
drawIt()
drawScore("Points: ")

done = False
while done == False:
    wait_for_click()
    x = int(get_last_click_x() / 50)
    y = int(get_last_click_y() / 50)
    if x < w and y < h and grid[y][x] != 0:
        k = grid[y][x]
        if same(x + 1, y, k) or same(x - 1, y, k) or same(x, y + 1, k) or same(x, y - 1, k):
            n = eat(x, y, k)
            drawIt()
            fall()
            newOnes()
            drawIt()
            if n < 5:
                total = total + n * 10
            if n >= 5 and n < 10:
                total = total + n * 50
            if n >= 10:
                total = total + n * 100
            drawScore("Points: ")
    if total >= winning:
        done = True
drawScore("YOU WON!! ")
