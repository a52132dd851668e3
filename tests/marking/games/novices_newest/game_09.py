# candy game
# the user clicks candies and gets points for them
from simplegraphics import *
import random

def makeboard(r,c):
    b=[]
    for i in range(r):
        b.append([random.choice(["red","blue","yellow","green"]) for j in range(c)])
    return b

def drawboard(b,s):
    clear_canvas()
    set_background_color("lightgray")
    for i in range(len(b)):
        for j in range(len(b[i])):
            if b[i][j]!="none":
                set_color(b[i][j])
                draw_filled_circle(j*40+20,i*40+20,20)
    set_color("black")
    draw_string("score: "+str(s),60,len(b)*40+15,12)

def pop(b,i,j,color):
    #takes out the candy and the ones touching it
    if i<0 or j<0 or i>len(b)-1 or j>len(b[0])-1:
        return 0
    if b[i][j]!=color:
        return 0
    b[i][j]="none"
    return 1+pop(b,i+1,j,color)+pop(b,i-1,j,color)+pop(b,i,j+1,color)+pop(b,i,j-1,color)

def movedown(b):
    moved=True
    while moved:
        moved=False
        for i in range(1,len(b)):
            for j in range(len(b[0])):
                if b[i][j]=="none" and b[i-1][j]!="none":
                    b[i][j],b[i-1][j]=b[i-1][j],b[i][j]
                    moved=True

def addnew(b):
    #new candies come in from the top
    for j in range(len(b[0])):
        if b[0][j]=="none":
            b[0][j]=random.choice(["red","blue","yellow","green"])
    movedown(b)

def getscore(n):
    if n>=2:
        return n*10
    elif n>=5:
        return n*50
    elif n>=10:
        return n*100
    else:
        return 10

def main():
    r=int(input("enter rows "))
    c=int(input("enter cols "))
    maxscore=int(input("enter max score "))
    b=makeboard(r,c)
    s=0
    open_canvas(c*40,r*40+30)
    drawboard(b,s)
    while s<maxscore:
        wait_for_click()
        j=int(get_last_click_x()/40)
        i=int(get_last_click_y()/40)
        if i<r and j<c and b[i][j]!="none":
            n=pop(b,i,j,b[i][j])
            s=s+getscore(n)
            movedown(b)
            addnew(b)
            drawboard(b,s)
    print("you won!!")
    close_canvas()

main()
