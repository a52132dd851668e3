# Student 24
# CS141-01
# Purpose: to create the game Gumdrop Gatherer using 2D lists

import random

from simplegraphics import *


# Step 1
def make_empty_board(rows, cols):
    matrix = []
    for row in range(0, rows, 1):
        matrix.append([0] * cols)
    return matrix

# Step 2
def fill_board(matrix):
    for row in range(0, len(matrix), 1):
        for col in range(0, len(matrix[0]), 1):
            if matrix[row][col] == 0:
                matrix[row][col] = random.randrange(1, 5)

# Step 3
def draw_board(matrix):
    clear_canvas()
    for row in range(0, len(matrix), 1):
        for col in range(0, len(matrix[0]), 1):
            value = matrix[row][col]
            set_color_rgb([0, 255, 0, 0, 255][value], [0, 0, 170, 0, 160][value], [0, 0, 0, 255, 0][value])
            draw_filled_circle(col * 40 + 20, row * 40 + 20, 20)

# Step 4
def is_num(matrix, row, col, num):
    if row in range(len(matrix)) and col in range(len(matrix[0])):
        return matrix[row][col] == num
    return False

def next_to(matrix, row, col, num):
    return is_num(matrix, row + 1, col, num) or is_num(matrix, row - 1, col, num) \
        or is_num(matrix, row, col + 1, num) or is_num(matrix, row, col - 1, num)

# Step 5
def spread(matrix, num):
    for row in range(0, len(matrix), 1):
        for col in range(0, len(matrix[0]), 1):
            if matrix[row][col] == num and next_to(matrix, row, col, -1):
                matrix[row][col] = -1
                return 1 + spread(matrix, num)
    return 1

# Step 6
def gravity(matrix):
    for row in range(0, len(matrix), 1):
        for col in range(0, len(matrix[0]), 1):
            if matrix[row][col] == -1:
                carry = 0
                for above in range(0, row + 1, 1):
                    temp = matrix[above][col]
                    matrix[above][col] = carry
                    carry = temp

# Step 7
def calc_points(numreplaced):
    if 10 <= numreplaced:
        return 100 * numreplaced
    elif 5 <= numreplaced < 10:
        return 50 * numreplaced
    elif numreplaced < 5:
        return 10 * numreplaced

def main():
    rows = int(input("Number of rows: "))
    cols = int(input("Number of columns: "))
    total = int(input("Number of points to play to: "))
    open_canvas(rows * 40, cols * 40)
    matrix = make_empty_board(rows, cols)
    fill_board(matrix)
    draw_board(matrix)
    points = 0
    while points < total:
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        if row < rows and col < cols and next_to(matrix, row, col, matrix[row][col]):
            num = matrix[row][col]
            matrix[row][col] = -1
            points = points + calc_points(spread(matrix, num))
            gravity(matrix)
            fill_board(matrix)
            draw_board(matrix)
            print("Points:", points)
    set_color("black")
    draw_string("GAME OVER", 80, 60, 18)
    close_canvas_after_click()

main()
