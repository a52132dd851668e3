# Gumdrop game!!
# click the gumdrops that touch and get points. negative numbers = picked

from simplegraphics import *
from random import randint

score = 0
b = []

def paint():
    set_color("white")
    draw_filled_rect(0, 0, C*40, R*40+30)
    for i in range(R):
        for j in range(C):
            if b[i][j] == 1:
                set_color("red")
            elif b[i][j] == 2:
                set_color("cyan")
            elif b[i][j] == 3:
                set_color("magenta")
            else:
                set_color("green")
            draw_filled_circle(j*40+20, i*40+20, 17)
    set_color("black")
    draw_string("points " + str(score), C*20, R*40+15, 12)

def spread(n):
    changed = True
    howmany = 1
    while changed == True:
        changed = False
        for i in range(R):
            for j in range(C):
                if b[i][j] == -n:
                    if i != 0 and b[i-1][j] == n:
                        b[i-1][j] = -n
                        howmany = howmany + 1
                        changed = True
                    if i != R-1 and b[i+1][j] == n:
                        b[i+1][j] = -n
                        howmany = howmany + 1
                        changed = True
                    if j != 0 and b[i][j-1] == n:
                        b[i][j-1] = -n
                        howmany = howmany + 1
                        changed = True
                    if j != C-1 and b[i][j+1] == n:
                        b[i][j+1] = -n
                        howmany = howmany + 1
                        changed = True
    return howmany

def fall():
    for i in range(R):
        for j in range(C):
            if b[i][j] < 0:
                k = i
                while k > 0:
                    b[k][j] = b[k-1][j]
                    k = k - 1
                b[0][j] = randint(1, 4)

def addpoints(howmany):
    global score
    if howmany >= 2 and howmany <= 4:
        score = score + howmany*10
    if howmany >= 5 and howmany <= 9:
        score = score + howmany*50
    if howmany >= 10:
        score = score + howmany*100

W = int(input("How many points do you want to play to?? "))
R = int(input("rows? "))
C = int(input("columns? "))
for i in range(R):
    b.append([])
    for j in range(C):
        b[i].append(randint(1, 4))
open_canvas(C*40, R*40+30)
paint()
while score < W:
    wait_for_click()
    myrow = int(get_last_click_y()/40)
    mycol = int(get_last_click_x()/40)
    if myrow < R and mycol < C:
        n = b[myrow][mycol]
        b[myrow][mycol] = -n
        h = spread(n)
        if h == 1:
            b[myrow][mycol] = n
        else:
            addpoints(h)
            fall()
            paint()
print("YOU WIN!!!")
close_canvas_after_click()
