# Gumdrops!!
# CS1 homework 7
# uses recursion to find the gumdrops

from simplegraphics import *
import random
colors = ['red', 'blue', 'green', 'magenta']

def ask():
    r = int(input('number of rows? '))
    c = int(input('number of columns? '))
    s = input('score to play to? ')
    return r, c, s

def paint(b):
    clear_canvas()
    y = 20
    for line in b:
        x = 20
        for g in line:
            set_color(g)
            draw_filled_circle(x, y, 19)
            x += 40
        y += 40

def spread(b, r, c):
    spots = {(r, c)}
    if r > 0 and b[r-1][c] == b[r][c]:
        spots.update(spread(b, r-1, c))
    if r+1 < len(b) and b[r+1][c] == b[r][c]:
        spots.update(spread(b, r+1, c))
    if c > 0 and b[r][c-1] == b[r][c]:
        spots.update(spread(b, r, c-1))
    if c+1 < len(b[0]) and b[r][c+1] == b[r][c]:
        spots.update(spread(b, r, c+1))
    return spots

def drop(b, spots):
    for r, c in sorted(spots):
        for k in range(r, 0, -1):
            b[k][c] = b[k-1][c]
        b[0][c] = random.choice(colors)

def main():
    rows, cols, limit = ask()
    b = [[random.choice(colors) for c in range(cols)] for r in range(rows)]
    open_canvas(cols*40, rows*40)
    paint(b)
    score = 0
    while True:
        wait_for_click()
        spots = spread(b, int(get_last_click_y()//40), int(get_last_click_x()//40))
        n = len(spots)
        if n > 1:
            drop(b, spots)
            if n >= 10: score += n*100
            elif n >= 5: score += n*50
            else: score += n*10
            paint(b)
            print('score is', score)
        if score >= limit:
            break
    print('the end')
    close_canvas()

main()
