# Gumdrop Gatherer
# The player collects touching gumdrops of one color until they reach their goal.

from simplegraphics import *
import random

SIZE = 40

def random_candy():
    return random.choice("RGBY")

def display(table, points):
    paint = {"R": "red", "G": "darkgreen", "B": "blue", "Y": "gold"}
    clear_canvas()
    set_color("black")
    draw_string("Points: " + str(points), 60, SIZE / 2, 13)
    for r, line in enumerate(table):
        for c, letter in enumerate(line):
            set_color(paint[letter])
            draw_filled_circle(c * SIZE + SIZE / 2, (r + 1) * SIZE + SIZE / 2, 18)

def search(table, r, c, letter, squares):
    """Adds the number of each connected square to the list."""
    if r < 0 or c < 0 or r >= len(table) or c >= len(table[0]):
        return
    number = r * 10 + c
    if table[r][c] == letter and number not in squares:
        squares.append(number)
        search(table, r + 1, c, letter, squares)
        search(table, r - 1, c, letter, squares)
        search(table, r, c + 1, letter, squares)
        search(table, r, c - 1, letter, squares)

def erase(table, squares):
    """Blanks out the squares in the list."""
    for number in squares:
        r = number // 10
        c = number % 10
        if r < len(table):
            table[r][c] = " "

def settle(table):
    """Slides each column down and puts new candy on top."""
    for c in range(len(table[0])):
        column = ""
        for line in table:
            column += line[c]
        column = column.replace(" ", "")
        while len(column) < len(table):
            column = random_candy() + column
        for r in range(len(table)):
            table[r][c] = column[r]

def value(count):
    each = 10
    if count > 4:
        each = 50
    if count > 9:
        each = 100
    return each * count

def main():
    answer = input("Enter the rows and columns, separated by a space: ").split()
    rows = int(answer[0])
    cols = int(answer[1])
    goal = int(input("Enter the goal score: "))
    table = [[random_candy() for c in range(cols)] for r in range(rows)]
    open_canvas(cols * SIZE, (rows + 1) * SIZE)
    points = 0
    display(table, points)
    while points < goal:
        wait_for_click()
        r = int(get_last_click_y() // SIZE) - 1
        c = int(get_last_click_x() // SIZE)
        if 0 <= r < rows and 0 <= c < cols:
            squares = []
            search(table, r, c, table[r][c], squares)
            if len(squares) > 1:
                erase(table, squares)
                settle(table)
                points += value(len(squares))
                display(table, points)
    print("Goal reached. Thanks for playing.")
    close_canvas_after_click()

main()
