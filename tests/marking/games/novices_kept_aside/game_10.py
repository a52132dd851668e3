# Gumdrop gatherer program
# for CS 1 (project 6)
# The user picks the size and the score and then clicks on gumdrops

from simplegraphics import *
import random

def getInfo():
    height = int(input("Enter how many rows: "))
    width = int(input("Enter how many columns: "))
    winning = int(input("Enter how many points to win: "))
    return height, width, winning

def fillBoard(gumdrops):
    for y in range(len(gumdrops)):
        for x in range(len(gumdrops[y])):
            if gumdrops[y][x] == 0:
                gumdrops[y][x] = random.choice(["pink", "purple", "green", "blue"])

def drawGumdrops(gumdrops):
    clear_canvas()
    for y in range(len(gumdrops)):
        for x in range(len(gumdrops[y])):
            set_color(gumdrops[y][x])
            draw_filled_circle(x*40 + 20, y*40 + 20, 20)

#this is the recursive part
def erase(gumdrops, y, x):
    color = gumdrops[y][x]
    gumdrops[y][x] = 0
    erased = 1
    if y > 0 and gumdrops[y-1][x] == color:
        erased = erased + erase(gumdrops, y-1, x)
    if y < len(gumdrops)-1 and gumdrops[y+1][x] == color:
        erased = erased + erase(gumdrops, y+1, x)
    if x > 0 and gumdrops[y][x-1] == color:
        erased = erased + erase(gumdrops, y, x-1)
    if x < len(gumdrops[0])-1 and gumdrops[y][x+1] == color:
        erased = erased + erase(gumdrops, y, x+1)
    return erased

def clicked(gumdrops):
    wait_for_click()
    x = int(get_last_click_x() / 40)
    y = int(get_last_click_y() / 40)
    if y >= len(gumdrops) or x >= len(gumdrops[0]):
        return 0
    return erase(gumdrops, y, x)

def makeFall(gumdrops):
    for x in range(width):
        for n in range(height):
            for y in range(height - 1):
                if gumdrops[y+1][x] == 0:
                    gumdrops[y+1][x] = gumdrops[y][x]
                    gumdrops[y][x] = 0

def howManyPoints(erased):
    if erased < 5:
        return erased * 10
    elif erased >= 5:
        return erased * 50
    elif erased >= 10:
        return erased * 100

def main():
    height, width, winning = getInfo()
    gumdrops = []
    for y in range(height):
        gumdrops.append([0] * width)
    fillBoard(gumdrops)
    open_canvas(width*40, height*40)
    drawGumdrops(gumdrops)
    points = 0
    while points < winning:
        erased = clicked(gumdrops)
        points = points + howManyPoints(erased)
        print("Points so far:", points)
        makeFall(gumdrops)
        fillBoard(gumdrops)
        drawGumdrops(gumdrops)
    print("You won the game")
    close_canvas_after_click()

main()
