'''
Gumdrops!
Keeps a list of gumdrops, each one is [x, y, color] in pixels.
The distance formula finds which one was clicked and which ones touch.
'''
from simplegraphics import *
import math, random

gumdrops = []


def dist(x1, y1, x2, y2):
    return math.sqrt((x1 - x2) ** 2 + (y1 - y2) ** 2)


def at(x, y):
    for g in gumdrops:
        if dist(g[0], g[1], x, y) <= 20:
            return g
    return None


def fill_spaces(rows, cols):
    for y in range(70, 70 + rows * 40, 40):
        for x in range(40, 40 + cols * 40, 40):
            if at(x, y) == None:
                gumdrops.append([x, y, random.choice(['red', 'green', 'violet', 'orange'])])


def draw_everything(score, moves):
    clear_canvas()
    set_color('navy')
    draw_string('Score: ' + str(score), 70, 14, 12)
    draw_string('Moves: ' + str(moves), 70, 34, 12)
    for g in gumdrops:
        set_color(g[2])
        draw_filled_circle(g[0], g[1], 19)


def cluster(first):
    pile = [first]
    for g in pile:
        for other in gumdrops:
            # diagonal ones are 56 away so they don't count
            if other[2] == g[2] and dist(g[0], g[1], other[0], other[1]) < 45:
                if other not in pile:
                    pile.append(other)
    return pile


def knock_out(pile):
    for g in pile:
        gumdrops.remove(g)
    for g in gumdrops:
        under = 0
        for gone in pile:
            if gone[0] == g[0] and gone[1] > g[1]:
                under += 1
        g[1] += 40 * under


def main():
    size = input('Board size as rows,columns (like 8,10): ').split(',')
    rows = int(size[0])
    cols = int(size[1])
    finish = int(input('Score to finish at: '))
    open_canvas(cols * 40 + 40, rows * 40 + 70)
    fill_spaces(rows, cols)
    score = 0
    moves = 0
    draw_everything(score, moves)
    while not score >= finish:
        wait_for_click()
        picked = at(get_last_click_x(), get_last_click_y())
        if picked != None:
            pile = cluster(picked)
            if len(pile) != 1:
                knock_out(pile)
                fill_spaces(rows, cols)
                for g in pile:
                    if len(pile) > 9:
                        score += 100
                    elif len(pile) > 4:
                        score += 50
                    else:
                        score += 10
                moves += 1
                draw_everything(score, moves)
    print('Finished in', moves, 'moves. You win!')
    close_canvas_after_click()


main()
