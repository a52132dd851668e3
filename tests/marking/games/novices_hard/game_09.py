# Gumdrop Mania
# Checks the user's answers and then plays the gumdrop game.
from simplegraphics import *
import random

COLOURS = ["red", "blue", "green", "hotpink"]

def get_dimension(word):
    text = input("Number of " + word + ": ")
    while not text.isdigit():
        text = input("That is not a number. Number of " + word + ": ")
    return int(text)

def get_target():
    text = input("Score to play to: ")
    while not text.isdigit():
        text = input("That is not a number. Score to play to: ")
    return text

def redraw(columns, score):
    clear_canvas()
    for x in range(len(columns)):
        for y in range(len(columns[x])):
            set_color(columns[x][y])
            draw_filled_circle(x * 40 + 20, y * 40 + 60, 18)
    set_color("black")
    draw_string("Score: {}".format(score), 70, 20, 15)

def linked(columns, x, y):
    chain = [(x, y)]
    for a, b in chain:
        for p, q in [(a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1)]:
            if 0 <= p < len(columns) and 0 <= q < len(columns[0]):
                if columns[p][q] == columns[x][y] and (p, q) not in chain:
                    chain.append((p, q))
    return chain

def squash(columns, chain):
    for x in range(len(columns)):
        columns[x] = [columns[x][y] for y in range(len(columns[x])) if (x, y) not in chain]

def replenish(columns, rows):
    for column in columns:
        for i in range(rows - len(column)):
            column.insert(0, random.choice(COLOURS))

def chain_score(chain):
    n = len(chain)
    if n in range(5):
        return n * 10
    elif n in range(5, 10):
        return n * 50
    return n * 100

def main():
    rows = get_dimension("rows")
    cols = get_dimension("columns")
    target = get_target()
    columns = [[] for x in range(cols)]
    replenish(columns, rows)
    open_canvas(cols * 40, rows * 40 + 40)
    score = 0
    redraw(columns, score)
    while score < target:
        wait_for_click()
        x = int(get_last_click_x() // 40)
        y = int(get_last_click_y() // 40) - 1
        if 0 <= y < rows and x < cols:
            chain = linked(columns, x, y)
            if len(chain) > 1:
                squash(columns, chain)
                replenish(columns, rows)
                score += chain_score(chain)
                redraw(columns, score)
    print("Target reached!")
    close_canvas_after_click()

main()
