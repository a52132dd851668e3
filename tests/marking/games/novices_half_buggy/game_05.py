# Name: Student 05
# Date: November 18
# Description: Plays Gumdrop Gatherer with the user.

from simplegraphics import *
import random

# Makes the board
# Parameters: rows, cols   Returns: 2d list
def make_empty_board(rows, cols):
    grid = []
    for x in range(0, rows):
        line = []
        for y in range(0, cols):
            line.append(0)
        grid.append(line)
    return grid

# Puts gumdrops in the empty spots
# Parameters: board   Returns: nothing
def fill_board(board):
    for x in range(0, len(board)):
        for y in range(0, len(board[x])):
            if board[x][y] == 0:
                board[x][y] = random.randint(1, 4)

# Checks if the spot is next to a certain number
# Parameters: board, row, col, num   Returns: True/False
def touching(board, row, col, num):
    answer = False
    if row - 1 >= 0:
        if board[row - 1][col] == num:
            answer = True
    if row + 1 < len(board):
        if board[row + 1][col] == num:
            answer = True
    if col - 1 >= 0:
        if board[row][col - 1] == num:
            answer = True
    if col + 1 < len(board[0]):
        if board[row][col + 1] == num:
            answer = True
    return answer

def has_identical_neighbor(board, row, col):
    return touching(board, row, col, board[row][col])

# Spreads the -1s
# Parameters: board, num   Returns: nothing
def spread(board, num):
    again = "yes"
    while again == "yes":
        again = "no"
        for x in range(0, len(board)):
            for y in range(0, len(board[x])):
                if board[x][y] == num and touching(board, x, y, -1):
                    board[x][y] = -1
                    again = "yes"

# Turns -1 to 0
# Parameters: board   Returns: how many
def replace(board):
    total = 0
    for x in range(0, len(board)):
        for y in range(0, len(board[x])):
            if board[x][y] == -1:
                total += 1
                board[x][y] = 0
    return total

# Makes the gumdrops fall
# Parameters: board   Returns: nothing
def gravity(board):
    for x in range(len(board) - 2, -1, -1):
        for y in range(0, len(board[x])):
            if board[x + 1][y] == 0:
                board[x + 1][y] = board[x][y]
                board[x][y] = 0

# Parameters: numreplaced   Returns: points
def calc_points(numreplaced):
    if numreplaced >= 10:
        points = 100 * numreplaced
    elif numreplaced >= 5:
        points = 50 * numreplaced
    else:
        points = 10 * numreplaced
    return points

def draw_board(board):
    clear_canvas()
    names = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
    for x in range(0, len(board)):
        for y in range(0, len(board[x])):
            if board[x][y] > 0:
                set_color(names[board[x][y]])
                draw_filled_circle(y * 40 + 20, x * 40 + 20, 19)

def main():
    rows = int(input("Please enter the number of rows: "))
    cols = int(input("Please enter the number of columns: "))
    target = int(input("Please enter the score you would like to play to: "))
    open_canvas(cols * 40, rows * 40 + 40)
    board = make_empty_board(rows, cols)
    fill_board(board)
    score = 0
    draw_board(board)
    while score < target:
        wait_for_click()
        row = int(get_last_click_y()) // 40
        col = int(get_last_click_x()) // 40
        if row < rows and has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            spread(board, num)
            numreplaced = replace(board)
            score = score + calc_points(numreplaced)
            gravity(board)
            fill_board(board)
            draw_board(board)
            set_color("black")
            draw_string("Score: " + str(score), cols * 20, rows * 40 + 20, 14)
    print("Congratulations, you reached", target, "points.")
    close_canvas_after_click()

main()
