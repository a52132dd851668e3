# Gumdrop Gatherer
# This is my gumdrop game. Click the gumdrops!

from simplegraphics import *
import random

gameOver = False
points = 0
rainbow = ["red", "orange", "green", "blue"]

def drawGame():
    clear_canvas()
    for x in range(w):
        for y in range(h):
            color = jar[x][y]
            draw_filled_circle(x * 40 + 20, y * 40 + 20, 18)
    set_color("black")
    draw_string("Score: " + str(points), 60, h * 40 + 20, 14)

def spread(x, y, color, picked):
    if x >= 0 and x < w and y >= 0 and y < h:
        if jar[x][y] == color and (x, y) not in picked:
            picked.append((x, y))
            spread(x + 1, y, color, picked)
            spread(x - 1, y, color, picked)
            spread(x, y + 1, color, picked)
            spread(x, y - 1, color, picked)

def takeOut(picked):
    for x in range(w):
        jar[x] = [jar[x][y] for y in range(h) if (x, y) not in picked]

def putIn():
    for x in range(w):
        while len(jar[x]) < h:
            jar[x] = [random.choice(rainbow)] + jar[x]

def givePoints(n):
    global points
    if n >= 10:
        points += n * 100
    elif n >= 5:
        points += n * 50
    else:
        points += n * 10

def seeIfDone():
    if points >= pointsToWin:
        gameOver = True

h = int(input("How many rows tall? "))
w = int(input("How many columns wide? "))
pointsToWin = int(input("How many points to win? "))
jar = []
for x in range(w):
    jar.append([])
putIn()
open_canvas(w * 40, h * 40 + 40)
drawGame()

while not gameOver:
    wait_for_click()
    x = int(get_last_click_x() / 40)
    y = int(get_last_click_y() / 40)
    if x < w and y < h:
        picked = []
        spread(x, y, jar[x][y], picked)
        if len(picked) > 1:
            takeOut(picked)
            putIn()
            givePoints(len(picked))
            drawGame()
    seeIfDone()

print("YOU WIN!!!")
close_canvas()
