# Student 07
# gumdrop gatherer. board[x][y] made more sense to me than board[row][col]

import random

from simplegraphics import *


def setup(width, height):
    board = []
    for x in range(width):
        strip = []
        for y in range(height):
            strip.append(random.choice("rgby"))
        board.append(strip)
    return board

def show(board):
    set_color("white")
    draw_filled_rect(0, 0, len(board)*40, len(board[0])*40)
    for x in range(len(board)):
        for y in range(len(board[x])):
            letter = board[x][y]
            if letter == "r":
                set_color("red")
            elif letter == "g":
                set_color("green")
            elif letter == "b":
                set_color("blue")
            else:
                set_color("yellow")
            draw_filled_circle(x*40+20, y*40+20, 15)

def eat(board, x, y, letter):
    board[x][y] = "X"
    n = 1
    if x+1 < len(board) and board[x+1][y] == letter:
        n += eat(board, x+1, y, letter)
    if x-1 >= 0 and board[x-1][y] == letter:
        n += eat(board, x-1, y, letter)
    if y+1 < len(board[0]) and board[x][y+1] == letter:
        n += eat(board, x, y+1, letter)
    if y-1 >= 0 and board[x][y-1] == letter:
        n += eat(board, x, y-1, letter)
    return n

def fall(board):
    for strip in board:
        while "X" in strip:
            strip.remove("X")
            strip.insert(0, random.choice("rgby"))

def main():
    rows = int(input("number of rows? "))
    columns = int(input("number of columns? "))
    finish = int(input("score to finish at? "))
    board = setup(rows, columns)
    open_canvas(len(board)*40, len(board[0])*40)
    show(board)
    s = 0
    while True:
        wait_for_click()
        x = int(get_last_click_x()) // 40
        y = int(get_last_click_y()) // 40
        letter = board[x][y]
        n = eat(board, x, y, letter)
        if n == 1:
            board[x][y] = letter   # put it back
        else:
            if n > 9:
                s += n*100
            elif n > 4:
                s += n*50
            else:
                s += n*10
            fall(board)
            show(board)
            print("score", s)
        if s >= finish:
            break
    print("done! thanks for playing")
    close_canvas()

main()
