#gumdrop gatherer
#the user clicks gumdrops and tries to get the high score

from simplegraphics import *
import random

count=0
score=0

def newboard():
    global grid
    grid=[]
    for r in range(ROWS):
        grid.append([])
        for c in range(COLS):
            grid[r].append(random.randrange(1,5))

def drawit():
    clear_canvas()
    for r in range(ROWS):
        for c in range(COLS):
            if grid[r][c]>0:
                set_color(["red","orange","blue","green"][grid[r][c]-1])
                draw_filled_circle(c*40+20,r*40+20,18)
    set_color("black")
    draw_string("Score: "+str(score),COLS*20,ROWS*40+20,14)

def pop(r,c,kind):
    global count
    grid[r][c]=0
    count=count+1
    if r+1<ROWS and grid[r+1][c]==kind:
        pop(r+1,c,kind)
    if r-1>=0 and grid[r-1][c]==kind:
        pop(r-1,c,kind)
    if c+1<COLS and grid[r][c+1]==kind:
        pop(r,c+1,kind)
    if c-1>=0 and grid[r][c-1]==kind:
        pop(r,c-1,kind)

def turn(r,c):
    global count
    count=0
    pop(r,c,grid[r][c])
    #you need at least two to get points
    if count>=2:
        scoring()

def scoring():
    global score
    if count>=2:
        score=score+count*10
    elif count>=5:
        score=score+count*50
    elif count>=10:
        score=score+count*100

def down():
    for c in range(COLS):
        for r in range(ROWS):
            if grid[r][c]==0:
                for k in range(r,0,-1):
                    grid[k][c]=grid[k-1][c]
                grid[0][c]=0

def fill():
    for r in range(ROWS):
        for c in range(COLS):
            if grid[r][c]==0:
                grid[r][c]=random.randrange(1,5)

ROWS=int(input("Rows:"))
COLS=int(input("Cols:"))
END=int(input("Score to play to:"))
open_canvas(COLS*40,ROWS*40+40)
newboard()
drawit()
while score!=END:
    wait_for_click()
    if get_last_click_y()<ROWS*40:
        turn(int(get_last_click_y()//40),int(get_last_click_x()//40))
        down()
        fill()
        drawit()
print("you won")
close_canvas()
