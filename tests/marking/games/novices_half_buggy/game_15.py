# Student 15
# Gumdrop Gatherer
# Purpose: a matching game. Input: rows, cols, score, clicks. Output: the game

from simplegraphics import *
from random import *
from time import sleep

def make_empty_board(rows, cols):
    matrix = []
    r = 0
    while r < rows:
        matrix.append([0] * cols)
        r = r + 1
    return matrix

def fill_board(matrix):
    r = 0
    while r < len(matrix):
        c = 0
        while c < len(matrix[0]):
            if matrix[r][c] == 0:
                matrix[r][c] = randint(1, 4)
            c = c + 1
        r = r + 1

def has_identical_neighbor(matrix, r, c):
    up = r > 0 and matrix[r - 1][c] == matrix[r][c]
    down = r < len(matrix) - 1 and matrix[r + 1][c] == matrix[r][c]
    left = c > 0 and matrix[r][c - 1] == matrix[r][c]
    right = c < len(matrix[0]) - 1 and matrix[r][c + 1] == matrix[r][c]
    return up or down or left or right

def spread(matrix, num):
    flag = 0
    for r in range(len(matrix)):
        for c in range(len(matrix[0])):
            up = r > 0 and matrix[r - 1][c] == -1
            down = r < len(matrix) - 1 and matrix[r + 1][c] == -1
            left = c > 0 and matrix[r][c - 1] == -1
            right = c < len(matrix[0]) - 1 and matrix[r][c + 1] == -1
            if matrix[r][c] == num and (up or down or left or right):
                matrix[r][c] = -1
                flag = 1
    return flag

def replace(matrix):
    numreplaced = 0
    for r in range(len(matrix)):
        for c in range(len(matrix[0])):
            if matrix[r][c] < 0:
                matrix[r][c] = 0
                numreplaced = numreplaced + 1
    return numreplaced

def gravity(matrix):
    flag = 0
    for r in range(len(matrix) - 1):
        for c in range(len(matrix[0])):
            if matrix[r][c] > 0 and matrix[r + 1][c] == 0:
                matrix[r + 1][c] = matrix[r][c]
                matrix[r][c] = 0
                flag = 1
    return flag

def calc_points(numreplaced):
    points = 0
    for i in range(1, numreplaced + 1):
        if i < 5:
            points = points + 10
        elif i < 10:
            points = points + 50
        else:
            points = points + 100
    return points

def draw_board(matrix):
    clear_canvas()
    rgb = [(60, 60, 60), (230, 40, 40), (40, 200, 80), (250, 220, 0), (170, 80, 230), (255, 255, 255)]
    for r in range(len(matrix)):
        for c in range(len(matrix[0])):
            red, green, blue = rgb[matrix[r][c]]
            set_color_rgb(red, green, blue)
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 18)

def main():
    print("Welcome to Gumdrop Gatherer.")
    rows = int(input("First, the number of rows: "))
    cols = int(input("Next, the number of columns: "))
    maximum = int(input("Last, the maximum score: "))
    open_canvas(cols * 40, rows * 40)
    set_background_color_rgb(60, 60, 60)
    matrix = make_empty_board(rows, cols)
    fill_board(matrix)
    draw_board(matrix)
    score = 0
    while score < maximum:
        wait_for_click()
        r = int(get_last_click_y() / 40)
        c = int(get_last_click_x() / 40)
        if has_identical_neighbor(matrix, r, c):
            num = matrix[r][c]
            matrix[r][c] = -1
            flag = 1
            while flag == 1:
                flag = spread(matrix, num)
            draw_board(matrix)
            sleep(0.3)
            score = score + calc_points(replace(matrix))
            flag = 1
            while flag == 1:
                flag = gravity(matrix)
            fill_board(matrix)
            draw_board(matrix)
            print("Current score:", score)
    print("Final score:", score)
    input("Press enter to quit.")
    close_canvas()

main()
