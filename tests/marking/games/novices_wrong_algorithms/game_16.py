'''
Gumdrop Gatherer
Gumdrops are stored as letters R G B Y, and a space is a hole.
'''
from simplegraphics import *
import random

full_name = {'R': 'red', 'G': 'green', 'B': 'blue', 'Y': 'yellow'}

def screen(letters, score):
    # black background over everything
    set_color('black')
    draw_filled_rect(0, 0, len(letters[0])*40 + 130, len(letters)*40)
    for i, row in enumerate(letters):
        for j, ch in enumerate(row):
            set_color(full_name[ch])
            draw_filled_circle(j*40 + 20, i*40 + 20, 17)
    set_color('white')
    draw_string('Score: ' + str(score), len(letters[0])*40 + 65, 30, 13)

def eat(letters, i, j, ch):
    eaten = 0
    if 0 <= i < len(letters) and 0 <= j < len(letters[0]) and letters[i][j] == ch:
        letters[i][j] = ' '
        eaten = 1
        for a, b in [(i, j-1), (i, j+1), (i-1, j), (i+1, j)]:
            eaten += eat(letters, a, b, ch)
    return eaten

def tumble(letters):
    for j in range(len(letters[0])):
        s = ''
        for row in letters:
            s += row[j]
        s = s.replace(' ', '')
        while len(s) < len(letters):
            s = random.choice('RGBY') + s
        for i in range(len(letters)):
            letters[i][j] = s[i]

def one_move(letters):
    wait_for_click()
    i = int(get_last_click_y()) // 40
    j = int(get_last_click_x()) // 40
    if i >= len(letters) or j >= len(letters[0]):
        return 0
    ch = letters[i][j]
    n = eat(letters, i, j, ch)
    if n == 1:
        letters[i][j] = ch
        return 0
    tumble(letters)
    if n > 9:
        return n*100
    elif n > 4:
        return n*50
    return n*10

def play(letters, target):
    history = []
    won = False
    screen(letters, 0)
    while not won:
        history.append(one_move(letters))
        screen(letters, sum(history))
        # check for a win
        for points in history:
            if points >= target:
                won = True
    print('You won in', len(history), 'clicks')

rows = int(input('Rows --> '))
cols = int(input('Columns --> '))
target = int(input('Score to reach --> '))
open_canvas(cols*40 + 130, rows*40)
play([[random.choice('RGBY') for j in range(cols)] for i in range(rows)], target)
close_canvas()
