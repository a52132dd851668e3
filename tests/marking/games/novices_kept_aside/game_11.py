'''
Gumdrop Gatherer
Lab section B
0 means no gumdrop and 1-4 are the colors
'''
from simplegraphics import *
from random import randrange

names = [None, 'red', 'yellow', 'green', 'purple']

def drawAll(b, pts):
    clear_canvas()
    set_color('black')
    draw_string('SCORE ' + str(pts), 60, 18, 13)
    for r in range(len(b)):
        for c in range(len(b[r])):
            if b[r][c] != 0:
                set_color(names[b[r][c]])
                draw_filled_circle(c*40+20, r*40+60, 17)

def findGroup(b, r, c, kind, lst):
    if r<0 or r>=len(b) or c<0 or c>=len(b[0]):
        return
    if b[r][c] != kind or [r,c] in lst:
        return
    lst.append([r,c])
    findGroup(b, r, c-1, kind, lst)
    findGroup(b, r, c+1, kind, lst)
    findGroup(b, r-1, c, kind, lst)
    findGroup(b, r+1, c, kind, lst)

def dropDown(b):
    # swap gumdrops with the space under them
    for times in range(8):
        for r in range(len(b)-1):
            for c in range(len(b[0])):
                if b[r+1][c] == 0:
                    b[r+1][c] = b[r][c]
                    b[r][c] = 0

def addNew(b):
    for r in range(len(b)):
        for c in range(len(b[0])):
            if b[r][c] == 0:
                b[r][c] = randrange(1,5)

def getPoints(size):
    if size >= 2 and size <= 4:
        p = 10
    elif size >= 5 and size <= 9:
        p = 50
    else:
        p = 100
    return p*size

def main():
    nr = int(input('How many rows would you like? '))
    nc = int(input('How many columns would you like? '))
    end = int(input('What score would you like to go to? '))
    b = []
    for r in range(nr):
        b.append([0]*nc)
    addNew(b)
    open_canvas(nc*40, nr*40+40)
    pts = 0
    drawAll(b, pts)

    while pts < end:
        wait_for_click()
        c = int(get_last_click_x()/40)
        r = int(get_last_click_y()/40) - 1
        if r >= 0 and r < nr and c < nc:
            lst = []
            findGroup(b, r, c, b[r][c], lst)
            if len(lst) > 1:
                for spot in lst:
                    b[spot[0]][spot[1]] = 0
                pts = pts + getPoints(len(lst))
                dropDown(b)
                addNew(b)
                drawAll(b, pts)

    print('Good game! You scored', pts)
    close_canvas_after_click()

main()
