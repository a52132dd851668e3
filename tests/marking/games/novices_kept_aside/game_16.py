# Gumdrop Gatherer - project 3
# Gumdrops get shuffled and dealt out like the card game we did in class.
# Get enough points and you win.

from simplegraphics import *
import random

SPACE = 42

def make_bag(rows, cols):
    bag = []
    for color in ["red", "blue", "green", "gold"]:
        bag = bag + [color] * (rows * cols + 10)
    random.shuffle(bag)
    return bag

def deal(board, bag):
    for row in board:
        for i in range(len(row)):
            if row[i] == None and len(bag) > 0:
                row[i] = bag.pop()

def picture(board):
    clear_canvas()
    for y in range(len(board)):
        for x in range(len(board[y])):
            if board[y][x] != None:
                set_color(board[y][x])
                draw_filled_circle(x * SPACE + 21, y * SPACE + 21, 19)

def matching(board, y, x):
    checked = []
    waiting = [(y, x)]
    while waiting != []:
        (a, b) = waiting.pop(0)
        if a < 0 or b < 0 or a == len(board) or b == len(board[0]):
            continue
        if (a, b) in checked or board[a][b] != board[y][x]:
            continue
        checked.append((a, b))
        waiting.extend([(a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1)])
    return checked

def slide(board):
    for x in range(len(board[0])):
        column = []
        for row in board:
            if row[x] != None:
                column.append(row[x])
        column = [None] * (len(board) - len(column)) + column
        for y in range(len(board)):
            board[y][x] = column[y]

def value(group):
    if len(group) < 5:
        return len(group) * 10
    elif len(group) < 10:
        return len(group) * 50
    else:
        return len(group) * 100

def main():
    rows = int(input("Board rows: "))
    cols = int(input("Board columns: "))
    target = int(input("Play to how many points: "))
    bag = make_bag(rows, cols)
    board = [[None for x in range(cols)] for y in range(rows)]
    deal(board, bag)
    open_canvas(cols * SPACE, rows * SPACE)
    picture(board)
    points = 0
    while points < target:
        wait_for_click()
        x = int(get_last_click_x()) // SPACE
        y = int(get_last_click_y()) // SPACE
        if y < rows and x < cols and board[y][x] != None:
            group = matching(board, y, x)
            if len(group) >= 2:
                for (a, b) in group:
                    board[a][b] = None
                slide(board)
                deal(board, bag)
                picture(board)
                points += value(group)
                print("Points:", points)
    print("Thats the game, you win!")
    close_canvas()

main()
