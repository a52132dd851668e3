# Program 6 - Gumdrop Gatherer
# This program lets the user play a matching game with gumdrops.
# Pledged.

from simplegraphics import *
import random

# Parameters: rows, cols
# Returns: a 2d list
def create_board(rows, cols):
    board = []
    for x in range(rows):
        temp = []
        for y in range(cols):
            temp.append(random.choice(["pink", "cyan", "yellow", "violet"]))
        board.append(temp)
    return board

# Parameters: board, points
# Returns: nothing
def draw_board(board, points):
    clear_canvas()
    for x in range(len(board)):
        for y in range(len(board[0])):
            set_color(board[x][y])
            draw_filled_circle(y * 50 + 25, x * 50 + 25, 23)
    set_color("black")
    draw_string("Points: " + str(points), 60, len(board) * 50 + 15, 12)

# Parameters: board, row, col, color, bunch
# Returns: the gumdrops that go together
def find_bunch(board, row, col, color, bunch):
    if row < 0 or col < 0 or row >= len(board) or col >= len(board[0]):
        return bunch
    if board[row][col] != color:
        return bunch
    if (row, col) not in bunch:
        bunch.append((row, col))
    find_bunch(board, row - 1, col, color, bunch)
    find_bunch(board, row + 1, col, color, bunch)
    find_bunch(board, row, col - 1, color, bunch)
    find_bunch(board, row, col + 1, color, bunch)
    return bunch

# Parameters: board
# Returns: nothing
def new_gumdrops(board):
    for x in range(len(board)):
        for y in range(len(board[0])):
            if board[x][y] == "white":
                board[x][y] = random.choice(["pink", "cyan", "yellow", "violet"])

def get_points(bunch):
    if len(bunch) >= 10:
        return len(bunch) * 100
    elif len(bunch) >= 5:
        return len(bunch) * 50
    return len(bunch) * 10

def main():
    rows = int(input("Please enter the number of rows: "))
    cols = int(input("Please enter the number of columns: "))
    maximum = int(input("Please enter the winning score: "))
    board = create_board(rows, cols)
    points = 0
    open_canvas(cols * 50, rows * 50 + 30)
    draw_board(board, points)
    while points < maximum:
        wait_for_click()
        row = int(get_last_click_y() // 50)
        col = int(get_last_click_x() // 50)
        if row < rows and col < cols:
            bunch = find_bunch(board, row, col, board[row][col], [])
            if len(bunch) > 1:
                for item in bunch:
                    board[item[0]][item[1]] = "white"
                points = points + get_points(bunch)
                new_gumdrops(board)
                draw_board(board, points)
    draw_string("GAME OVER", cols * 25, rows * 25, 24)
    close_canvas_after_click()

main()
