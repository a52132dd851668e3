#Student 17
#Gumdrop Gatherer game
#worked on this in tutoring sunday

from simplegraphics import *
import random

def board_maker(rows,columns):
    board=[]
    for i in range(rows):
        list1=[]
        for j in range(columns):
            list1.append(random.randint(1,4))
        board.append(list1)
    return board

def drawer(board,rows,columns):
    for i in range(rows):
        for j in range(columns):
            if board[i][j]==1:
                color="red"
            elif board[i][j]==2:
                color="yellow"
            elif board[i][j]==3:
                color="blue"
            else:
                color="green"
            set_color(color)
            draw_filled_circle(20+j*40,20+i*40,20)

def remover(board,i,j,rows,columns):
    x=board[i][j]
    count=0
    #above
    if i>0:
        if board[i-1][j]==x:
            board[i-1][j]=0
            count=count+1
    #below
    if i<rows-1:
        if board[i+1][j]==x:
            board[i+1][j]=0
            count=count+1
    #left
    if j>0:
        if board[i][j-1]==x:
            board[i][j-1]=0
            count=count+1
    #right
    if j<columns-1:
        if board[i][j+1]==x:
            board[i][j+1]=0
            count=count+1
    #itself
    if count>0:
        board[i][j]=0
        count=count+1
    return count

def faller(board,rows,columns):
    for k in range(rows):
        for i in range(rows-1,0,-1):
            for j in range(columns):
                if board[i][j]==0:
                    board[i][j]=board[i-1][j]
                    board[i-1][j]=0

def filler(board,rows,columns):
    for i in range(rows):
        for j in range(columns):
            if board[i][j]==0:
                board[i][j]=random.randint(1,4)

def scorer(count):
    if count<5:
        return count*10
    elif count<10:
        return count*50
    elif count>=10:
        return count*100

def main():
    rows=int(input("how many rows?"))
    columns=int(input("how many columns?"))
    total=int(input("how many points?"))
    open_canvas(columns*40,rows*40)
    board=board_maker(rows,columns)
    drawer(board,rows,columns)
    score=0
    while score<total:
        wait_for_click()
        j=int(get_last_click_x()//40)
        i=int(get_last_click_y()//40)
        count=remover(board,i,j,rows,columns)
        faller(board,rows,columns)
        filler(board,rows,columns)
        drawer(board,rows,columns)
        score=score+scorer(count)
        print(score)
    print("you win")
    close_canvas_after_click()
main()
