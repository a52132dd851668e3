# Gumdrop Gatherer
# Fall semester, project 4
# Every gumdrop gets a seat number so I can keep them in a normal list.

from simplegraphics import *
import random

W = 40
names = ["gone", "red", "dodgerblue", "gold", "darkgreen"]


def make_candy(rows, cols):
    candy = []
    for r in range(rows):
        candy.append([])
        for c in range(cols):
            candy[-1].append(random.randrange(1, 5))
    return candy


def draw_candy(candy, score):
    clear_canvas()
    for r, row in enumerate(candy):
        for c, kind in enumerate(row):
            set_color(names[kind])
            draw_filled_circle(W*c + W//2, W*r + W//2, W//2 - 1)
    set_color("black")
    draw_string("Score: " + str(score), W*len(candy[0])//2, W*len(candy) + 25, 18)


def pop_group(candy, r, c):
    kind = candy[r][c]
    seats = [r*10 + c]
    waiting = [[r, c]]
    while len(waiting) != 0:
        here = waiting.pop()
        for move in [[0,1], [1,0], [0,-1], [-1,0]]:
            r2 = here[0] + move[0]
            c2 = here[1] + move[1]
            if r2 >= 0 and r2 < len(candy) and c2 >= 0 and c2 < len(candy[0]):
                if candy[r2][c2] == kind and r2*10 + c2 not in seats:
                    seats.append(r2*10 + c2)
                    waiting.append([r2, c2])
    if len(seats) == 1:
        return 0
    for r in range(len(candy)):
        for c in range(len(candy[0])):
            if r*10 + c in seats:
                candy[r][c] = 0
    return len(seats)


def pull_down(candy):
    for c in range(len(candy[0])):
        column = [row[c] for row in candy if row[c] != 0]
        column = [0] * (len(candy) - len(column)) + column
        for r in range(len(candy)):
            candy[r][c] = column[r]


def top_off(candy):
    for row in candy:
        for c in range(len(row)):
            if row[c] == 0:
                row[c] = random.randrange(1, 5)


def main():
    rows = int(input("Pick a number of rows: "))
    cols = int(input("Pick a number of columns: "))
    end = int(input("Pick a score to play to: "))
    candy = make_candy(rows, cols)
    score = 0
    open_canvas(W*cols, W*rows + 50)
    draw_candy(candy, score)
    while True:
        wait_for_click()
        r = int(get_last_click_y()) // W
        c = int(get_last_click_x()) // W
        if r >= rows or c >= cols:
            continue
        popped = pop_group(candy, r, c)
        if popped > 9:
            score += 100*popped
        elif popped > 4:
            score += 50*popped
        else:
            score += 10*popped
        pull_down(candy)
        top_off(candy)
        draw_candy(candy, score)
        if score >= end:
            break
    draw_string("You won!", W*cols//2, W*rows//2, 28)
    close_canvas_after_click()

main()
