# Gumdrop Gatherer
# Homework 10
# This program lets the user play a game with colored gumdrops on a grid.

from simplegraphics import *
import random

colors = ["red", "orange", "green", "blue"]

def draw(grid, score):
    clear_canvas()
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            set_color(grid[row][col])
            draw_filled_circle(col * 40 + 20, row * 40 + 20, 16)
    set_color("black")
    draw_string("Score: " + str(score), 50, len(grid) * 40 + 15, 12)

def get_square():
    wait_for_click()
    row = get_last_click_y() // 40
    col = get_last_click_x() // 40
    return row, col

def look(grid, row, col, color, matches):
    if row >= 0 and row < len(grid) and col >= 0 and col < len(grid[0]):
        if grid[row][col] == color and (row, col) not in matches:
            matches.append((row, col))
            look(grid, row + 1, col, color, matches)
            look(grid, row - 1, col, color, matches)
            look(grid, row, col + 1, color, matches)
            look(grid, row, col - 1, color, matches)

def add_score(score, matches):
    if len(matches) >= 10:
        score = score + 100 * len(matches)
    elif len(matches) >= 5:
        score = score + 50 * len(matches)
    else:
        score = score + 10 * len(matches)

def drop(grid):
    for col in range(len(grid[0])):
        for row in range(1, len(grid)):
            if grid[row][col] == "empty":
                for above in range(row, 0, -1):
                    grid[above][col] = grid[above - 1][col]
                grid[0][col] = "empty"

def fill(grid):
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] == "empty":
                grid[row][col] = random.choice(colors)

def main():
    num_rows = int(input("Please enter the rows: "))
    num_cols = int(input("Please enter the columns: "))
    goal = int(input("Please enter the score to play to: "))
    grid = []
    for row in range(num_rows):
        grid.append(["empty"] * num_cols)
    fill(grid)
    open_canvas(num_cols * 40, num_rows * 40 + 30)
    score = 0
    draw(grid, score)
    while score < goal:
        row, col = get_square()
        if row < num_rows and col < num_cols:
            matches = []
            look(grid, row, col, grid[row][col], matches)
            if len(matches) > 1:
                for m in matches:
                    grid[m[0]][m[1]] = "empty"
                add_score(score, matches)
                drop(grid)
                fill(grid)
                draw(grid, score)
    print("Congrats you won!")
    close_canvas_after_click()

main()
