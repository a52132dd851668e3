# Gumdrop Gatherer
# Steps each turn: click, remove, fall, add new gumdrops, score

from simplegraphics import *
import random
import time

HUES = ["red", "green", "blue", "magenta"]

def put_on_screen(tray, score):
    clear_canvas()
    set_color("black")
    draw_string("Score: " + str(score), 70, 20, 15)
    for c in range(len(tray)):
        for r in range(len(tray[c])):
            if tray[c][r] != 0:
                set_color(tray[c][r])
                draw_filled_circle(c * 45 + 30, r * 45 + 65, 20)

def step1_find(tray, c, r, hue, bunch):
    if 0 <= c < len(tray) and 0 <= r < len(tray[0]):
        if tray[c][r] == hue and [c, r] not in bunch:
            bunch.append([c, r])
            for move in [-1, 1]:
                step1_find(tray, c + move, r, hue, bunch)
                step1_find(tray, c, r + move, hue, bunch)

def step2_remove(tray, bunch):
    for c, r in bunch:
        tray[c][r] = 0

def step3_fall(tray):
    for c in range(len(tray)):
        zeros = tray[c].count(0)
        tray[c] = [0] * zeros + [g for g in tray[c] if g != 0]

def step4_add(tray):
    for c in range(len(tray)):
        if 0 in tray[c]:
            # this column needs more gumdrops
            column = []
            for r in range(len(tray[c])):
                column.append(random.choice(HUES))
            tray[c] = column

def step5_score(bunch):
    if len(bunch) <= 4:
        return len(bunch) * 10
    elif len(bunch) <= 9:
        return len(bunch) * 50
    else:
        return len(bunch) * 100

def main():
    rows = int(input("Enter number of rows: "))
    cols = int(input("Enter number of columns: "))
    goal = int(input("Enter score to play to: "))
    tray = [[random.choice(HUES) for r in range(rows)] for c in range(cols)]
    open_canvas(cols * 45 + 15, rows * 45 + 50)
    score = 0
    put_on_screen(tray, score)
    while score < goal:
        wait_for_click()
        c = round((get_last_click_x() - 30) / 45)
        r = round((get_last_click_y() - 65) / 45)
        if c < 0 or c >= cols or r < 0 or r >= rows:
            continue
        bunch = []
        step1_find(tray, c, r, tray[c][r], bunch)
        if len(bunch) > 1:
            step2_remove(tray, bunch)
            step3_fall(tray)
            put_on_screen(tray, score)
            time.sleep(0.3)
            step4_add(tray)
            score += step5_score(bunch)
            put_on_screen(tray, score)
    print("Congrats, you got there!")
    close_canvas_after_click()

main()
