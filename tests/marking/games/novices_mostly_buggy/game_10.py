# Student 10
# Comp Sci I
# This program plays gumdrop gatherer with the user

import random

from simplegraphics import *


def make_board(rows, cols):
    the_board = []
    for a in range(rows):
        one_row = []
        for b in range(cols):
            one_row = one_row + [random.randint(1, 4)]
        the_board = the_board + [one_row]
    return the_board

def neighbors(the_board, a, b):
    result = []
    if a >= 1:
        result.append((a - 1, b))
    if b >= 1:
        result.append((a, b - 1))
    if a <= len(the_board) - 2:
        result.append((a + 1, b))
    if b <= len(the_board[0]) - 2:
        result.append((a, b + 1))
    return result

def find_all(the_board, a, b):
    same = [(a, b)]
    for (p, q) in same:
        for (m, n) in neighbors(the_board, p, q):
            if the_board[m][n] == the_board[a][b] and not (m, n) in same:
                same.append((m, n))
    return same

def gravity(the_board):
    # go through every column and move things down
    for b in range(len(the_board[0])):
        bottom = len(the_board) - 1
        for a in reversed(range(len(the_board))):
            if the_board[a][b] != 0:
                temp = the_board[a][b]
                the_board[a][b] = 0
                the_board[bottom][b] = temp
                bottom = bottom - 1

def new_gumdrops(the_board):
    # new gumdrops come in from the top
    for b in range(len(the_board[0])):
        if the_board[0][b] == 0:
            the_board[0][b] = random.randint(1, 4)

def draw_board(the_board):
    clear_canvas()
    color_list = ["white", "red", "blue", "dark green", "magenta"]
    for a in range(len(the_board)):
        for b in range(len(the_board[0])):
            set_color(color_list[the_board[a][b]])
            draw_filled_circle(40 * b + 20, 40 * a + 20, 20)

def main():
    rows = int(input("How many rows would you like? "))
    cols = int(input("How many columns would you like? "))
    end_score = int(input("What would you like to play to? "))
    the_board = make_board(rows, cols)
    open_canvas(40 * cols, 40 * rows)
    my_score = 0
    game_over = False
    draw_board(the_board)
    while game_over == False:
        wait_for_click()
        a = int(get_last_click_y() // 40)
        b = int(get_last_click_x() // 40)
        same = find_all(the_board, a, b)
        if len(same) != 1 and the_board[a][b] != 0:
            for (p, q) in same:
                the_board[p][q] = 0
            gravity(the_board)
            new_gumdrops(the_board)
            gravity(the_board)
            draw_board(the_board)
            if len(same) < 5:
                my_score = my_score + len(same) * 10
            elif len(same) < 10:
                my_score = my_score + len(same) * 50
            else:
                my_score = my_score + len(same) * 100
            print("You now have", my_score, "points.")
        if my_score >= end_score:
            game_over = True
    print("You have won the game.")
    input("Press enter to quit.")
    close_canvas()

main()
