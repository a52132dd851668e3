# Gumdrop Gatherer
# This is as far as I got. I went to office hours on Thursday.

from simplegraphics import *
import random

def title():
    print("*************************")
    print("*   GUMDROP  GATHERER   *")
    print("*************************")
    print("Click on the gumdrops!")
    print()

def make_row(columns):
    row = []
    count = 0
    while count < columns:
        number = random.randint(1, 4)
        if number == 1:
            row.append("red")
        if number == 2:
            row.append("green")
        if number == 3:
            row.append("blue")
        if number == 4:
            row.append("purple")
        count = count + 1
    return row

def draw_row(row, y):
    x = 30
    for gumdrop in row:
        set_color(gumdrop)
        draw_filled_circle(x, y, 25)
        x = x + 60

def main():
    title()
    rows = int(input("How many rows would you like? "))
    columns = int(input("How many columns would you like? "))
    points = int(input("How many points would you like to play to? "))
    open_canvas(columns * 60, rows * 60)

    all_rows = []
    y = 30
    for i in range(rows):
        row = make_row(columns)
        draw_row(row, y)
        all_rows.append(row)
        y = y + 60

    while True:
        wait_for_click()
        x = get_last_click_x()
        y = get_last_click_y()
        column = int(x / 60)
        row = int(y / 60)
        print("You clicked on a", all_rows[row][column], "gumdrop")
        set_color("black")
        draw_rect(column * 60, row * 60, 60, 60)

main()
