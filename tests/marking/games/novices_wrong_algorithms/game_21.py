# Gumdrop Gatherer
# Get to the target score by clicking groups of same colored gumdrops.
# 10 pts each, 50 each for 5 or more, 100 each for 10 or more

from simplegraphics import *
from random import choice

SPACING = 40
MARGIN = 30
CHOICES = ["hotpink", "purple", "orange", "green"]


def clear_from(candy, row, col, color):
    """Removes the gumdrop and its matching neighbors, returns the count"""
    try:
        if candy[row][col] != color:
            return 0
    except IndexError:
        return 0    # off the board
    candy[row][col] = None
    count = 1
    count += clear_from(candy, row - 1, col, color)
    count += clear_from(candy, row + 1, col, color)
    count += clear_from(candy, row, col - 1, color)
    count += clear_from(candy, row, col + 1, color)
    return count


def compact(candy):
    """Moves gumdrops down"""
    for col in range(len(candy[0])):
        holes = 0
        for row in reversed(range(len(candy))):
            if candy[row][col] is None:
                holes += 1
            elif holes > 0:
                candy[row + holes][col] = candy[row][col]
                candy[row][col] = None


def replenish(candy):
    """Puts gumdrops in the empty spots"""
    for row in candy:
        while None in row:
            row[row.index(None)] = choice(CHOICES)


def repaint(candy, score):
    """Draws the window"""
    clear_canvas()
    for row in range(len(candy)):
        for col in range(len(candy[0])):
            set_color(candy[row][col])
            draw_filled_circle(MARGIN + col * SPACING + 20, MARGIN + row * SPACING + 20, 18)
    set_color("black")
    draw_string("Score: {}".format(score), 80, 14, 12)


def main():
    height = int(input("Board height (rows): "))
    width = int(input("Board width (columns): "))
    target = int(input("Target score: "))
    candy = [[None] * width for row in range(height)]
    replenish(candy)
    open_canvas(width * SPACING + 2 * MARGIN, height * SPACING + 2 * MARGIN)
    score = 0
    repaint(candy, score)
    while score < target:
        wait_for_click()
        row = int((get_last_click_y() - MARGIN) // SPACING)
        col = int((get_last_click_x() - MARGIN) // SPACING)
        if row in range(height) and col in range(width):
            color = candy[row][col]
            count = clear_from(candy, row, col, color)
            if count == 1:
                candy[row][col] = color
                continue
            score += count * (100 if count >= 10 else 50 if count >= 5 else 10)
            compact(candy)
            replenish(candy)
            repaint(candy, score)
    print("You reached", target, "- you win!")
    close_canvas()


main()
