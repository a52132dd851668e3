# Author: Student 10
# Assignment: Gumdrop Gatherer
# Tested with 8x8 and 10x10 and it works!! :)

from simplegraphics import *
import random

def make_empty_board(rows, cols):
    myList = []
    for a in range(rows):
        myList.append([])
        for b in range(cols):
            myList[a].append(0)
    return(myList)

def fill_board(board):
    for a in range(len(board)):
        for b in range(len(board[a])):
            if(board[a][b] == 0):
                number = random.randint(1, 4)
                board[a][b] = number

def inside(board, a, b):
    if(a >= 0 and a < len(board) and b >= 0 and b < len(board[0])):
        return(True)
    else:
        return(False)

def has_identical_neighbor(board, row, col):
    if(inside(board, row+1, col) and board[row+1][col] == board[row][col]):
        return(True)
    elif(inside(board, row-1, col) and board[row-1][col] == board[row][col]):
        return(True)
    elif(inside(board, row, col+1) and board[row][col+1] == board[row][col]):
        return(True)
    elif(inside(board, row, col-1) and board[row][col-1] == board[row][col]):
        return(True)
    else:
        return(False)

def spread(board, num):
    for a in range(len(board)):
        for b in range(len(board[a])):
            if(board[a][b] == -1):
                for d in [-1, 1]:
                    if(inside(board, a+d, b) and board[a+d][b] == num):
                        board[a+d][b] = -1
                    if(inside(board, a, b+d) and board[a][b+d] == num):
                        board[a][b+d] = -1

def replace(board):
    counter = 0
    for a in range(len(board)):
        for b in range(len(board[a])):
            if(board[a][b] == -1):
                board[a][b] = 0
                counter = counter + 1
    return(counter)

def gravity(board):
    for a in range(1, len(board)):
        for b in range(len(board[a])):
            if(board[a][b] == 0):
                board[a][b] = board[a-1][b]
                board[a-1][b] = 0

def calc_points(numreplaced):
    if(numreplaced < 5):
        return(numreplaced*10)
    if(numreplaced >= 5 and numreplaced < 10):
        return(numreplaced*50)
    if(numreplaced >= 10):
        return(numreplaced*100)

def draw_board(board):
    clear_canvas()
    for a in range(len(board)):
        for b in range(len(board[a])):
            if(board[a][b] == 1):
                set_color("pink")
            if(board[a][b] == 2):
                set_color("purple")
            if(board[a][b] == 3):
                set_color("cyan")
            if(board[a][b] == 4):
                set_color("orange")
            draw_filled_circle((b*40)+20, (a*40)+20, 20)

def main():
    rows = int(input("How many rows do you want? :) "))
    cols = int(input("How many columns do you want? :) "))
    winScore = int(input("How many points do you want to play to? :) "))
    open_canvas(rows*40, cols*40)
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    myScore = 0
    while(myScore < winScore):
        wait_for_click()
        row = int(get_last_click_y()//40)
        col = int(get_last_click_x()//40)
        if(inside(board, row, col) and has_identical_neighbor(board, row, col)):
            num = board[row][col]
            board[row][col] = -1
            for i in range(rows*cols):
                spread(board, num)
            myScore = myScore + calc_points(replace(board))
            for i in range(rows):
                gravity(board)
            fill_board(board)
            draw_board(board)
            print("Your score is now", myScore, ":)")
    print("Yay you won! Click to exit :)")
    close_canvas_after_click()

main()
