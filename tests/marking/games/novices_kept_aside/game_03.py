# gumdrop gatherer
# cs 101 project
# click the gumdrops to gather them and get points

from simplegraphics import *
import random

def makeBoard(rows, cols):
    board = []
    for i in range(rows):
        r = []
        for j in range(cols):
            x = random.randint(1, 4)
            r.append(x)
        board.append(r)
    return board

def drawBoard(board):
    clear_canvas()
    for i in range(len(board)):
        for j in range(len(board[i])):
            if board[i][j] == 1:
                set_color("red")
            if board[i][j] == 2:
                set_color("blue")
            if board[i][j] == 3:
                set_color("green")
            if board[i][j] == 4:
                set_color("yellow")
            if board[i][j] != 0:
                draw_filled_circle(j*40+20, i*40+20, 19)

def removeDrops(board, i, j, num):
    if i < 0 or i >= len(board):
        return 0
    if j < 0 or j >= len(board[0]):
        return 0
    if board[i][j] != num:
        return 0
    board[i][j] = 0
    a = removeDrops(board, i+1, j, num)
    b = removeDrops(board, i-1, j, num)
    c = removeDrops(board, i, j+1, num)
    d = removeDrops(board, i, j-1, num)
    return a+b+c+d+1

def scoring(removed):
    if removed < 5:
        return removed*10
    else:
        return removed*50

def main():
    rows = int(input("rows: "))
    cols = int(input("columns: "))
    final = int(input("score to win: "))
    open_canvas(cols*40, rows*40)
    board = makeBoard(rows, cols)
    #print(board)
    drawBoard(board)
    score = 0
    while score < final:
        wait_for_click()
        j = int(get_last_click_x()//40)
        i = int(get_last_click_y()//40)
        if i < rows and j < cols and board[i][j] != 0:
            num = board[i][j]
            removed = removeDrops(board, i, j, num)
            if removed == 1:
                board[i][j] = num
            else:
                score = score + scoring(removed)
                print("score is", score)
            drawBoard(board)
    print("you win")
    close_canvas_after_click()

main()
