# Student 25 and Student 25b (partners)
# Gumdrop Gatherer
# One of us did the drawing and main and the other did the board functions

import random

from simplegraphics import *

# ---------- board functions ----------

def fill_board(board):
    for r in range(len(board)):
        board[r] = [g or random.randint(1, 4) for g in board[r]]

def region(board, row, col):
    color = board[row][col]
    found = set()
    frontier = {(row, col)}
    while frontier:
        r, c = frontier.pop()
        found.add((r, c))
        for nr, nc in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)):
            if nr < 0 or nc < 0 or nr == len(board) or nc == len(board[0]):
                continue
            if board[nr][nc] == color and (nr, nc) not in found:
                frontier.add((nr, nc))
    return found

def gravity(board):
    for _ in board:
        for r in range(len(board) - 2, 0, -1):
            for c in range(len(board[0])):
                if board[r + 1][c] == 0:
                    board[r + 1][c] = board[r][c]
                    board[r][c] = 0

def calc_points(n):
    for cutoff, value in ((10, 100), (5, 50), (0, 10)):
        if n >= cutoff:
            return n * value

# ---------- drawing ----------

def DrawGumdrop(X,Y,Number):
    if Number==1:
        set_color("Red")
    if Number==2:
        set_color("Blue")
    if Number==3:
        set_color("Green")
    if Number==4:
        set_color("Gold")
    draw_filled_circle(X,Y,17)

def DrawScreen(Board,Score):
    clear_canvas()
    set_color("gray")
    for Line in range(len(Board)+1):
        draw_line(0,Line*40,len(Board[0])*40,Line*40)
    for Line in range(len(Board[0])+1):
        draw_line(Line*40,0,Line*40,len(Board)*40)
    for Row in range(len(Board)):
        for Col in range(len(Board[0])):
            DrawGumdrop(Col*40+20,Row*40+20,Board[Row][Col])
    set_color("black")
    draw_string("Points: "+str(Score),60,len(Board)*40+20,12)

def main():
    Rows,Cols=input("Enter rows,columns (example 6,9): ").split(",")
    Rows=int(Rows)
    Cols=int(Cols)
    Goal=int(input("Enter goal score: "))
    Board=[[0]*Cols for Row in range(Rows)]
    fill_board(Board)
    open_canvas(Cols*40,Rows*40+40)
    Score=0
    DrawScreen(Board,Score)
    while Score<Goal:
        wait_for_click()
        Row=int(get_last_click_y()/40)
        Col=int(get_last_click_x()/40)
        if Row<Rows:
            Group=region(Board,Row,Col)
            if len(Group)>=2:
                for Row,Col in Group:
                    Board[Row][Col]=0
                gravity(Board)
                fill_board(Board)
                Score=Score+calc_points(len(Group))
                DrawScreen(Board,Score)
    print("We have a winner")
    close_canvas_after_click()

main()
