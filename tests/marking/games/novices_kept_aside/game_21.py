# Gumdrop Gatherer
# Intro to Programming, project 3
# Click groups of candy that match until you get enough points.

from simplegraphics import *
import random

SPACE = 44
FLAVORS = ["red", "orange", "green", "purple"]

def new_tray(height, width):
    tray = []
    for i in range(height):
        tray.append([random.choice(FLAVORS) for j in range(width)])
    return tray

def show(tray, total, goal):
    clear_canvas()
    for i in range(len(tray)):
        for j in range(len(tray[0])):
            if tray[i][j] != "":
                set_color(tray[i][j])
                draw_filled_circle(j*SPACE + 22, i*SPACE + 22, 19)
    set_color("black")
    draw_string("Score: " + str(total), len(tray[0])*22, len(tray)*SPACE + 20, 14)

def matches(tray, i, j, flavor):
    if i < 0 or j < 0 or i >= len(tray) or j >= len(tray[0]):
        return False
    return tray[i][j] == flavor

# takes the candy off the tray and says how many there were
def gather(tray, i, j):
    flavor = tray[i][j]
    if not (matches(tray,i-1,j,flavor) or matches(tray,i+1,j,flavor) or matches(tray,i,j-1,flavor) or matches(tray,i,j+1,flavor)):
        return 0
    eaten = 0
    going = True
    while going:
        tray[i][j] = ""
        eaten = eaten + 1
        if matches(tray, i-1, j, flavor):
            i = i - 1
        elif matches(tray, i, j+1, flavor):
            j = j + 1
        elif matches(tray, i+1, j, flavor):
            i = i + 1
        elif matches(tray, i, j-1, flavor):
            j = j - 1
        else:
            going = False
    return eaten

def settle(tray):
    for j in range(len(tray[0])):
        floor = len(tray) - 1
        for i in range(len(tray)-1, -1, -1):
            if tray[i][j] != "":
                candy = tray[i][j]
                tray[i][j] = ""
                tray[floor][j] = candy
                floor -= 1

def restock(tray):
    for line in tray:
        while "" in line:
            line[line.index("")] = random.choice(FLAVORS)

def main():
    height = int(input("How many rows of candy? "))
    width = int(input("How many columns of candy? "))
    goal = int(input("How many points to win? "))
    tray = new_tray(height, width)
    open_canvas(width*SPACE, height*SPACE + 40)
    total = 0
    show(tray, total, goal)
    while total < goal:
        wait_for_click()
        i = int(get_last_click_y() / SPACE)
        j = int(get_last_click_x() / SPACE)
        if i < height and j < width:
            n = gather(tray, i, j)
            if n >= 10:
                total += n*100
            elif n >= 5:
                total += n*50
            else:
                total += n*10
            settle(tray)
            restock(tray)
            show(tray, total, goal)
    print("Sweet! You won.")
    close_canvas_after_click()

main()
