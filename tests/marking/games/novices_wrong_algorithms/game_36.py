# Gumdrop Gatherer
# Final project for intro CS
# Match gumdrops of the same color until you hit the target

from simplegraphics import *
import random

OPTIONS = ["red", "green", "blue", "orange"]

def ask_rows():
    return int(input("How many rows? "))

def ask_columns():
    return int(input("How many columns? "))

def ask_target():
    target = int(input("What score do you want to reach? "))
    if target <= 0:
        print("That has to be positive")
        return ask_target()

def draw_screen(layout, score):
    clear_canvas()
    for y in range(len(layout)):
        for x in range(len(layout[y])):
            if layout[y][x] != "blank":
                set_color(layout[y][x])
                draw_filled_circle(x * 42 + 31, y * 42 + 31, 19)
    set_color("black")
    draw_string("Score: " + str(score), 60, len(layout) * 42 + 35, 14)

def find_group(layout, y, x, group):
    group.append((y, x))
    for j, i in [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)]:
        if 0 <= j < len(layout) and 0 <= i < len(layout[0]):
            if (j, i) not in group and layout[j][i] == layout[y][x]:
                find_group(layout, j, i, group)

def move_down(layout):
    for sweep in range(len(layout)):
        for y in range(1, len(layout)):
            for x in range(len(layout[0])):
                if layout[y][x] == "blank":
                    layout[y][x] = layout[y - 1][x]
                    layout[y - 1][x] = "blank"

def add_gumdrops(layout):
    for row in layout:
        for spot in row:
            if spot == "blank":
                spot = random.choice(OPTIONS)

def main():
    rows = ask_rows()
    columns = ask_columns()
    target = ask_target()
    layout = [[random.choice(OPTIONS) for x in range(columns)] for y in range(rows)]
    open_canvas(columns * 42 + 20, rows * 42 + 55)
    score = 0
    draw_screen(layout, score)
    while score < target:
        wait_for_click()
        x = int((get_last_click_x() - 10) // 42)
        y = int((get_last_click_y() - 10) // 42)
        if 0 <= y < rows and 0 <= x < columns and layout[y][x] != "blank":
            group = []
            find_group(layout, y, x, group)
            if len(group) > 1:
                for j, i in group:
                    layout[j][i] = "blank"
                if len(group) >= 10:
                    score += len(group) * 100
                elif len(group) >= 5:
                    score += len(group) * 50
                else:
                    score += len(group) * 10
                move_down(layout)
                add_gumdrops(layout)
                draw_screen(layout, score)
    print("Target reached. You win!")
    close_canvas_after_click()

main()
