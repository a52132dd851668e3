# Marcus Oyelaran
# CS1 gumdrop assignment
# The score is kept secret so it's a surprise when you win.
import random

from simplegraphics import *

KEY = {"R": "red", "G": "lime green", "B": "deep sky blue", "Y": "yellow"}

def newDrop():
    return "RGBY"[int(random.random() * 4)]

# there is a border of # around the board so I never go out of range
def build(height, width):
    grid = [["#"] * (width + 2)]
    for i in range(height):
        grid.append(["#"] + [newDrop() for j in range(width)] + ["#"])
    grid.append(["#"] * (width + 2))
    return grid

def show(grid):
    clear_canvas()
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            if grid[i][j] == "#":
                set_color("saddle brown")
                draw_filled_rect(j * 36, i * 36, 35, 35)
            elif grid[i][j] != " ":
                set_color(KEY[grid[i][j]])
                draw_filled_oval(j * 36 + 18, i * 36 + 18, 16, 16)

def erase(grid, i, j, letter):
    if grid[i][j] == letter:
        grid[i][j] = " "
        erase(grid, i + 1, j, letter)
        erase(grid, i - 1, j, letter)
        erase(grid, i, j + 1, letter)
        erase(grid, i, j - 1, letter)

def settle(grid):
    for j in range(1, len(grid[0]) - 1):
        stack = ""
        for i in range(1, len(grid) - 1):
            stack = stack + grid[i][j]
        stack = stack.replace(" ", "").rjust(len(grid) - 2)
        for i in range(1, len(grid) - 1):
            grid[i][j] = stack[i - 1]

def restock(grid):
    for line in grid:
        while " " in line:
            line[line.index(" ")] = newDrop()

def main():
    print("Board width?")
    width = int(input())
    print("Board height?")
    height = int(input())
    print("Winning score?")
    winning = int(input())
    grid = build(height, width)
    open_canvas(36 * (width + 2), 36 * (height + 2))
    set_background_color("black")
    show(grid)
    points = 0
    while True:
        wait_for_click()
        i = int(get_last_click_y() / 36)
        j = int(get_last_click_x() / 36)
        if 1 <= i <= height and 1 <= j <= width:
            if grid[i][j] in (grid[i-1][j], grid[i+1][j], grid[i][j-1], grid[i][j+1]):
                erase(grid, i, j, grid[i][j])
                count = sum(line.count(" ") for line in grid)
                each = 10
                if count > 4:
                    each = 50
                if count > 9:
                    each = 100
                points += count * each
                settle(grid)
                restock(grid)
                show(grid)
        if points >= winning:
            break
    clear_canvas()
    set_color("white")
    draw_string("WINNER", 18 * (width + 2), 18 * (height + 2), 20)
    close_canvas_after_click()

main()
