# project 8 gumdrop game
# makes a board of gumdrops and you click on them

from simplegraphics import *
import random

board = []
rows = int(input("enter rows "))
columns = int(input("enter columns "))
points = int(input("enter points to win "))

def setup():
    for i in range(rows):
        list1 = []
        for j in range(columns):
            list1.append(random.randint(1,4))
        board.append(list1)

def draw():
    clear_canvas()
    y = 20
    for i in range(rows):
        x = 20
        for j in range(columns):
            if board[i][j] == 1:
                set_color("red")
                draw_filled_circle(x,y,20)
            if board[i][j] == 2:
                set_color("blue")
                draw_filled_circle(x,y,20)
            if board[i][j] == 3:
                set_color("green")
                draw_filled_circle(x,y,20)
            if board[i][j] == 4:
                set_color("yellow")
                draw_filled_circle(x,y,20)
            x = x + 40
        y = y + 40

def check(i,j):
    same = board[i][j]
    found = False
    if i > 0:
        if board[i-1][j] == same:
            board[i-1][j] = 0
            found = True
    if i < rows-1:
        if board[i+1][j] == same:
            board[i+1][j] = 0
            found = True
    if j > 0:
        if board[i][j-1] == same:
            board[i][j-1] = 0
            found = True
    if j < columns-1:
        if board[i][j+1] == same:
            board[i][j+1] = 0
            found = True
    if found == True:
        board[i][j] = 0

open_canvas(columns*40,rows*40)
setup()
draw()
while True:
    wait_for_click()
    a = int(get_last_click_y()/40)
    b = int(get_last_click_x()/40)
    print("you clicked",a,b)
    if a < rows and b < columns:
        check(a,b)
    draw()
