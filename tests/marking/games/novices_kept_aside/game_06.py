# GUMDROP GATHERER
# Project 2
# Click on 2 or more of the same gumdrops. First to the goal wins!

from simplegraphics import *
import random

score = 0
gameOver = False

def setUpBoard(r, c):
    b = []
    for i in range(r):
        b.append([])
        for j in range(c):
            b[i].append(random.choice(["red", "yellow", "blue", "green"]))
    return b

def showBoard(b):
    clear_canvas()
    for i in range(len(b)):
        for j in range(len(b[0])):
            set_color(b[i][j])
            draw_filled_circle(40*j + 40, 40*i + 70, 18)
    set_color("black")
    draw_string("Score: " + str(score), 70, 22, 15)

def checkNeighbors(b, i, j, found):
    found.append([i, j])
    for d in [[-1,0], [1,0], [0,-1], [0,1]]:
        y = i + d[0]
        x = j + d[1]
        if y >= 0 and x >= 0:
            if b[y][x] == b[i][j] and [y, x] not in found:
                checkNeighbors(b, y, x, found)

def updateScore(howMany):
    global score
    if howMany >= 10:
        score += howMany * 100
    elif howMany >= 5:
        score += howMany * 50
    else:
        score += howMany * 10

def moveDown(b):
    for j in range(len(b[0])):
        stuff = []
        for i in range(len(b)):
            if b[i][j] != "x":
                stuff.append(b[i][j])
        for i in range(len(b)-1, -1, -1):
            if len(stuff) > 0:
                b[i][j] = stuff.pop()
            else:
                b[i][j] = random.choice(["red", "yellow", "blue", "green"])

def checkWin(goal):
    if score >= goal:
        gameOver = True

def main():
    r = int(input("Rows? "))
    c = int(input("Columns? "))
    goal = int(input("Goal score? "))
    b = setUpBoard(r, c)
    open_canvas(40*c + 40, 40*r + 70)
    showBoard(b)
    while gameOver == False:
        wait_for_click()
        i = int((get_last_click_y() - 50) // 40)
        j = int((get_last_click_x() - 20) // 40)
        if i >= 0 and i < r and j >= 0 and j < c:
            found = []
            checkNeighbors(b, i, j, found)
            if len(found) >= 2:
                for f in found:
                    b[f[0]][f[1]] = "x"
                updateScore(len(found))
                moveDown(b)
                showBoard(b)
                checkWin(goal)
    print("YOU WIN!!!")
    close_canvas_after_click()

main()
