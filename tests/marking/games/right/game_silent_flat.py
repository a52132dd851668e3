# CS 1 project
# gumdrops. the window closes when you have enough points

import random

from simplegraphics import *


def pick():
    x = random.random()
    if x < 0.33:
        return "red"
    elif x < 0.66:
        return "blue"
    else:
        return "green"


def draw_board(L, c):
    clear_canvas()
    i = 0
    while i < len(L):
        if L[i] != "":
            set_color(L[i])
            draw_filled_circle(15 + 30 * (i % c), 15 + 30 * (i // c), 14)
        i = i + 1


def check(L, c, spot):
    found = [spot]
    more = 1
    while more == 1:
        more = 0
        for i in range(len(L)):
            if L[i] == L[spot] and i not in found:
                if i - c in found or i + c in found:
                    found.append(i)
                    more = 1
                elif i % c != 0 and i - 1 in found:
                    found.append(i)
                    more = 1
                elif i % c != c - 1 and i + 1 in found:
                    found.append(i)
                    more = 1
    return found


print("Enter the number of rows")
r = eval(input())
print("Enter the number of colums")
c = eval(input())
print("Enter the max score")
m = eval(input())
L = []
for i in range(r * c):
    L.append(pick())
open_canvas(30 * c, 30 * r)
draw_board(L, c)
s = 0
while s < m:
    wait_for_click()
    spot = int(get_last_click_y() / 30) * c + int(get_last_click_x() / 30)
    found = check(L, c, spot)
    if len(found) > 1 and L[spot] != "":
        found.sort()
        for i in found:
            # move everything over it down
            while i >= c:
                L[i] = L[i - c]
                i = i - c
            L[i] = pick()
        if len(found) <= 4:
            s = s + 10 * len(found)
        elif len(found) <= 9:
            s = s + 50 * len(found)
        else:
            s = s + 100 * len(found)
        # print(s)
        draw_board(L, c)
close_canvas()
