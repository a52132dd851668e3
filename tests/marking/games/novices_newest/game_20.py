# Gumdrop Pop
# Pops every gumdrop connected to the one you click, then refills the board.

from simplegraphics import *
import random

colours = ["red", "blue", "green", "purple"]
sweets = []
popped = []


def colour_at(row, col):
    # there is no colour outside the board
    try:
        return sweets[row][col]
    except IndexError:
        return "outside"


def burst(row, col, colour):
    if colour_at(row, col) == colour:
        sweets[row][col] = "gap"
        popped.append((row, col))
        burst(row - 1, col, colour)
        burst(row, col - 1, colour)
        burst(row + 1, col, colour)
        burst(row, col + 1, colour)


def tumble():
    for col in range(width):
        for row in range(height - 1, -1, -1):
            if sweets[row][col] == "gap":
                above = row - 1
                while above >= 0 and sweets[above][col] == "gap":
                    above = above - 1
                if above >= 0:
                    sweets[row][col] = sweets[above][col]
                    sweets[above][col] = "gap"


def replenish():
    for row in range(height):
        for col in range(width):
            if sweets[row][col] == "gap":
                sweets[row][col] = random.choice(colours)


def show_sweets():
    clear_canvas()
    for row in range(height):
        for col in range(width):
            set_color(sweets[row][col])
            draw_filled_circle(40 * col + 20, 40 * row + 20, 18)
    set_color("black")
    draw_string("Score: " + str(myScore), 20 * width, 40 * height + 20, 14)


height = int(input("How many rows of gumdrops? "))
width = int(input("How many columns of gumdrops? "))
endScore = int(input("What score shall we play to? "))
myScore = 0
for n in range(height):
    sweets.append(["gap"] * width)
replenish()
open_canvas(40 * width, 40 * height + 40)
show_sweets()

while myScore < endScore:
    wait_for_click()
    clickRow = int(get_last_click_y() / 40)
    clickCol = int(get_last_click_x() / 40)
    clicked = colour_at(clickRow, clickCol)
    if clicked != "outside":
        popped.clear()
        burst(clickRow, clickCol, clicked)
        if len(popped) == 1:
            sweets[clickRow][clickCol] = clicked
        else:
            if len(popped) >= 10:
                myScore += len(popped) * 100
            elif len(popped) >= 5:
                myScore += len(popped) * 50
            else:
                myScore += len(popped) * 10
            tumble()
            replenish()
            show_sweets()

print("You have won with", myScore, "points")
close_canvas_after_click()
