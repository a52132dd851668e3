# Gumdrop Gatherer
# Squares have names like in Battleship: A0, B3, ...

from simplegraphics import *
import random

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
SWEETS = ["red", "green", "orange", "blue"]
ocean = {}

def name(col, row):
    return LETTERS[col] + str(row)

def hunt(col, row, color, hits):
    if col < 0 or col >= width:
        return
    square = name(col, row)
    if square in ocean and square not in hits and ocean[square] == color:
        hits.append(square)
        hunt(col, row - 1, color, hits)
        hunt(col, row + 1, color, hits)
        hunt(col - 1, row, color, hits)
        hunt(col + 1, row, color, hits)

def close_gaps(hits):
    # go in order from the top
    hits.sort()
    for square in hits:
        letter = square[0]
        row = int(square[1:])
        while row > 0:
            ocean[letter + str(row)] = ocean[letter + str(row - 1)]
            row = row - 1
        ocean[letter + "0"] = random.choice(SWEETS)

def draw_ocean():
    clear_canvas()
    for col in range(width):
        for row in range(height):
            set_color(ocean[name(col, row)])
            draw_filled_circle(col*34 + 17, row*34 + 17, 15)

height = int(input("Rows please: "))
width = int(input("Columns please: "))
needed = int(input("And the score to play to: "))
for col in range(width):
    for row in range(height):
        ocean[name(col, row)] = random.choice(SWEETS)
open_canvas(width*34, height*34)
draw_ocean()
score = 0
while score < needed:
    wait_for_click()
    col = int(get_last_click_x() / 34)
    row = int(get_last_click_y() / 34)
    if col < width and row < height:
        hits = []
        hunt(col, row, ocean[name(col, row)], hits)
        if len(hits) == 1:
            print("Miss!")
        else:
            close_gaps(hits)
            draw_ocean()
            if len(hits) < 5:
                score += 10*len(hits)
            elif len(hits) < 10:
                score += 50*len(hits)
            else:
                score += 100*len(hits)
            print("Hit! Score:", score)
print("Victory")
close_canvas_after_click()
