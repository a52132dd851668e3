# Gumdrop Gatherer
# Gumdrops get dealt from a shuffled bag so that all the colors are fair.
# Click two or more that are touching to score.

import random
from simplegraphics import *

def make_bag(each):
    bag = ["red", "yellow", "blue", "green"] * each
    random.shuffle(bag)
    return bag

def deal(field, bag):
    for row in range(len(field) - 1, -1, -1):
        for col in range(len(field[row])):
            if field[row][col] is None and len(bag) > 0:
                field[row][col] = bag.pop()

def redraw(field, score, target):
    clear_canvas()
    for row in range(len(field)):
        for col in range(len(field[row])):
            if field[row][col] is not None:
                set_color(field[row][col])
                draw_filled_circle(30 + col * 40, 30 + row * 40, 18)
    set_color("black")
    draw_string(f"Score {score} of {target}", 90, len(field) * 40 + 35, 12)

def connected(field, row, col):
    todo = [(row, col)]
    done = []
    while todo != []:
        r, c = todo.pop()
        if r in range(len(field)) and c in range(len(field[0])):
            if (r, c) not in done and field[r][c] == field[row][col]:
                done.append((r, c))
                todo += [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]
    return done

def collapse(field):
    for col in range(len(field[0])):
        floor = len(field) - 1
        for row in range(len(field) - 1, -1, -1):
            candy = field[row][col]
            if candy is not None:
                field[row][col] = None
                field[floor][col] = candy
                floor -= 1

def points_for(size):
    if size >= 10:
        return size * 100
    if size >= 5:
        return size * 50
    return size * 10

def main():
    rows = int(input("How many rows would you like? "))
    cols = int(input("How many columns would you like? "))
    target = int(input("How many points to win? "))
    field = []
    for i in range(rows):
        field.append([None] * cols)
    bag = make_bag(rows * cols // 4 + 50)
    deal(field, bag)
    open_canvas(max(180, cols * 40 + 20), rows * 40 + 55)
    score = 0
    redraw(field, score, target)
    while score < target:
        wait_for_click()
        row = int((get_last_click_y() - 10) // 40)
        col = int((get_last_click_x() - 10) // 40)
        patch = connected(field, row, col)
        if len(patch) >= 2 and field[row][col] is not None:
            for r, c in patch:
                field[r][c] = None
            score += points_for(len(patch))
            collapse(field)
            deal(field, bag)
            redraw(field, score, target)
    print("Congratulations, you won!")
    close_canvas_after_click()

main()
