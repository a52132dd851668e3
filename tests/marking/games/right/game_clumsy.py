#tyler mcgee
#gumdrop game project
#i got help from the tutor on the marking part
from random import *

from simplegraphics import *

print("welcome to my game")
a = input("rows:")
b = input("collumns:")
p = input("points:")
a = int(a)
b = int(b)
p = int(p)
L = []
total = 0
def pick():
    x = random()
    if x < .25:
        return "red"
    if x < .5:
        return "yellow"
    if x < .75:
        return "blue"
    return "green"
def draw():
    set_color("white")
    draw_filled_rect(0,0,b*50,a*50)
    for i in range(0,a):
        for j in range(0,b):
            set_color(L[i][j])
            draw_filled_circle(25+j*50,25+i*50,20)
def mark(y,x):
    m = [[y,x]]
    again = True
    while again == True:
        again = False
        for i in range(0,a):
            for j in range(0,b):
                if L[i][j] == L[y][x] and [i,j] not in m:
                    if [i-1,j] in m or [i+1,j] in m or [i,j-1] in m or [i,j+1] in m:
                        m.append([i,j])
                        again = True
    return m
for i in range(0,a):
    L.append([])
    for j in range(0,b):
        L[i].append(pick())
open_canvas(b*50,a*50)
draw()
done = "no"
while done == "no":
    wait_for_click()
    x = int(get_last_click_x()/50)
    y = int(get_last_click_y()/50)
    print(y,x)
    if x < b and y < a:
        m = mark(y,x)
        print(m)
        if len(m) > 1:
            for i in range(0,a):
                for j in range(0,b):
                    if [i,j] in m:
                        k = i
                        while k > 0:
                            L[k][j] = L[k-1][j]
                            k = k-1
                        L[0][j] = pick()
            if len(m) < 5:
                total = total+len(m)*10
            if len(m) >= 5 and len(m) < 10:
                total = total+len(m)*50
            if len(m) >= 10:
                total = total+len(m)*100
            draw()
        print(total)
    if total >= p:
        done = "yes"
print("good job")
close_canvas()
