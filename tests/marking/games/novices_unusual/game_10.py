# Gumdrop Gatherer
# Fall semester, Tuesday lab
# Finds a patch of one color, erases it, and drops the rest.

from simplegraphics import *
from random import choice

kinds = ["red", "dark green", "blue", "gold"]

def find_patch(jar, row, col):
    want = jar[row][col]
    seats = [row*10 + col]
    i = 0
    while i < len(seats):
        r = seats[i] // 10
        c = seats[i] % 10
        for step in [[0,1], [1,0], [0,-1], [-1,0]]:
            r2 = r + step[0]
            c2 = c + step[1]
            if 0 <= r2 < len(jar) and 0 <= c2 < len(jar[0]):
                if jar[r2][c2] == want and r2*10 + c2 not in seats:
                    seats.append(r2*10 + c2)
        i = i + 1
    if len(seats) == 1:
        return 0
    for s in seats:
        jar[s // 10][s % 10] = ""
    return len(seats)

def fall(jar):
    moved = True
    while moved:
        moved = False
        for r in range(1, len(jar)):
            for c in range(len(jar[0])):
                if jar[r][c] == "" and jar[r-1][c] != "":
                    jar[r][c], jar[r-1][c] = jar[r-1][c], ""
                    moved = True

def top_up(jar):
    for line in jar:
        while "" in line:
            line[line.index("")] = choice(kinds)

def draw_jar(jar, score):
    clear_canvas()
    for r in range(len(jar)):
        for c in range(len(jar[0])):
            set_color(jar[r][c])
            draw_filled_circle(28 + c*36, 28 + r*36, 16)
    set_color("black")
    draw_string("Points: " + str(score), 60, len(jar)*36 + 32, 13)

def main():
    nr = int(input("How many rows do you want? "))
    nc = int(input("How many columns do you want? "))
    win = int(input("How many points to win? "))
    jar = [[""]*nc for r in range(nr)]
    top_up(jar)
    open_canvas(nc*36 + 20, nr*36 + 50)
    score = 0
    draw_jar(jar, score)
    while score < win:
        wait_for_click()
        row = int((get_last_click_y() - 10) // 36)
        col = int((get_last_click_x() - 10) // 36)
        if 0 <= row < nr and 0 <= col < nc:
            n = find_patch(jar, row, col)
            if n < 5:
                score += 10*n
            elif n < 10:
                score += 50*n
            else:
                score += 100*n
            fall(jar)
            top_up(jar)
            draw_jar(jar, score)
    print("Winner winner")
    close_canvas_after_click()
main()
