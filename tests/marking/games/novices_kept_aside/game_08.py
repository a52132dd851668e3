# Gumdrop Gatherer!
# Programming I, fall
# How to play: click a gumdrop that is next to the same color

from simplegraphics import *
from random import *

def start_grid(h, w):
    g = []
    for a in range(h):
        g = g + [[]]
        for b in range(w):
            g[a] = g[a] + [choice(['red', 'green', 'blue', 'brown'])]
    return g

def draw_grid(g):
    clear_canvas()
    for a in range(len(g)):
        for b in range(len(g[0])):
            set_color(g[a][b])
            draw_filled_circle(b*35 + 22, a*35 + 22, 15)

def touching(g, a, b):
    friends = 0
    if a+1 < len(g):
        if g[a+1][b] == g[a][b]: friends += 1
    if a > 0:
        if g[a-1][b] == g[a][b]: friends += 1
    if b+1 < len(g[0]):
        if g[a][b+1] == g[a][b]: friends += 1
    if b > 0:
        if g[a][b-1] == g[a][b]: friends += 1
    return friends > 0

# makes a list of the region
def get_region(g, row, col):
    region = []
    for a in range(len(g)):
        for b in range(len(g[0])):
            if g[a][b] == g[row][col] and touching(g, a, b):
                region.append([a, b])
    return region

def move_down(g):
    for repeat in range(len(g)):
        for a in range(len(g)-1, 0, -1):
            for b in range(len(g[0])):
                if g[a][b] == 'none':
                    g[a][b], g[a-1][b] = g[a-1][b], g[a][b]

def fill_in(g):
    for a in range(len(g)):
        for b in range(len(g[0])):
            if g[a][b] == 'none':
                g[a][b] = choice(['red', 'green', 'blue', 'brown'])

def main():
    w = int(input("How many columns wide? "))
    h = int(input("How many rows tall? "))
    limit = int(input("Score limit? "))
    g = start_grid(h, w)
    open_canvas(w*35 + 10, h*35 + 10)
    draw_grid(g)
    score = 0
    while not score >= limit:
        wait_for_click()
        col = int((get_last_click_x() - 5) // 35)
        row = int((get_last_click_y() - 5) // 35)
        if row in range(h) and col in range(w) and touching(g, row, col):
            region = get_region(g, row, col)
            for p in region:
                g[p[0]][p[1]] = 'none'
            bonus = 1
            if len(region) >= 5:
                bonus = 5
            if len(region) >= 10:
                bonus = 10
            score += len(region) * 10 * bonus
            print("Score:", score)
            move_down(g)
            fill_in(g)
            draw_grid(g)
    print("*** YOU WIN ***")
    close_canvas_after_click()

main()
