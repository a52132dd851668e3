# Minesweeper: open every square that has no mine.
import random
from simplegraphics import *

SIDE = 40


def mines_near(mines, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if (r, c) in mines:
                count += 1
    return count


def uncover(mines, opened, rows, cols, row, col):
    if 0 <= row < rows and 0 <= col < cols and (row, col) not in opened:
        opened.append((row, col))
        if mines_near(mines, row, col) == 0:
            for r in range(row - 1, row + 2):
                for c in range(col - 1, col + 2):
                    uncover(mines, opened, rows, cols, r, c)


def draw_board(mines, opened, rows, cols):
    clear_canvas()
    for row in range(rows):
        for col in range(cols):
            x = col * SIDE
            y = row * SIDE
            set_color("white" if (row, col) in opened else "gray")
            draw_filled_rect(x + 1, y + 1, SIDE - 2, SIDE - 2)
            set_color("black")
            if (row, col) in opened and (row, col) in mines:
                draw_filled_circle(x + 20, y + 20, 12)
            elif (row, col) in opened and mines_near(mines, row, col) > 0:
                draw_string(str(mines_near(mines, row, col)), x + 20, y + 20, 14)


def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    count = int(input("How many mines? "))
    squares = [(row, col) for row in range(rows) for col in range(cols)]
    mines = random.sample(squares, count)
    opened = []
    open_canvas(cols * SIDE, rows * SIDE)
    draw_board(mines, opened, rows, cols)
    while len(opened) < rows * cols - count:
        wait_for_click()
        row = int(get_last_click_y() // SIDE)
        col = int(get_last_click_x() // SIDE)
        uncover(mines, opened, rows, cols, row, col)
        draw_board(mines, opened, rows, cols)
        if (row, col) in mines:
            print("Boom!")
            break
    else:
        print("You win!")
    close_canvas_after_click()


main()
