# Gumdrop Pop
# The board is a list of columns. The bottom gumdrop is first in each column.
from simplegraphics import *
import random

colors = ["pink", "cyan", "orange", "purple"]
bag = colors * 100
random.shuffle(bag)

def start_board(rows, cols):
    board = []
    for c in range(cols):
        board.append([random.choice(colors) for i in range(rows)])
    return board

def draw(board, rows):
    clear_canvas()
    for c in range(len(board)):
        for h in range(len(board[c])):
            set_color(board[c][h])
            draw_filled_circle(c * 50 + 25, (rows - h) * 50 - 25, 22)

def matches(board, c, h):
    todo = [[c, h]]
    done = []
    while len(todo) > 0:
        a, b = todo.pop()
        if a < 0 or b < 0 or a >= len(board) or b >= len(board[a]):
            continue
        if [a, b] in done or board[a][b] != board[c][h]:
            continue
        done.append([a, b])
        todo += [[a + 1, b], [a - 1, b], [a, b + 1], [a, b - 1]]
    return done

def collapse(board):
    for column in board:
        while None in column:
            column.remove(None)

def fill_gaps(board, rows):
    for column in board:
        while len(column) < rows:
            column.append(bag.pop())

def get_points(size):
    if size > 9:
        return 100 * size
    if size > 4:
        return 50 * size
    return 10 * size

print("Welcome to Gumdrop Pop!")
rows = int(input("Number of rows? "))
cols = int(input("Number of columns? "))
target = int(input("Score to play to? "))
board = start_board(rows, cols)
open_canvas(cols * 50, rows * 50)
draw(board, rows)
score = 0
while score < target:
    wait_for_click()
    group = matches(board, int(get_last_click_x() // 50), rows - 1 - int(get_last_click_y() // 50))
    if len(group) > 1:
        for a, b in group:
            board[a][b] = None
        collapse(board)
        fill_gaps(board, rows)
        score = score + get_points(len(group))
        draw(board, rows)
        print("Score:", score)
print("You made it to", target)
close_canvas()
