#Gumdrop Gatherer
#Description: a matching game with candy. Bigger groups are worth more.
from simplegraphics import *
import random

candy = ['red','blue','green','pink']

def setup(h,w):
    b=[]
    for y in range(h):
        b.append([])
        for x in range(w):
            b[y].append(random.choice(candy))
    return b

def display(b,total):
    clear_canvas()
    for y in range(len(b)):
        for x in range(len(b[y])):
            set_color(b[y][x])
            draw_filled_circle(x*40+20,y*40+60,17)
    set_color('black')
    draw_string('Score '+str(total),50,20,12)

def get_spot():
    wait_for_click()
    x=get_last_click_x()//40
    y=(get_last_click_y()-40)//40
    return y,x

def group(b,y,x):
    spots=[(y,x)]
    for (a,d) in spots:
        for (i,j) in [(a+1,d),(a-1,d),(a,d+1),(a,d-1)]:
            if 0<=i<len(b) and 0<=j<len(b[0]):
                if b[i][j]==b[y][x] and (i,j) not in spots:
                    spots.append((i,j))
    return spots

def worth(amount):
    if amount>=2:
        p=10
    elif amount>=5:
        p=50
    elif amount>=10:
        p=100
    return p*amount

def slide(b):
    for y in range(len(b)):
        for x in range(len(b[0])):
            if b[y][x]=='gone':
                for k in range(y,0,-1):
                    b[k][x]=b[k-1][x]
                b[0][x]=random.choice(candy)

def main():
    h=int(input('Enter rows: '))
    w=int(input('Enter columns: '))
    end=int(input('Enter winning score: '))
    open_canvas(w*40,h*40+40)
    b=setup(h,w)
    total=0
    display(b,total)
    while total<end:
        y,x=get_spot()
        if 0<=y<h and x<w:
            spots=group(b,y,x)
            if len(spots)>=2:
                for s in spots:
                    b[s[0]][s[1]]='gone'
                total=total+worth(len(spots))
                slide(b)
                display(b,total)
    print('Winner!')
    close_canvas()
main()
