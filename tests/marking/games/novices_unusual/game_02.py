#Gumdrop game
#Lab section B
#the board is a list of lists of numbers, 0 is empty

from simplegraphics import *
from random import randint

names = ["white", "red", "yellow", "green", "purple"]
score = 0
grid = []

def picture():
    clear_canvas()
    for i in range(R):
        for j in range(C):
            if grid[i][j] != 0:
                set_color(names[grid[i][j]])
                draw_filled_circle(25 + 50*j, 75 + 50*i, 22)
    set_color("black")
    draw_string("Score " + str(score), 70, 25, 16)

def eat(i, j, k):
    if i < 0 or j < 0 or i >= R or j >= C:
        return 0
    if grid[i][j] != k:
        return 0
    grid[i][j] = 0
    return 1 + eat(i+1,j,k) + eat(i-1,j,k) + eat(i,j+1,k) + eat(i,j-1,k)

def gravity():
    for times in range(R):
        for i in range(R-1):
            for j in range(C):
                if grid[i+1][j] == 0:
                    grid[i+1][j] = grid[i][j]
                    grid[i][j] = 0

def new_candy():
    for row in grid:
        for candy in row:
            if candy == 0:
                candy = randint(1,4)

def add_points(score, n):
    if n < 5:
        score = score + n*10
    elif n < 10:
        score = score + n*50
    else:
        score = score + n*100

R = int(input("rows: "))
C = int(input("columns: "))
winning = int(input("winning score: "))
for i in range(R):
    grid.append([randint(1,4) for j in range(C)])
open_canvas(50*C, 50*R + 50)
picture()
while score < winning:
    wait_for_click()
    i = int(get_last_click_y() // 50) - 1
    j = int(get_last_click_x() // 50)
    if 0 <= i < R and 0 <= j < C and grid[i][j] != 0:
        k = grid[i][j]
        n = eat(i, j, k)
        if n == 1:
            grid[i][j] = k
        else:
            gravity()
            new_candy()
            add_points(score, n)
        picture()
print("game over")
close_canvas()
