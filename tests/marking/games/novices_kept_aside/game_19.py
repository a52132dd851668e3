# File: gumdrop gatherer
# Purpose: candy matching game for the last assignment
# Input: rows, columns, score, mouse clicks
# Output: the game board

from simplegraphics import *
import random

def newCandy():
    candies = ["hotpink", "turquoise", "orange", "purple"]
    return candies[random.randint(0,3)]

def drawScreen(jar, score):
    clear_canvas()
    for row in range(len(jar)):
        for col in range(len(jar[0])):
            set_color(jar[row][col])
            draw_filled_circle(col*48+24, row*48+24, 21)
    set_color("black")
    draw_string("Score: "+str(score), 55, len(jar)*48+15, 12)

def clearOut(jar, row, col, color):
    jar[row][col] = ""
    total = 1
    for r, c in around(jar, row, col):
        if jar[r][c] == color:
            total = total + clearOut(jar, r, c, color)
    return total

def around(jar, row, col):
    places = []
    if row != 0:
        places.append((row-1, col))
    if col != 0:
        places.append((row, col-1))
    if row != len(jar)-1:
        places.append((row+1, col))
    if col != len(jar[0])-1:
        places.append((row, col+1))
    return places

def shiftDown(jar):
    for col in range(len(jar[0])):
        for row in range(len(jar)):
            if jar[row][col] == "":
                k = row
                while k > 0:
                    jar[k][col] = jar[k-1][col]
                    k = k-1
                jar[0][col] = newCandy()

#waits until the player clicks a real group
def oneMove(jar):
    while True:
        wait_for_click()
        row = int(get_last_click_y()//48)
        col = int(get_last_click_x()//48)
        if row < len(jar) and col < len(jar[0]):
            for r, c in around(jar, row, col):
                if jar[r][c] == jar[row][col]:
                    return clearOut(jar, row, col, jar[row][col])

def playGame(jar, goal):
    score = 0
    drawScreen(jar, score)
    moves = (goal+19)//20
    for move in range(moves):
        amount = oneMove(jar)
        if amount < 5:
            score = score + amount*10
        elif amount < 10:
            score = score + amount*50
        else:
            score = score + amount*100
        shiftDown(jar)
        drawScreen(jar, score)
    print("You reached", goal, "points. You win!")

def main():
    rows = int(input("How many rows do you want: "))
    cols = int(input("How many columns do you want: "))
    goal = int(input("What score are you playing to: "))
    jar = []
    for row in range(rows):
        line = []
        for col in range(cols):
            line.append(newCandy())
        jar.append(line)
    open_canvas(cols*48, rows*48+30)
    playGame(jar, goal)
    close_canvas_after_click()

main()
