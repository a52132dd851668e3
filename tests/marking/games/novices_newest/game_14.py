#Gumdrop game
#I put a border of 9s around the board so I dont have to check for the edges
#0 means empty and 1-5 are colors

from simplegraphics import *
from random import *

def build(r, c):
    L = []
    L.append([9] * (c + 2))
    for i in range(r):
        x = [9]
        for j in range(c):
            x.append(randint(1, 5))
        x.append(9)
        L.append(x)
    L.append([9] * (c + 2))
    return L

def picture(L, r, c, s):
    cols = ["", "red", "blue", "green", "yellow", "brown"]
    clear_canvas()
    for i in range(1, r + 1):
        for j in range(1, c + 1):
            set_color(cols[L[i][j]])
            draw_filled_circle(j * 36, i * 36, 16)
            set_color("black")
            draw_circle(j * 36, i * 36, 16)
    draw_string("Your score: " + str(s), (c + 1) * 18, r * 36 + 45, 12)

def hasFriend(L, i, j):
    if L[i][j] == L[i + 1][j]:
        return True
    elif L[i][j] == L[i - 1][j]:
        return True
    elif L[i][j] == L[i][j + 1]:
        return True
    elif L[i][j] == L[i][j - 1]:
        return True
    else:
        return False

def zap(L, i, j):
    k = L[i][j]
    L[i][j] = 0
    if L[i + 1][j] == k:
        zap(L, i + 1, j)
    if L[i - 1][j] == k:
        zap(L, i - 1, j)
    if L[i][j + 1] == k:
        zap(L, i, j + 1)
    if L[i][j - 1] == k:
        zap(L, i, j - 1)

def zeros(L):
    z = 0
    for x in L:
        z = z + x.count(0)
    return z

def oneStep(L, r, c):
    for i in range(r, 0, -1):
        for j in range(1, c + 1):
            if L[i][j] == 0:
                if i == 1:
                    L[i][j] = randint(1, 5)
                else:
                    L[i][j] = L[i - 1][j]
                    L[i - 1][j] = 0

def main():
    print("Welcome to my game!")
    r = eval(input("How many rows do you want?"))
    c = eval(input("How many columns do you want?"))
    w = eval(input("What score do you want to go to?"))
    L = build(r, c)
    s = 0
    open_canvas((c + 1) * 36, r * 36 + 70)
    picture(L, r, c, s)
    done = False
    while done == False:
        wait_for_click()
        i = round(get_last_click_y() / 36)
        j = round(get_last_click_x() / 36)
        if i >= 1 and i <= r and j >= 1 and j <= c:
            if hasFriend(L, i, j) == True:
                zap(L, i, j)
                z = zeros(L)
                if z < 5:
                    s = s + z * 10
                if z >= 5 and z < 10:
                    s = s + z * 50
                if z >= 10:
                    s = s + z * 100
                while zeros(L) > 0:
                    oneStep(L, r, c)
                picture(L, r, c, s)
        if s >= w:
            done = True
    draw_string("YOU WIN", (c + 1) * 18, r * 18, 26)
    close_canvas_after_click()

main()
