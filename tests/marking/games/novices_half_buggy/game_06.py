########################
# Student 06           #
# GUMDROP GATHERER     #
# comp sci MWF 10am    #
########################
from simplegraphics import *
import random, time

def newBoard(r, c):
    B = []
    while len(B) < r:
        B = B + [[random.randint(1,4) for i in range(c)]]
    return B

def drawIt(B):
    set_color('light gray')
    draw_filled_rect(0, 0, len(B[0])*40, len(B)*40)
    y = 20
    for row in B:
        x = 20
        for g in row:
            if g != 0:
                set_color(['red','dark green','navy','magenta'][g-1])
                draw_filled_circle(x, y, 16)
            x = x + 40
        y = y + 40

def blob(B, r, c, g, L):
    if r < 0 or c < 0 or r == len(B) or c == len(B[0]):
        return
    if B[r][c] != g or [r,c] in L:
        return
    L.append([r,c])
    blob(B, r, c+1, g, L)
    blob(B, r, c-1, g, L)
    blob(B, r+1, c, g, L)
    blob(B, r-1, c, g, L)

def dropDown(B):
    for c in range(len(B[0])):
        keep = []
        for r in range(len(B)):
            if B[r][c] != 0:
                keep.append(B[r][c])
        while len(keep) != len(B):
            keep.insert(0, random.randint(1,4))
        for r in range(len(B)):
            B[r][c] = keep[r]

def getPoints(n):
    if n > 10:
        print('AMAZING!')
        return n*100
    elif n > 5:
        print('Great!')
        return n*50
    else:
        print('ok')
        return n*10

def main():
    r = int(input('# of rows --> '))
    c = int(input('# of cols --> '))
    end = int(input('play until --> '))
    open_canvas(c*40, r*40)
    B = newBoard(r, c)
    drawIt(B)
    total = 0
    while total < end:
        wait_for_click()
        rr = int(get_last_click_y()//40)
        cc = int(get_last_click_x()//40)
        L = []
        blob(B, rr, cc, B[rr][cc], L)
        if len(L) > 1:
            for spot in L:
                B[spot[0]][spot[1]] = 0
            drawIt(B)
            time.sleep(0.25)
            dropDown(B)
            drawIt(B)
            total = total + getPoints(len(L))
            print('You have', total, 'points,', end - total, 'to go')
        else:
            print('cant click that one')
    set_color('black')
    draw_string('WINNER', c*20, r*20, 30)
    close_canvas_after_click()

main()
