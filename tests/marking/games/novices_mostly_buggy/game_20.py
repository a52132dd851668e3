#Student 20
#Gumdrop gatherer
#Program lets you click gumdrops

import random

from simplegraphics import *


def make_empty_board(rows, cols):
    lst = []
    for x in range(rows):
        lst2 = []
        for y in range(cols):
            lst2.append(random.randint(1,4))
        lst.append(lst2)
    return lst

def check(board, row, col, num):
    list1 = []
    if row > 0:
        list1.append(board[row-1][col])
    if col > 0:
        list1.append(board[row][col-1])
    if row+1 < len(board):
        list1.append(board[row+1][col])
    if col+1 < len(board[0]):
        list1.append(board[row][col+1])
    return list1.count(num) > 0

def spread(board, num):
    x = 0
    while x < 50:
        for row in range(len(board)):
            for col in range(len(board[0])):
                if board[row][col] == num and check(board, row, col, -1):
                    board[row][col] = -1
        x = x + 1

def replace(board):
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == -1:
                board[row][col] = 0

#def gravity(board):
#    for row in board:
#        if row == 0:

def draw_board(board):
    for row in range(len(board)):
        for col in range(len(board[0])):
            n = board[row][col]
            color = "white"
            if n == 1:
                color = "blue"
            elif n == 2:
                color = "red"
            elif n == 3:
                color = "orange"
            elif n == 4:
                color = "green"
            set_color(color)
            draw_filled_circle(20 + col*40, 20 + row*40, 20)

def main():
    rows = int(input("Enter rows "))
    cols = int(input("Enter columns "))
    score = int(input("Enter score "))
    board = make_empty_board(rows, cols)
    open_canvas(cols*40, rows*40)
    draw_board(board)
    playing = "yes"
    while playing == "yes":
        wait_for_click()
        col = int(get_last_click_x()/40)
        row = int(get_last_click_y()/40)
        num = board[row][col]
        if num != 0 and check(board, row, col, num):
            board[row][col] = -1
            spread(board, num)
            replace(board)
            draw_board(board)
        for line in board:
            print(line)
        print()
main()
