# Title: Gumdrop Gatherer
# Purpose: lets the user play a gumdrop matching game
# Input: rows, columns, score, mouse clicks
# Output: the game window

from simplegraphics import *
import random

def start_window():
    open_canvas(520, 570)
    set_background_color("light blue")

def show_gumdrops(table, score):
    clear_canvas()
    set_color("navy")
    draw_string("Your score: " + str(score), 260, 25, 18)
    for x in range(len(table)):
        for y in range(len(table[x])):
            set_color(table[x][y])
            draw_filled_circle(35 + 50 * x, 85 + 50 * y, 22)

def any_color():
    return random.choice(["red", "yellow", "purple", "green"])

def mark(table, x, y, color):
    if x < 0 or x >= len(table):
        return 0
    if y < 0 or y >= len(table[0]):
        return 0
    if table[x][y] != color:
        return 0
    table[x][y] = "marked"
    total = 1
    total += mark(table, x + 1, y, color)
    total += mark(table, x - 1, y, color)
    total += mark(table, x, y + 1, color)
    total += mark(table, x, y - 1, color)
    return total

def update_columns(table):
    for x in range(len(table)):
        keep = []
        fresh = []
        for item in table[x]:
            if item == "marked":
                fresh.append(any_color())
            else:
                keep.append(item)
        table[x] = fresh + keep

def main():
    rows = int(input("Enter the amount of rows: "))
    columns = int(input("Enter the amount of columns: "))
    finish = int(input("Enter the score to finish at: "))
    table = []
    for x in range(columns):
        table.append([any_color() for y in range(rows)])
    start_window()
    score = 0
    show_gumdrops(table, score)
    while score < finish:
        wait_for_click()
        x = int((get_last_click_x() - 10) // 50)
        y = int((get_last_click_y() - 60) // 50)
        if x >= 0 and x < columns and y >= 0 and y < rows:
            color = table[x][y]
            total = mark(table, x, y, color)
            if total == 1:
                table[x][y] = color   # put it back
            elif total < 5:
                score += total * 10
            elif total < 10:
                score += total * 50
            else:
                score += total * 100
            update_columns(table)
            show_gumdrops(table, score)
    set_color("black")
    draw_string("You did it!", 260, 285, 40)
    close_canvas_after_click()

main()
