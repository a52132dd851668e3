# Gumdrop game
# I put a wall around the board so I don't have to check the edges.
from simplegraphics import *
import random

CANDY = ["red", "green", "blue", "yellow"]

def make(rows, cols):
    table = [["wall"] * (cols + 2)]
    for r in range(rows):
        middle = [random.choice(CANDY) for c in range(cols)]
        table.append(["wall"] + middle + ["wall"])
    table.append(["wall"] * (cols + 2))
    return table

def draw_all(table, rows, cols):
    clear_canvas()
    for r in range(1, rows):
        for c in range(1, cols):
            set_color(table[r][c])
            draw_filled_circle(c * 40 - 20, r * 40 - 20, 18)

def eat(table, r, c, kind):
    if table[r][c] != kind:
        return 0
    table[r][c] = "gone"
    n = 1
    n += eat(table, r - 1, c, kind)
    n += eat(table, r + 1, c, kind)
    n += eat(table, r, c - 1, kind)
    n += eat(table, r, c + 1, kind)
    return n

def tumble(table, rows, cols):
    for c in range(1, cols + 1):
        for r in range(rows, 0, -1):
            if table[r][c] == "gone":
                up = r
                while table[up][c] == "gone":
                    up -= 1
                if table[up][c] != "wall":
                    table[r][c] = table[up][c]
                    table[up][c] = "gone"

def restock(table):
    for line in table:
        for c in range(len(line)):
            if line[c] == "gone":
                line[c] = random.choice(CANDY)

def main():
    rows = int(input("rows? "))
    cols = int(input("columns? "))
    end = int(input("score to win? "))
    table = make(rows, cols)
    open_canvas(cols * 40, rows * 40)
    set_background_color("black")
    draw_all(table, rows, cols)
    score = 0
    while score < end:
        wait_for_click()
        r = int(get_last_click_y() // 40) + 1
        c = int(get_last_click_x() // 40) + 1
        kind = table[r][c]
        if kind != "wall" and kind in [table[r-1][c], table[r+1][c], table[r][c-1], table[r][c+1]]:
            n = eat(table, r, c, kind)
            if n >= 10:
                score += n * 100
            elif n >= 5:
                score += n * 50
            else:
                score += n * 10
            tumble(table, rows, cols)
            restock(table)
            draw_all(table, rows, cols)
            print("score:", score)
    print("you win!!")
    close_canvas()

main()
