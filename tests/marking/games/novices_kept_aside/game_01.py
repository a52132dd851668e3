# Gumdrop Gatherer
# COMP 150 final program
# The player clicks gumdrops that match and they disappear.

from simplegraphics import *
import random

EMPTY = "white"

def random_gumdrop():
    return random.choice(["red", "green", "blue", "orange"])

def create(rows, columns):
    table = []
    for i in range(rows):
        table.append([])
        for j in range(columns):
            table[i].append(random_gumdrop())
    return table

def display(table):
    clear_canvas()
    for i in range(len(table)):
        for j in range(len(table[i])):
            set_color(table[i][j])
            draw_filled_circle(20 + 40 * j, 20 + 40 * i, 20)

def is_color(table, i, j, color):
    if i < 0 or j < 0 or i > len(table) - 1 or j > len(table[0]) - 1:
        return False
    return table[i][j] == color

# Collects the gumdrops starting at i, j and returns the number collected
def gather(table, i, j):
    color = table[i][j]
    number = 0
    done = False
    while not done:
        table[i][j] = EMPTY
        number += 1
        if is_color(table, i - 1, j, color):
            i = i - 1
        elif is_color(table, i, j + 1, color):
            j = j + 1
        elif is_color(table, i + 1, j, color):
            i = i + 1
        elif is_color(table, i, j - 1, color):
            j = j - 1
        else:
            done = True
    if number == 1:
        table[i][j] = color
        return 0
    return number

def fall(table):
    for j in range(len(table[0])):
        bottom = len(table) - 1
        for i in range(len(table) - 1, -1, -1):
            if table[i][j] != EMPTY:
                temp = table[i][j]
                table[i][j] = EMPTY
                table[bottom][j] = temp
                bottom -= 1

def replace(table):
    for row in table:
        for j in range(len(row)):
            if row[j] == EMPTY:
                row[j] = random_gumdrop()

def calc_score(number):
    if number >= 10:
        return 100 * number
    elif number >= 5:
        return 50 * number
    else:
        return 10 * number

def main():
    rows = int(input("Enter the number of rows: "))
    columns = int(input("Enter the number of columns: "))
    maximum = int(input("Enter the winning score: "))
    table = create(rows, columns)
    open_canvas(40 * columns, 40 * rows)
    display(table)
    score = 0
    while score < maximum:
        wait_for_click()
        i = min(int(get_last_click_y()) // 40, rows - 1)
        j = min(int(get_last_click_x()) // 40, columns - 1)
        score += calc_score(gather(table, i, j))
        fall(table)
        replace(table)
        display(table)
        print("Your score is", score)
    print("You reached the winning score!")
    close_canvas_after_click()

main()
