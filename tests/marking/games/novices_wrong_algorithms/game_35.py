# Gumdrop Gatherer
# CS1 - game project
# Keep clicking matching gumdrops to get to your goal.

from simplegraphics import *
import random

def gumdrop():
    return random.choice(['red', 'blue', 'green', 'yellow'])

def drawboard(b, score, goal):
    clear_canvas()
    set_color('white')
    draw_string('Score: ' + str(score) + ' of ' + str(goal), len(b[0])*20, 15, 11)
    for r in range(len(b)):
        for c in range(len(b[0])):
            set_color(b[r][c])
            draw_filled_circle(c*40+20, r*40+50, 17)

def getgroup(b, r, c):
    g = [[r, c]]
    for spot in g:
        y = spot[0]
        x = spot[1]
        around = []
        if y != 0: around.append([y-1, x])
        if x != 0: around.append([y, x-1])
        if y != len(b)-1: around.append([y+1, x])
        if x != len(b[0])-1: around.append([y, x+1])
        for a in around:
            if b[a[0]][a[1]] == b[r][c] and a not in g:
                g.append(a)
    return g

# waits until the player picks a real group
def getmove(b):
    while True:
        wait_for_click()
        r = int((get_last_click_y()-30) // 40)
        c = int(get_last_click_x() // 40)
        if r >= 0 and r < len(b) and c < len(b[0]):
            g = getgroup(b, r, c)
            if len(g) > 1:
                return g

def domove(b, g):
    for r, c in sorted(g):
        for y in reversed(range(r)):
            b[y+1][c] = b[y][c]
        b[0][c] = gumdrop()

def getscore(g):
    if len(g) >= 10: return len(g)*100
    elif len(g) >= 5: return len(g)*50
    else: return len(g)*10

def rungame(b, goal):
    score = 0
    left = goal
    drawboard(b, score, goal)
    while left > 0:
        g = getmove(b)
        domove(b, g)
        score = score + getscore(g)
        drawboard(b, score, goal)
        # count down toward the goal
        for each in g:
            left = left - 10
    print('You finished!')

def main():
    rows = int(input('# of rows: '))
    cols = int(input('# of columns: '))
    goal = int(input('Goal score: '))
    open_canvas(cols*40, rows*40+30)
    set_background_color('black')
    b = []
    for r in range(rows):
        b.append([gumdrop() for c in range(cols)])
    rungame(b, goal)
    close_canvas()

main()
