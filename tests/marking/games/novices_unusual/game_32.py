# Gumdrop Gatherer
# Computer Science I
# Looks sideways and up and down for gumdrops that match

from simplegraphics import *
import random

def get_color():
    return random.choice(['red', 'turquoise', 'orange', 'purple'])

def sweep(rows, r, c):
    color = rows[r][c]
    left = c
    while left > 0 and rows[r][left - 1] == color:
        left -= 1
    right = c
    while right < len(rows[r]) - 1 and rows[r][right + 1] == color:
        right += 1
    strips = []
    for x in range(left, right + 1):
        top = r
        while top > 0 and rows[top - 1][x] == color:
            top -= 1
        low = r
        while low < len(rows) - 1 and rows[low + 1][x] == color:
            low += 1
        strips.append([x, top, low])
    return strips

def cut(rows, strip):
    x, top, low = strip
    length = low - top + 1
    for y in range(low, -1, -1):
        if y >= length:
            rows[y][x] = rows[y - length][x]
        else:
            rows[y][x] = get_color()

def put_on_screen(rows, score):
    clear_canvas()
    set_color('black')
    draw_string('Points ' + str(score), 60, 18, 14)
    for y in range(len(rows)):
        for x in range(len(rows[y])):
            set_color(rows[y][x])
            draw_filled_circle(x*36 + 18, y*36 + 54, 16)

def game():
    goal = int(input('First, what score are we playing to? '))
    h = int(input('How many rows? '))
    w = int(input('How many columns? '))
    rows = [[get_color() for x in range(w)] for y in range(h)]
    open_canvas(w*36, h*36 + 36)
    score = 0
    put_on_screen(rows, score)
    while score < goal:
        wait_for_click()
        r = int(get_last_click_y() // 36) - 1
        c = int(get_last_click_x() // 36)
        if r < 0 or r >= h or c >= w:
            continue
        strips = sweep(rows, r, c)
        count = 0
        for s in strips:
            count += s[2] - s[1] + 1
        if count > 1:
            for s in strips:
                cut(rows, s)
            if count > 9:
                score += count*100
            elif count > 4:
                score += count*50
            else:
                score += count*10
            put_on_screen(rows, score)
    print('Nice job, bye')
    close_canvas()

game()
