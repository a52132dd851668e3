# Student 04
# project 7
# gumdrops game. sorry its kind of long

from simplegraphics import *
import random

print("WELCOME TO GUMDROP GATHERER!!!")
R = int(input("Enter number of rows "))
C = int(input("Enter number of collumns "))
W = int(input("Enter winning score "))
points = 0
gone = 0

# i put a wall of 9s around the outside so it stops saying index out of range
b = []
for i in range(R + 2):
    temp = []
    for j in range(C + 2):
        if i == 0 or j == 0 or i == R + 1 or j == C + 1:
            temp.append(9)
        else:
            temp.append(random.randrange(1, 5))
    b.append(temp)
print(b)

def draw():
    for i in range(1, R + 1):
        for j in range(1, C + 1):
            if b[i][j] == 1:
                set_color_rgb(255, 0, 0)
                draw_filled_circle(j * 40, i * 40, 17)
            if b[i][j] == 2:
                set_color_rgb(0, 180, 0)
                draw_filled_circle(j * 40, i * 40, 17)
            if b[i][j] == 3:
                set_color_rgb(0, 0, 255)
                draw_filled_circle(j * 40, i * 40, 17)
            if b[i][j] == 4:
                set_color_rgb(255, 160, 0)
                draw_filled_circle(j * 40, i * 40, 17)

def kill(i, j, k):
    global gone
    b[i][j] = 0
    gone = gone + 1
    if b[i + 1][j] == k:
        kill(i + 1, j, k)
    if b[i - 1][j] == k:
        kill(i - 1, j, k)
    if b[i][j + 1] == k:
        kill(i, j + 1, k)
    if b[i][j - 1] == k:
        kill(i, j - 1, k)

def fall():
    for j in range(1, C + 1):
        for i in range(1, R + 1):
            if b[i][j] == 0:
                z = i
                while z > 1:
                    b[z][j] = b[z - 1][j]
                    z = z - 1
                b[1][j] = random.randrange(1, 5)

def addpoints():
    global points
    if gone == 2 or gone == 3 or gone == 4:
        points = points + gone * 10
    if gone == 5 or gone == 6 or gone == 7 or gone == 8 or gone == 9:
        points = points + gone * 50
    if gone >= 10:
        points = points + gone * 100

open_canvas(C * 40 + 40, R * 40 + 40)
draw()
while points < W:
    wait_for_click()
    j = round(get_last_click_x() / 40)
    i = round(get_last_click_y() / 40)
    print("clicked", i, j)
    k = b[i][j]
    if k != 9:
        if b[i + 1][j] == k or b[i - 1][j] == k or b[i][j + 1] == k or b[i][j - 1] == k:
            gone = 0
            kill(i, j, k)
            print("gone =", gone)
            addpoints()
            fall()
            draw()
            print("POINTS:", points)
print("YOU WON!!!!!!")
