#Student 02
#gumdrop game!!
#this took FOREVER. the neighbor function is really long sorry
import time
from random import randint

from simplegraphics import *


def make_empty_board(rows,cols):
    b=[]
    for i in range(0,rows):
        x=[]
        for j in range(0,cols):
            x.append(0)
        b.append(x)
    return b
def fill_board(b):
    for i in range(0,len(b)):
        for j in range(0,len(b[i])):
            if b[i][j]==0:
                b[i][j]=randint(1,4)
def around(b,i,j):
    R=len(b)-1
    C=len(b[0])-1
    #top left
    if i==0 and j==0:
        return [b[0][1],b[1][0]]
    #top right
    elif i==0 and j==C:
        return [b[0][C-1],b[1][C]]
    #bottom left
    elif i==R and j==0:
        return [b[R][1],b[R-1][0]]
    #bottom right
    elif i==R and j==C:
        return [b[R][C-1],b[R-1][C]]
    #top
    elif i==0:
        return [b[i][j-1],b[i][j+1],b[i+1][j]]
    #bottom
    elif i==R:
        return [b[i][j-1],b[i][j+1],b[i-1][j]]
    #left
    elif j==0:
        return [b[i-1][j],b[i+1][j],b[i][j+1]]
    #right
    elif j==C:
        return [b[i-1][j],b[i+1][j],b[i][j-1]]
    else:
        return [b[i-1][j],b[i+1][j],b[i][j-1],b[i][j+1]]
def spread(b,num):
    for k in range(len(b)*len(b[0])): #do it a lot of times to be safe
        for i in range(0,len(b)):
            for j in range(0,len(b[i])):
                if b[i][j]==num and -1 in around(b,i,j):
                    b[i][j]=-1
def replace(b):
    t=0
    for x in b:
        while -1 in x:
            x[x.index(-1)]=0
            t+=1
    return t
def gravity(b):
    for k in range(len(b)):
        for i in range(0,len(b)-1):
            for j in range(0,len(b[i])):
                if b[i+1][j]==0:
                    b[i+1][j]=b[i][j]
                    b[i][j]=0
def draw_board(b):
    for i in range(0,len(b)):
        for j in range(0,len(b[i])):
            set_color(["black","hot pink","yellow","cyan","purple","white"][b[i][j]])
            draw_filled_circle(20+40*j,20+40*i,18)
def main():
    rows=int(input("rows: "))
    cols=int(input("cols: "))
    win=int(input("points to win: "))
    open_canvas(40*cols,40*rows)
    set_background_color("black")
    b=make_empty_board(rows,cols)
    fill_board(b)
    draw_board(b)
    pts=0
    while pts<win:
        wait_for_click()
        j=int(get_last_click_x()/40)
        i=int(get_last_click_y()/40)
        print(i,j)
        if b[i][j] in around(b,i,j):
            num=b[i][j]
            b[i][j]=-1
            spread(b,num)
            draw_board(b)
            time.sleep(.2)
            t=replace(b)
            if t<5:
                pts+=t*10
            if t>=5 and t<10:
                pts+=t*50
            if t>=10:
                pts+=t*100
            gravity(b)
            fill_board(b)
            clear_canvas()
            draw_board(b)
            print("points:",pts)
        else:
            print("nope")
    print("YAY you did it")
    close_canvas()
main()
