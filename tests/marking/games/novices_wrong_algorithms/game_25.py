# Gumdrop Gatherer
# Click on matching gumdrops to make them disappear and score.

from simplegraphics import *
import random

BG = "lightgray"

def circle_at(row, col, color, radius):
    set_color(color)
    draw_filled_circle(col * 50 + 25, row * 50 + 75, radius)

def scoreboard(score, cols):
    set_color(BG)
    draw_filled_rect(0, 0, cols * 50, 48)
    set_color("black")
    draw_string("Score: " + str(score), cols * 25, 25, 16)

def is_color(gums, row, col, color):
    if row < 0 or row > len(gums) - 1:
        return False
    if col < 0 or col > len(gums[0]) - 1:
        return False
    return gums[row][col] == color

def has_buddy(gums, row, col):
    color = gums[row][col]
    if is_color(gums, row - 1, col, color) or is_color(gums, row + 1, col, color):
        return True
    return is_color(gums, row, col - 1, color) or is_color(gums, row, col + 1, color)

def vanish(gums, row, col, color):
    if not is_color(gums, row, col, color):
        return 0
    gums[row][col] = BG
    circle_at(row, col, BG, 23)
    vertical = vanish(gums, row - 1, col, color) + vanish(gums, row + 1, col, color)
    sideways = vanish(gums, row, col - 1, color) + vanish(gums, row, col + 1, color)
    return 1 + vertical + sideways

def main():
    rows = int(input("How many rows do you want? "))
    cols = int(input("How many columns do you want? "))
    needed = int(input("What score do you want to get? "))
    open_canvas(cols * 50, rows * 50 + 50)
    set_background_color(BG)
    gums = []
    for row in range(rows):
        gums.append([])
        for col in range(cols):
            gums[row].append(random.choice(["red", "blue", "green"]))
            circle_at(row, col, gums[row][col], 22)
    score = 0
    scoreboard(score, cols)

    while score < needed:
        wait_for_click()
        row = int(get_last_click_y() // 50) - 1
        col = int(get_last_click_x() // 50)
        if 0 <= row < rows and col < cols and gums[row][col] != BG and has_buddy(gums, row, col):
            gone = vanish(gums, row, col, gums[row][col])
            if gone >= 10:
                score += gone * 100
            elif gone >= 5:
                score += gone * 50
            else:
                score += gone * 10
            scoreboard(score, cols)

    draw_string("You win!", cols * 25, rows * 25 + 50, 30)
    close_canvas_after_click()

main()
