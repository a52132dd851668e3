'''
Student 15
Gumdrop Gatherer
Input: score, mouse clicks
Output: the game
'''
import random

from simplegraphics import *


def make_empty_board(rows, cols):
    board=[]
    for i in range(rows):
        board.append(list([0]*cols))
    return(board)

def fill_board(board):
    for i in range(len(board)):
        for k in range(len(board[0])):
            if(board[i][k]==0):
                board[i][k]=random.randint(1,4)
    return(board)

def get(board,i,k):
    if(i<0 or k<0 or i>len(board)-1 or k>len(board[0])-1):
        return("edge")
    return(board[i][k])

def spread(board,num):
    for times in range(100):
        for i in range(len(board)):
            for k in range(len(board[0])):
                if(board[i][k]==-1):
                    if(get(board,i+1,k)==num):
                        board[i+1][k]=-1
                    if(get(board,i-1,k)==num):
                        board[i-1][k]=-1
                    if(get(board,i,k+1)==num):
                        board[i][k+1]=-1
                    if(get(board,i,k-1)==num):
                        board[i][k-1]=-1
    return(board)

def gravity(board):
    for times in range(100):
        for i in range(1,len(board)):
            for k in range(len(board[0])):
                if(board[i][k]==0):
                    board[i][k]=board[i-1][k]
                    board[i-1][k]=0
    return(board)

def calc_points(numreplaced):
    if(numreplaced<5):
        return(numreplaced*10)
    elif(numreplaced>=5):
        return(numreplaced*50)
    elif(numreplaced>=10):
        return(numreplaced*100)

def draw_board(board):
    clear_canvas()
    colors=['purple','orange','red','green']
    for i in range(len(board)):
        for k in range(len(board[0])):
            set_color(colors[board[i][k]-1])
            draw_filled_circle((k*40)+20,(i*40)+20,20)

def main():
    rows=8
    cols=8
    playto=int(input('What score are you playing to?'))
    open_canvas(cols*40,rows*40)
    board=fill_board(make_empty_board(rows,cols))
    draw_board(board)
    score=0
    while(score<playto):
        wait_for_click()
        i=int(get_last_click_y()//40)
        k=int(get_last_click_x()//40)
        num=board[i][k]
        if(get(board,i+1,k)==num or get(board,i-1,k)==num or get(board,i,k+1)==num or get(board,i,k-1)==num):
            board[i][k]=-1
            board=spread(board,num)
            count=0
            for i in range(rows):
                for k in range(cols):
                    if(board[i][k]==-1):
                        board[i][k]=0
                        count=count+1
            score=score+calc_points(count)
            board=fill_board(gravity(board))
            draw_board(board)
            print('Score:',score)
    print('Game over, you got',score)
    close_canvas_after_click()
main()
