#Student 02
#gumdrop gatherer
#this program is like candy crush but with gumdrops
from simplegraphics import *
from random import randint

colors=["white","red","orange","purple","green"]

def make_empty_board(rows,cols):
    return [[0 for c in range(cols)] for r in range(rows)]

def fill_board(board):
    for row in board:
        for i in range(len(row)):
            if row[i]==0:
                row[i]=randint(1,4)

#the TA showed me try/except so i dont need 9 if statements
def look(board,r,c):
    try:
        return board[r][c]
    except IndexError:
        return 99

def has_identical_neighbor(board,row,col):
    return board[row][col] in [look(board,row-1,col),look(board,row+1,col),look(board,row,col-1),look(board,row,col+1)]

def spread(board,num):
    n=0
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c]==num:
                if look(board,r-1,c)==-1 or look(board,r+1,c)==-1 or look(board,r,c-1)==-1 or look(board,r,c+1)==-1:
                    board[r][c]=-1
                    n+=1
    if n>0:
        spread(board,num)

def replace(board):
    n=0
    for row in board:
        while -1 in row:
            row[row.index(-1)]=0
            n+=1
    return n

def gravity(board):
    for times in range(len(board)):
        for r in range(len(board)-1):
            for c in range(len(board[r])):
                if board[r+1][c]==0:
                    board[r+1][c]=board[r][c]
                    board[r][c]=0

def calc_points(numreplaced):
    each=10
    if numreplaced>=5:
        each=50
    if numreplaced>=10:
        each=100
    return each*numreplaced

def draw_board(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[r])):
            set_color(colors[board[r][c]])
            draw_filled_circle(20+40*c,20+40*r,18)

def main():
    rows=int(input("rows: "))
    cols=int(input("columns: "))
    maxscore=int(input("points to win: "))
    board=make_empty_board(rows,cols)
    fill_board(board)
    open_canvas(40*cols,40*rows)
    draw_board(board)
    score=0
    while score<maxscore:
        wait_for_click()
        c=int(get_last_click_x()/40)
        r=int(get_last_click_y()/40)
        #print(r,c)
        if has_identical_neighbor(board,r,c):
            num=board[r][c]
            board[r][c]=-1
            spread(board,num)
            score+=calc_points(replace(board))
            gravity(board)
            fill_board(board)
            draw_board(board)
            print("score:",score)
    print("game over u won")
    close_canvas()
main()
