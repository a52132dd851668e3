# ------------------------------------------
#  GUMDROP GATHERER
#  Programming assignment 7
#  Inputs: rows, columns, score to play to
# ------------------------------------------
from simplegraphics import *
import random

BOX = 40
TOP = 40

def make_bag(rows, cols):
    # same amount of every color so the game is fair, like scrabble tiles
    bag = ["red", "blue", "green", "orange"] * (rows * cols)
    random.shuffle(bag)
    return bag

def fill_board(board, bag):
    for r in range(len(board) - 1, -1, -1):
        for c in range(len(board[r])):
            if board[r][c] == None and len(bag) > 0:
                board[r][c] = bag.pop()

def paint(board, score):
    clear_canvas()
    set_color("black")
    draw_string("Score " + str(score), len(board[0]) * BOX / 2, 20, 16)
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] != None:
                set_color(board[r][c])
                draw_filled_circle(c * BOX + 20, TOP + r * BOX + 20, 17)

def get_cluster(board, r, c):
    cluster = [(r, c)]
    for (a, b) in cluster:
        for (p, q) in [(a-1, b), (a+1, b), (a, b-1), (a, b+1)]:
            if p >= 0 and q >= 0 and p < len(board) and q < len(board[0]):
                if board[p][q] == board[r][c] and (p, q) not in cluster:
                    cluster.append((p, q))
    return cluster

def slide_down(board):
    for c in range(len(board[0])):
        for r in range(len(board) - 2, -1, -1):
            spot = r
            while spot + 1 < len(board) and board[spot + 1][c] == None:
                board[spot + 1][c] = board[spot][c]
                board[spot][c] = None
                spot = spot + 1

def worth(size):
    each = 10
    if size >= 5:
        each = 50
    if size >= 10:
        each = 100
    return each * size

def main():
    print("Welcome to Gumdrop Gatherer!!")
    rows = int(input("Number of rows: "))
    cols = int(input("Number of columns: "))
    target = int(input("Score to play to: "))

    board = [[None] * cols for r in range(rows)]
    bag = make_bag(rows, cols)
    fill_board(board, bag)
    score = 0
    open_canvas(cols * BOX, rows * BOX + TOP)
    paint(board, score)

    while score < target:
        wait_for_click()
        c = int(get_last_click_x() // BOX)
        r = int((get_last_click_y() - TOP) // BOX)
        if 0 <= r < rows and 0 <= c < cols and board[r][c] != None:
            cluster = get_cluster(board, r, c)
            if len(cluster) >= 2:
                for (a, b) in cluster:
                    board[a][b] = None
                score += worth(len(cluster))
                slide_down(board)
                fill_board(board, bag)
                paint(board, score)

    set_color("black")
    draw_string("Winner!", cols * BOX / 2, TOP + rows * BOX / 2, 30)
    close_canvas_after_click()

main()
